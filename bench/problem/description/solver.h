/* Finds values of the single numbers that keep the conditions of a description. It narrows their ranges by
 * interval arithmetic, and splits a range where that is not enough. */
#pragma once

#include "bench/problem/description/structure.h"

typedef struct {
    Interval ranges[MAX_VARIABLES];
    /* Each number gets as near to its target as the numbers before it allow. */
    Wide targets[MAX_VARIABLES];
    int32_t
        first; /* This number comes before the sizes, which come before the rest. It may be NO_VARIABLE. */
    guint condition_count; /* Only so many of the conditions are kept. */
} Search;

/* It has the description's ranges and all its conditions, and aims at 0. */
Search search_new(const Description *description);
/* Fills `values`, which has an element for each variable. It is false if there is no solution, and also if a
 * fixed amount of work finds none. */
bool search_solve(const Description *description, const Search *search, int64_t *values);
/* Takes from the ranges what no solution has. It is false if that shows that there is none. */
bool search_narrow(const Description *description, Search *search);

bool keeps_conditions(const Description *description, const int64_t *values);
