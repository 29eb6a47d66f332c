/* Finds the groups whose work is a product of several sizes, such as N M or M log N. */
#pragma once

#include "bench/model/classify/complexity.h"

/* The sweeps of a profile by their sizes. Any of them can be null. */
typedef struct {
    size_t size_count;
    const Sweep *alone[MAX_NAMED_SIZES];
    const Sweep
        *lowered[MAX_NAMED_SIZES][MAX_NAMED_SIZES]; /* By the swept size, and then by the lowered one. */
    const Sweep *together;
} SweepSet;

/* It is false unless each size has its sweep alone, and one with each other size lowered. */
bool find_sweeps(const Profile *profile, size_t size_count, SweepSet *sweeps);

/* Where a profile has a group. */
typedef enum { AMONG_GROUPS, AMONG_TRACED_LINES, AMONG_LIBRARY_LINES } GroupList;

typedef struct {
    Product product;
    bool is_clear; /* Otherwise it is only the nearest product. */
    GroupList list;
    int32_t line;
    bool own;
    /* The product's share of the instructions that its sizes add: of all such code, and of that on its line.
     */
    double share, share_of_line;
} GroupProduct;

/* Of GroupProduct. The set must be complete. No factor is higher than `most` says for its size. */
GArray *products_of_groups(const SweepSet *sweeps, const Factor *most);
