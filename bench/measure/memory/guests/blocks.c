/* A small block comes from glibc, and counts in full. A large one gets fresh pages of its own, so that what
 * was only reserved can be told from what was used. */
#include "bench/measure/memory/guests/probe.h"

#include <errno.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): glibc chose these names.
void *__libc_malloc(size_t size);
void *__libc_realloc(void *block, size_t size);
void __libc_free(void *block);
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

/* The buffers of the standard streams are smaller than this, so they do not seem to grow as they fill. */
enum { LARGE_BYTES = 16 * 1024 };
/* On average, an allocator takes about this much more than it was asked for. */
enum { MALLOC_OVERHEAD = 16, PYTHON_OVERHEAD = 4 };
enum { MOST_LARGE_BLOCKS = 1 << 20 };
#define MOST_BLOCK_BYTES ((size_t)1 << 39)

/* It lies just before its block. */
typedef struct {
    uint64_t size : 40;
    uint64_t offset : 23; /* From the start of what was allocated to the block. */
    uint64_t is_recorded : 1;
    uint32_t site;
    uint32_t large; /* The place in `large_blocks`, or 0. */
} Header;

typedef struct {
    char *block; /* It is null once it is freed. */
    MemoryEvent *taken;
} LargeBlock;

static LargeBlock *large_blocks;
static uint32_t large_count = 1;

void blocks_prepare(void) {
    large_blocks = reserve(MOST_LARGE_BLOCKS * sizeof *large_blocks);
}

static Header *header_of(void *block) {
    return (Header *)block - 1;
}

static int64_t small_block_bytes(size_t size) {
    return (int64_t)size + (follows_python ? PYTHON_OVERHEAD : MALLOC_OVERHEAD);
}

/* The use of a block shows only later, so its event is corrected then. */
static void note_use(const LargeBlock *large) {
    const size_t size = header_of(large->block)->size;
    const size_t used =
        touched_bytes(large->block, size) == size ? size : used_bytes_of_array(large->block, size);
    if (used > (size_t)large->taken->bytes) {
        large->taken->bytes = used < INT32_MAX ? (int32_t)used : INT32_MAX;
    }
}

void blocks_finish(void) {
    for (uint32_t i = 1; i < large_count; i++) {
        if (large_blocks[i].block) {
            note_use(&large_blocks[i]);
        }
    }
}

static void record_taking(char *block, bool is_large) {
    Header *header = header_of(block);
    lock_record();
    header->is_recorded = true;
    header->site = follows_python ? site_of_python_line(header->size) : site_of_callers();
    MemoryEvent *taken = add_event(header->site, is_large ? 0 : small_block_bytes(header->size));
    if (is_large) {
        if (large_count == MOST_LARGE_BLOCKS) {
            abort();
        }
        header->large = large_count++;
        large_blocks[header->large] = (LargeBlock){.block = block, .taken = taken};
    }
    unlock_record();
}

static void record_giving_back(const Header *header) {
    if (!is_recording || !header->is_recorded) {
        return;
    }
    lock_record();
    if (header->large) {
        LargeBlock *large = &large_blocks[header->large];
        note_use(large);
        large->block = NULL;
        add_event(header->site, -(int64_t)large->taken->bytes);
    } else {
        add_event(header->site, -small_block_bytes(header->size));
    }
    unlock_record();
}

static void *place_block(char *start, size_t size, size_t alignment, bool is_large) {
    if (!start) {
        errno = ENOMEM;
        return NULL;
    }
    char *block = start + sizeof(Header);
    block += -(uintptr_t)block % alignment;
    *header_of(block) =
        (Header){.size = size & (2 * MOST_BLOCK_BYTES - 1), .offset = (size_t)(block - start) & 0x7fffff};
    if (is_recording) {
        record_taking(block, is_large);
    }
    return block;
}

static void *allocate(size_t size, size_t alignment) {
    alignment = alignment > sizeof(Header) ? alignment : sizeof(Header);
    if (size > MOST_BLOCK_BYTES || alignment > 0x400000) {
        return place_block(NULL, size, alignment, false);
    }
    if (!is_recording || size < LARGE_BYTES || alignment > (size_t)getpagesize()) {
        return place_block(__libc_malloc(size + alignment), size, alignment, false);
    }
    char *start = mmap(NULL, size + alignment, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return place_block(start == MAP_FAILED ? NULL : start, size, alignment, true);
}

static void *resize_large(char *block, size_t size) {
    const Header old = *header_of(block);
    lock_record();
    LargeBlock *large = &large_blocks[old.large];
    if (size < old.size) {
        note_use(large);
    }
    char *start =
        mremap(block - old.offset, (size_t)old.size + old.offset, size + old.offset, MREMAP_MAYMOVE);
    char *moved = start == MAP_FAILED ? NULL : start + old.offset;
    if (moved) {
        large->block = moved;
        header_of(moved)->size = size & (2 * MOST_BLOCK_BYTES - 1);
    }
    unlock_record();
    return moved;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the headers' names are reserved.

EXPORTED void *malloc(size_t size) {
    return allocate(size, 1);
}

EXPORTED void free(void *block) {
    if (!block) {
        return;
    }
    const int cause = errno;
    const Header header = *header_of(block);
    record_giving_back(&header);
    if (header.large) {
        munmap((char *)block - header.offset, (size_t)header.size + header.offset);
    } else {
        __libc_free((char *)block - header.offset);
    }
    errno = cause;
}

EXPORTED void *calloc(size_t count, size_t each) {
    size_t size = 0;
    void *block = allocate(__builtin_mul_overflow(count, each, &size) ? SIZE_MAX : size, 1);
    return block && !header_of(block)->large ? memset(block, 0, size) : block;
}

EXPORTED void *realloc(void *block, size_t size) {
    if (!block || size > MOST_BLOCK_BYTES) {
        return allocate(size, 1);
    }
    const Header old = *header_of(block);
    if (old.large && size >= LARGE_BYTES) {
        return resize_large(block, size);
    }
    if (!old.large && size < LARGE_BYTES && old.offset == sizeof(Header)) {
        char *start = __libc_realloc((char *)block - old.offset, size + sizeof(Header));
        if (start) {
            record_giving_back(&old);
        }
        return place_block(start, size, sizeof(Header), false);
    }
    void *moved = allocate(size, 1);
    if (moved) {
        memcpy(moved, block, size < old.size ? size : old.size);
        free(block);
    }
    return moved;
}

EXPORTED void *memalign(size_t alignment, size_t size) {
    return allocate(size, alignment);
}

EXPORTED void *aligned_alloc(size_t alignment, size_t size) {
    return allocate(size, alignment);
}

EXPORTED int posix_memalign(void **block, size_t alignment, size_t size) {
    *block = allocate(size, alignment);
    return *block ? 0 : ENOMEM;
}

EXPORTED void *valloc(size_t size) {
    return allocate(size, (size_t)getpagesize());
}

EXPORTED size_t malloc_usable_size(void *block) {
    return block ? header_of(block)->size : 0;
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
