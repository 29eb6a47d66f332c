/* What a run could not check against the problem's reference, which is often too slow for the large sizes. */
#pragma once

#include "bench/store/run.h"

/* The smallest size of the family at which an output was accepted without the reference's answer, or 0. */
int64_t first_unchecked_n(const Run *run, Text family);

/* The smallest input on which the solution disagreed with others and nobody decided, or null. */
const Check *first_dispute(const Run *run, Text solver);

/* What a pass rests on. */
typedef struct {
    int64_t inputs;
    int64_t checked_n; /* Up to this size, every output was held against the right answer. It may be 0. */
} Coverage;

Coverage coverage_of(const Run *run, Text solver, const Judge *judge);
