/* Whether a solution does the same work in two runs, which no state of the machine can affect. */
#pragma once

#include "bench/store/run.h"

typedef enum { EFFORT_UNKNOWN, EFFORT_CHANGED, EFFORT_SAME_COUNTS, EFFORT_SAME_CODE } EffortKind;

typedef struct {
    EffortKind kind;
    double least, most; /* the factors on its instructions, over the boards that both runs counted; or NaN */
} Effort;

/* Both runs must have that solution. */
Effort effort_between(const Run *before, const Run *after, Text solver);

static inline bool is_same_work(Effort effort) {
    return effort.kind >= EFFORT_SAME_COUNTS;
}
