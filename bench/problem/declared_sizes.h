/* The sizes that a user declares for a generator, with --size or under [sizes]. A range is "1..100000". An
 * end can follow an earlier size, as in "1..N", "N-1..200000" and "0..3*N". */
#pragma once

#include "bench/problem/sizes.h"

#define LARGEST_N INT64_C(1000000000000000000)

/* It is `times` the size at the place `follows`, plus `plus`. For a plain number, `times` is 0. */
typedef struct {
    size_t follows;
    int64_t times, plus;
} SizeBound;

typedef struct {
    NamedSizes names;
    SizeBound lower[MAX_NAMED_SIZES], upper[MAX_NAMED_SIZES];
} DeclaredSizes;

bool declare_size(DeclaredSizes *sizes, const char *name, const char *range, GError **error);
/* The legal range of one size, given those of the others that are not ANY_SIZE. False if there is none. */
bool declared_range(const DeclaredSizes *declared, const Sizes *sizes, size_t which, int64_t *min,
                    int64_t *max);
