/* The sizes of a problem's inputs, such as the N numbers and the M queries of a range sum.
 *
 * One of them is the *main* size: the one named N, or else the first. It is the `n` of every table and the
 * axis of every curve. Unless an input is asked for with all of its sizes, the others are in proportion to
 * the main one, so that a curve ends at the largest input. */
#pragma once

#include "bench/base/text.h"

enum { MAX_NAMED_SIZES = 3 };
/* It stands for a size whose value is left open. */
enum { ANY_SIZE = -1 };

/* Some legal input has the size at `min`, and some has it at `max`. */
typedef struct {
    Text name;
    int64_t min, max;
    bool is_within_main; /* It never exceeds the main size, as with K <= N. */
} NamedSize;

/* A problem with one size may leave this empty. */
typedef struct {
    NamedSize of[MAX_NAMED_SIZES];
    size_t count;
} NamedSizes;

/* The sizes of one input, in the order of their names. `count` is 0 if only the main size is known. */
typedef struct {
    int64_t of[MAX_NAMED_SIZES];
    size_t count;
} Sizes;

static inline bool has_several_sizes(const NamedSizes *names) {
    return names->count > 1;
}

/* The place of the size with that name in either case, or -1. */
int32_t size_named(const NamedSizes *names, const char *name);
size_t main_size(const NamedSizes *names);
/* The name of the main one of several sizes, unless that is N. Otherwise it is null. */
Text size_called_n(const NamedSizes *names);
/* The main size is `n`, and each other one has the same share of its own largest value. That ignores how the
 * sizes constrain each other. */
Sizes sizes_in_proportion(const NamedSizes *names, int64_t n);

static inline Sizes with_main_size(const NamedSizes *names, Sizes sizes, int64_t n) {
    sizes.of[main_size(names)] = n;
    return sizes;
}

/* "N=100,000 M=5". */
Text sizes_text(const NamedSizes *names, const Sizes *sizes);

/* The sizes at which a problem from a folder is checked and timed. They are of int32_t and ascending: both
 * ends, and round numbers between them. From 1 to 200,000 these are 1, 10, 100, 200, 500, 1,000, 2,000 and so
 * on. */
GArray *round_sizes(int32_t min_n, int32_t max_n);
