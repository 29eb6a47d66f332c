/* The kernel tells which pages were touched. That is too coarse for an array of a fixed size: a small input
 * stays within one page of a list, and takes a page for each row of a table, however short. So the bytes that
 * are not zero are looked at too. */
#include "bench/measure/memory/guests/probe.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#define PAGE_IS_PRESENT (UINT64_C(1) << 63)
#define PAGE_IS_SWAPPED (UINT64_C(1) << 62)
#define PAGE_IS_OF_FILE (UINT64_C(1) << 61)

/* Fewer zeros than this in a row are taken for values. A frame has longer gaps than an array. */
enum { ARRAY_GAP = 8, STACK_GAP = 256 };
enum { MOST_STRETCHES = 1 << 20, MOST_DIMENSIONS = 4, LEAST_ROWS = 2 };

/* Both ends belong to it. */
typedef struct {
    size_t first, last;
} Stretch;

typedef struct {
    Stretch *of;
    size_t count, gap;
} Stretches;

static int page_map = -1;
static size_t page_bytes;
static Stretch *room;

bool use_begin(void) {
    page_bytes = (size_t)getpagesize();
    room = reserve(MOST_STRETCHES * sizeof *room);
    page_map = open("/proc/self/pagemap", O_RDONLY | O_CLOEXEC);
    return page_map >= 0;
}

static void add_stretch(Stretches *filled, size_t first, size_t last) {
    const bool goes_on = filled->count > 0 && first <= filled->of[filled->count - 1].last + filled->gap;
    if (!goes_on && filled->count < MOST_STRETCHES) {
        filled->of[filled->count++].first = first;
    }
    filled->of[filled->count - 1].last = last;
}

static void add_filled(Stretches *filled, const char *start, size_t from, size_t to) {
    enum { WORD = sizeof(uint64_t) };
    for (size_t at = from; at < to; at += WORD) {
        uint64_t word = 0;
        if (at + WORD <= to) {
            __builtin_memcpy(&word, start + at, WORD);
        } else {
            memcpy(&word, start + at, to - at);
        }
        if (word != 0) {
            add_stretch(filled, at + (size_t)__builtin_ctzll(word) / 8,
                        at + WORD - 1 - (size_t)__builtin_clzll(word) / 8);
        }
    }
}

/* Gives the bytes that lie on touched pages. It adds those that are not zero to `filled`, unless that is
 * null. */
static size_t look_at_pages(const char *start, size_t length, Stretches *filled) {
    enum { PAGES_AT_ONCE = 2048 };
    static uint64_t entries[PAGES_AT_ONCE];
    const uintptr_t first_page = (uintptr_t)start / page_bytes;
    const size_t page_count = ((uintptr_t)start + length - 1) / page_bytes + 1 - first_page;
    size_t touched = 0;
    for (size_t page = 0, from = 0; page < page_count; page++) {
        if (page % PAGES_AT_ONCE == 0) {
            const size_t count = page_count - page < PAGES_AT_ONCE ? page_count - page : PAGES_AT_ONCE;
            if (pread(page_map, entries, count * sizeof *entries,
                      (off_t)((first_page + page) * sizeof *entries)) <= 0) {
                _exit(1);
            }
        }
        const size_t page_end = (first_page + page + 1) * page_bytes - (uintptr_t)start;
        const size_t to = page_end < length ? page_end : length;
        const uint64_t entry = entries[page % PAGES_AT_ONCE];
        if ((entry & (PAGE_IS_PRESENT | PAGE_IS_SWAPPED)) && !(entry & PAGE_IS_OF_FILE)) {
            touched += to - from;
            if (filled) {
                add_filled(filled, start, from, to);
            }
        }
        from = to;
    }
    return touched;
}

size_t touched_bytes(const char *start, size_t length) {
    return look_at_pages(start, length, NULL);
}

size_t filled_bytes(const char *start, size_t length) {
    Stretches filled = {.of = room, .gap = STACK_GAP};
    look_at_pages(start, length, &filled);
    size_t bytes = 0;
    for (const Stretch *stretch = filled.of; stretch < filled.of + filled.count; stretch++) {
        bytes += stretch->last - stretch->first + 1;
    }
    return bytes;
}

/* One index of an array: it is offset / step % count. */
typedef struct {
    size_t step, count;
} Index;

/* The number of values from the index's lowest to its highest, among the bytes that are filled. The search
 * ends when it reaches `enough`. */
static size_t span_of(const Stretches *filled, Index index, size_t enough) {
    size_t lowest = index.count;
    size_t highest = 0;
    for (const Stretch *stretch = filled->of; stretch < filled->of + filled->count; stretch++) {
        const size_t first = stretch->first / index.step % index.count;
        const size_t last = first + stretch->last / index.step - stretch->first / index.step;
        if (last >= index.count) {
            return index.count;
        }
        lowest = first < lowest ? first : lowest;
        highest = last > highest ? last : highest;
        if (highest - lowest + 1 >= enough) {
            break;
        }
    }
    return highest - lowest + 1;
}

typedef struct {
    Index rows, columns;
    size_t cells;
} Split;

static void try_row_length(const Stretches *filled, Index whole, size_t length, Split *best) {
    Split split = {.rows = {whole.step * length, whole.count / length}, .columns = {whole.step, length}};
    /* Rows that are nearly full gain nothing, and a few values lie in the same columns by chance. */
    const size_t nearly_full = length - length / 8;
    const size_t columns = span_of(filled, split.columns, nearly_full);
    if (columns < nearly_full && columns >= (whole.step == 1 ? sizeof(uint64_t) : 1)) {
        const size_t rows = span_of(filled, split.rows, split.rows.count);
        split.cells = rows * columns;
        if (rows >= LEAST_ROWS && split.cells < best->cells) {
            *best = split;
        }
    }
}

/* The cells of the smallest box around what is filled. The length of a row divides that of its table, so each
 * divisor is tried. */
static size_t cells_in_box(const Stretches *filled, Index whole, size_t dimensions, size_t *row_bytes) {
    Split best = {.cells = span_of(filled, whole, whole.count)};
    for (size_t divisor = 2; dimensions > 1 && divisor * divisor <= whole.count; divisor++) {
        if (whole.count % divisor == 0) {
            try_row_length(filled, whole, divisor, &best);
            try_row_length(filled, whole, whole.count / divisor, &best);
        }
    }
    if (best.rows.count == 0) {
        if (whole.step == 1) {
            *row_bytes = best.cells;
        }
        return best.cells;
    }
    return cells_in_box(filled, best.rows, dimensions - 1, row_bytes) *
           cells_in_box(filled, best.columns, dimensions - 1, row_bytes);
}

/* This is the box, unless less than half as much was touched. Pages that the box and the ends of its rows do
 * not explain hold zeros that the program uses. */
size_t used_bytes_of_array(const char *start, size_t length) {
    Stretches filled = {.of = room, .gap = ARRAY_GAP};
    const size_t touched = look_at_pages(start, length, &filled);
    size_t row_bytes = 1;
    const size_t box =
        filled.count > 0 ? cells_in_box(&filled, (Index){1, length}, MOST_DIMENSIONS, &row_bytes) : 0;
    const size_t rounding = (box / row_bytes + 2) * page_bytes;
    if (touched > box + rounding) {
        return touched - rounding;
    }
    return box < 2 * touched ? box : 2 * touched;
}
