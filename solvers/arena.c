#include "solvers/arena.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* AddressSanitizer cannot see into the arena unless it is told where each block ends. */
#if defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
enum { RED_ZONE_BYTES = ARENA_ALIGNMENT };
#else
#define ASAN_POISON_MEMORY_REGION(start, bytes) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, bytes) ((void)0)
enum { RED_ZONE_BYTES = 0 };
#endif

enum { SMALLEST_PAGE_BYTES = 4096 };

bool arena_open(Arena *arena, size_t limit_bytes, void (*on_exhausted)(void)) {
    void *base =
        mmap(NULL, limit_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    *arena = (Arena){.base = base, .limit_bytes = limit_bytes, .on_exhausted = on_exhausted};
    return base != MAP_FAILED;
}

void *arena_alloc(Arena *arena, size_t bytes) {
    const size_t padded = (bytes + RED_ZONE_BYTES + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
    if (padded < bytes || padded > arena->limit_bytes - arena->used_bytes) {
        arena->on_exhausted();
        abort();
    }
    uint8_t *block = arena->base + arena->used_bytes;
    arena->used_bytes += padded;
    if (arena->used_bytes > arena->peak_bytes) {
        arena->peak_bytes = arena->used_bytes;
    }
    ASAN_POISON_MEMORY_REGION(block, padded);
    ASAN_UNPOISON_MEMORY_REGION(block, bytes);
    return block;
}

void *arena_alloc_zeroed(Arena *arena, size_t bytes) {
    return memset(arena_alloc(arena, bytes), 0, bytes);
}

void arena_reset(Arena *arena) {
    arena->used_bytes = 0;
}

size_t arena_warm(Arena *arena, size_t bytes) {
    const size_t warm_bytes = bytes < arena->limit_bytes ? bytes : arena->limit_bytes;
#ifdef MADV_POPULATE_WRITE
    if (madvise(arena->base, warm_bytes, MADV_POPULATE_WRITE) == 0) {
        return warm_bytes;
    }
#endif
    volatile uint8_t *memory = arena->base;
    for (size_t offset = 0; offset < warm_bytes; offset += SMALLEST_PAGE_BYTES) {
        memory[offset] = 0;
    }
    return warm_bytes;
}
