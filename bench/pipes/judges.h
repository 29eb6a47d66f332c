/* The two Baekjoon judges that pose this problem. */
#pragma once

#include "bench/base/units.h"

typedef struct {
    const char *name;
    int32_t max_n;
    uint64_t max_answer; /* what the statement promises of its inputs */
    double time_limit_ns;
    int64_t memory_limit_bytes;
} Judge;

enum { JUDGE_17070, JUDGE_17069, JUDGE_COUNT };

extern const Judge JUDGES[JUDGE_COUNT];

/* The one that the study is about. */
#define MAIN_JUDGE (&JUDGES[JUDGE_17070])

/* Searches are projected this far: to the largest legal board. */
enum { PROJECTION_MAX_N = 32 };

static inline bool judge_allows(const Judge *judge, int32_t n, uint64_t paths) {
    return n <= judge->max_n && paths <= judge->max_answer;
}
