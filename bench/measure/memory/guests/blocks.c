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
/* On average, glibc takes about this much more than it was asked for. */
enum { MALLOC_OVERHEAD = 16 };
/* An int or a float of CPython takes at most this much, and an object that refers to others takes more. */
enum { MOST_NUMBER_BYTES = 40, LIST_HEAD_BYTES = 56 };
enum { MOST_WATCHED_BLOCKS = 1 << 22, MOST_ALIGNMENT = 1 << 20, PAINT = 0xa5 };
#define MOST_BLOCK_BYTES ((size_t)1 << 39)

typedef enum {
    BLOCK_IS_WHOLE,
    /* CPython has resized it, as it does a list's. Its new end is painted, to show how far it gets used. */
    BLOCK_IS_PAINTED,
    BLOCK_IS_MAPPED
} BlockKind;

/* It lies just before its block. */
typedef struct {
    uint64_t size : 40;
    uint64_t offset : 21; /* From the start of what was allocated to the block. */
    uint64_t kind : 2;
    uint64_t is_recorded : 1;
    uint32_t site;
    uint32_t place; /* Its place in `watched`, unless it is whole. */
} Header;

typedef struct {
    char *block; /* It is null once it is freed. */
    MemoryEvent *taken;
} WatchedBlock;

static WatchedBlock *watched;
static uint32_t watched_count;

void blocks_prepare(void) {
    watched = reserve(MOST_WATCHED_BLOCKS * sizeof *watched);
}

static Header *header_of(void *block) {
    return (Header *)block - 1;
}

static int64_t whole_block_bytes(size_t size) {
    return (int64_t)size + (follows_python ? 0 : MALLOC_OVERHEAD);
}

/* A block that is touched nearly throughout was made to measure, however many zeros it has. */
static size_t used_bytes_of_mapped(const char *block, size_t size) {
    const size_t touched = touched_bytes(block, size);
    if (touched == size) {
        return size;
    }
    const size_t used = used_bytes_of_array(block, size);
    const bool has_zeros = touched >= size - size / 4 && touched > used + (size_t)getpagesize();
    return has_zeros ? touched : used;
}

static size_t used_bytes(char *block) {
    size_t size = header_of(block)->size;
    if (header_of(block)->kind == BLOCK_IS_MAPPED) {
        return used_bytes_of_mapped(block, size);
    }
    while (size > 0 && block[size - 1] == (char)PAINT) {
        size--;
    }
    return size;
}

/* The use of a block shows only later, so its event is corrected then. */
static void note_use(const WatchedBlock *each) {
    const size_t used = used_bytes(each->block);
    if (used > (size_t)each->taken->bytes) {
        each->taken->bytes = used < INT32_MAX ? (int32_t)used : INT32_MAX;
    }
}

void blocks_finish(void) {
    for (const WatchedBlock *each = watched; each < watched + watched_count; each++) {
        if (each->block) {
            note_use(each);
        }
    }
}

static HolderKind kind_of_object(const Header *header) {
    if (header->kind == BLOCK_IS_WHOLE && header->size <= MOST_NUMBER_BYTES) {
        return HOLDER_NUMBERS;
    }
    return header->kind == BLOCK_IS_WHOLE && header->size == LIST_HEAD_BYTES ? HOLDER_LIST_HEADS
                                                                             : HOLDER_LINE;
}

static void record_taking(char *block) {
    Header *header = header_of(block);
    const bool is_whole = header->kind == BLOCK_IS_WHOLE;
    lock_record();
    header->is_recorded = true;
    header->site = follows_python ? site_of_python_line(kind_of_object(header)) : site_of_callers();
    MemoryEvent *taken = add_event(header->site, is_whole ? whole_block_bytes(header->size) : 0);
    if (!is_whole) {
        if (watched_count == MOST_WATCHED_BLOCKS) {
            abort();
        }
        header->place = watched_count++;
        watched[header->place] = (WatchedBlock){.block = block, .taken = taken};
    }
    unlock_record();
}

static void record_giving_back(Header *header) {
    if (!is_recording || !header->is_recorded) {
        return;
    }
    lock_record();
    header->is_recorded = false;
    if (header->kind == BLOCK_IS_WHOLE) {
        add_event(header->site, -whole_block_bytes(header->size));
    } else {
        WatchedBlock *each = &watched[header->place];
        note_use(each);
        each->block = NULL;
        add_event(header->site, -(int64_t)each->taken->bytes);
    }
    unlock_record();
}

static void *place_block(char *start, size_t size, size_t alignment, BlockKind kind) {
    if (!start) {
        errno = ENOMEM;
        return NULL;
    }
    char *block = start + sizeof(Header);
    block += -(uintptr_t)block % alignment;
    *header_of(block) = (Header){.size = size & (2 * MOST_BLOCK_BYTES - 1),
                                 .offset = (size_t)(block - start) & (2 * MOST_ALIGNMENT - 1),
                                 .kind = kind & 3U};
    if (is_recording) {
        record_taking(block);
    }
    return block;
}

static void *allocate(size_t size, size_t alignment) {
    alignment = alignment > sizeof(Header) ? alignment : sizeof(Header);
    if (size > MOST_BLOCK_BYTES || alignment > MOST_ALIGNMENT) {
        errno = ENOMEM;
        return NULL;
    }
    if (!is_recording || size < LARGE_BYTES || alignment > (size_t)getpagesize()) {
        return place_block(__libc_malloc(size + alignment), size, alignment, BLOCK_IS_WHOLE);
    }
    char *start = mmap(NULL, size + alignment, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return place_block(start == MAP_FAILED ? NULL : start, size, alignment, BLOCK_IS_MAPPED);
}

/* `block` may be null. */
static void *resize_small(char *block, size_t size) {
    const size_t old_size = block ? header_of(block)->size : 0;
    if (block) {
        record_giving_back(header_of(block));
    }
    char *start = __libc_realloc(block ? header_of(block) : NULL, size + sizeof(Header));
    char *moved =
        place_block(start, size, sizeof(Header), follows_python ? BLOCK_IS_PAINTED : BLOCK_IS_WHOLE);
    if (moved && follows_python && size > old_size) {
        memset(moved + old_size, PAINT, size - old_size);
    }
    return moved;
}

static void *resize_mapped(char *block, size_t size) {
    const Header old = *header_of(block);
    lock_record();
    WatchedBlock *each = &watched[old.place];
    if (size < old.size) {
        note_use(each);
    }
    char *start =
        mremap(block - old.offset, (size_t)old.size + old.offset, size + old.offset, MREMAP_MAYMOVE);
    char *moved = start == MAP_FAILED ? NULL : start + old.offset;
    if (moved) {
        each->block = moved;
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
    record_giving_back(header_of(block));
    if (header.kind == BLOCK_IS_MAPPED) {
        munmap((char *)block - header.offset, (size_t)header.size + header.offset);
    } else {
        __libc_free((char *)block - header.offset);
    }
    errno = cause;
}

EXPORTED void *calloc(size_t count, size_t each) {
    size_t size = 0;
    void *block = allocate(__builtin_mul_overflow(count, each, &size) ? SIZE_MAX : size, 1);
    return block && header_of(block)->kind != BLOCK_IS_MAPPED ? memset(block, 0, size) : block;
}

EXPORTED void *realloc(void *block, size_t size) {
    const Header old = block ? *header_of(block) : (Header){.offset = sizeof(Header)};
    if (old.kind != BLOCK_IS_MAPPED && size < LARGE_BYTES && old.offset == sizeof(Header)) {
        return resize_small(block, size);
    }
    if (old.kind == BLOCK_IS_MAPPED && size >= LARGE_BYTES && size <= MOST_BLOCK_BYTES) {
        return resize_mapped(block, size);
    }
    void *moved = allocate(size, 1);
    if (moved && block) {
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
