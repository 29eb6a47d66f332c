/* Whether a solution does the same work in two runs. No state of the machine can affect the answer. */
#pragma once

#include "bench/store/run.h"

/* Roughly what a miss costs, in instructions. */
enum { BRANCH_MISS_COST = 10, CACHE_MISS_COST = 100 };

typedef enum {
    SAMENESS_UNKNOWN,      /* The runs share too few counts, and its build is not known to be the same. */
    SAMENESS_OTHER_COUNTS, /* Its counts differ. */
    SAMENESS_SAME_COUNTS,  /* Its counts are the same, but its build may not be. */
    SAMENESS_SAME_BUILD,
} Sameness;

typedef struct {
    Sameness sameness;
    /* The least and the greatest factor on its instructions, over the inputs that both runs counted; or NaN.
     */
    double least, most;
} WorkChange;

/* Both runs must have that solution. Instructions within `tolerance`, a share, are the same. */
WorkChange work_change_between(const Run *before, const Run *after, Text solution, double tolerance);

/* A process's count moves a little with its environment and its C library. */
#define INSTRUCTIONS_TOLERANCE 0.01

static inline bool is_same_work(WorkChange work) {
    return work.sameness == SAMENESS_SAME_COUNTS || work.sameness == SAMENESS_SAME_BUILD;
}

/* The row of `other` that counted the same solution in the same way on the same input as `row` of `run`, or
 * null. */
const CountRow *matching_count(const Run *run, const CountRow *row, const Run *other);
