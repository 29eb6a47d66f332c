/* Whether a solution does the same work in two runs. No state of the machine can affect the answer. */
#pragma once

#include "bench/store/run.h"

/* Roughly what a miss costs, in instructions. */
enum { BRANCH_MISS_COST = 10, CACHE_MISS_COST = 100 };
/* A process's count moves a little with its environment and its C library. */
#define INSTRUCTIONS_TOLERANCE 0.01

/* Only the first shows that the code did not change: a slower instruction leaves the counts as they were. */
typedef enum {
    SAMENESS_UNCHANGED,   /* Its build is the same, and no count says otherwise. */
    SAMENESS_SAME_COUNTS, /* Its counts are the same, but its build is not. */
    SAMENESS_UNKNOWN,     /* Its build is not known to be the same, and the runs share too few counts. */
    SAMENESS_OTHER_COUNTS,
} Sameness;

typedef struct {
    Sameness sameness;
    double least, most; /* The factors on its instructions, over the inputs that both runs counted; or NaN. */
} WorkChange;

/* Both runs must have that solution. Instructions within `tolerance`, a share, are the same. */
WorkChange work_change_between(const Run *before, const Run *after, Text solution, double tolerance);

/* The row of `other` that counted the same solution in the same way on the same input as `row` of `run`, or
 * null. */
const CountRow *matching_count(const Run *run, const CountRow *row, const Run *other);
