/* How long the one program of a run takes on the largest input that each judge allows. */
#pragma once

#include "bench/report/findings/findings.h"

typedef struct {
    const Judge *judge;
    Text board;
    int64_t n;
    int64_t nodes; /* It is UNKNOWN_COUNT unless the input was chosen for its nodes. */
} LargestInput;

/* `inputs` is of LargestInput. Of those of one judge, the slowest makes the finding. Without `has_limits` the
 * time is not held against the judge's limit, which nobody then gave. */
void find_largest_inputs(Findings *findings, const GArray *inputs, bool has_limits);
