#include "bench/pipes/judges.h"

/* Both statements rule out extra time for any language. */
const Judge JUDGES[JUDGE_COUNT] = {
    [JUDGE_17070] = {"17070", 16, 1000000, SECOND_NS, 512 * MIB},
    [JUDGE_17069] = {"17069", 32, UINT64_MAX, SECOND_NS / 2, 512 * MIB},
};
