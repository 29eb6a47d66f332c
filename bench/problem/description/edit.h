/* Makes a smaller copy of a test case, whose lists and columns have the lengths that its numbers give them.
 * It may still break a rule. */
#pragma once

#include "bench/problem/description/test_case.h"

typedef struct {
    const int64_t *singles; /* The single numbers of the copy. */
    /* Where lines or values are too many, they are taken out from these places on, which count from 0. */
    int64_t line, place;
    /* Where an upper bound falls, as that of an index or a vertex does, the values from the place on move
     * down. Those that are taken out become the one at this place. */
    int64_t merged_into;
    /* In these variables, the values of `replaced`, which ascend, become `replacement` and those after it. */
    VariableSet changed;
    const GArray *replaced;
    int64_t replacement;
    /* With no `replaced`, these of their values become the legal one that is nearest to 0. */
    guint first_cleared, cleared_count;
} Edit;

/* It is null if the copy would need more lines or values than the original has. */
TestCase *test_case_edited(const Description *description, const TestCase *original, const Edit *edit);

/* Of int64_t, ascending: each value that the variables have, once. */
GArray *distinct_values(const Description *description, const TestCase *test, VariableSet variables);
int64_t simplest_in(Interval range);
