/* What the one program of a run takes on the largest input that each judge allows, and the judge's verdict.
 */
#pragma once

#include "bench/report/advice/advice.h"

typedef struct {
    const Judge *judge;
    Text board;
    int64_t n;
    Sizes sizes;
    int64_t nodes; /* It is UNKNOWN_COUNT unless the input was chosen for its nodes. */
} LargestInput;

typedef struct {
    const GArray *inputs; /* Of LargestInput. Of those of one judge, the slowest makes the finding. */
    /* A limit that nobody gave only stops a run. No verdict is told by it. */
    bool has_time_limit, has_memory_limit;
    bool has_shapes; /* The families are the shapes of a description. */
} LargestInputs;

typedef struct {
    bool is_slow;        /* Some input takes too long, or nobody knows how long. */
    Deadline missed;     /* It is of the first such input. */
    Text slowest_family; /* It takes clearly longer than the first family. It is null if none does. */
} Slowness;

Slowness find_largest_inputs(Findings *findings, const LargestInputs *largest);

/* It is VERDICT_NOT_MEASURED unless the verdict is about a limit that was given. */
VerdictKind told_verdict(const LargestInputs *largest, VerdictKind kind);

/* The reader's words for a family or a designed input, such as "equal values". There are none for the only
 * family that the user gave. */
Value family_words(const Findings *findings, const LargestInputs *largest, Text name);
/* "N=100,000 and M=5". Of an input without `sizes`, only the main size is known. */
Value sizes_of(const NamedSizes *names, const LargestInput *input);
