/* A program's steps: the one exact count that stands for its work, as the nodes do for a search. They are the
 * calls of its recursive function, or else the runs of the line that is to blame. */
#pragma once

#include "bench/model/result.h"

typedef struct {
    const Profile *profile;    /* It is null if the program has no steps on that family. */
    const Recursion *function; /* It is null if the steps are the runs of a line. */
    int32_t line;              /* That line, or where the function begins. */
    const double *counts;      /* By the profile's sizes. One is NaN if it is not known. */
    size_t top;                /* The place of the largest size with a count. */
} Steps;

Steps steps_of(const Run *run, const FamilyResult *result);

/* It is NaN unless they were counted at that size. */
double steps_at(const Steps *steps, int64_t n);

static inline int64_t largest_n_with_steps(const Steps *steps) {
    return AT(ProfileSize, steps->profile->sizes, steps->top).n;
}
