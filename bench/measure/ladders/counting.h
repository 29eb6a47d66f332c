/* Chooses the sizes at which a program is counted on one family. It goes by nothing but the counts so far, so
 * every machine chooses the same ones, however busy it is. */
#pragma once

#include "bench/measure/ladders/size_cost.h"
#include "bench/store/records.h"

typedef struct {
    int64_t min_n, max_n;
    const GArray *preferred; /* Of int64_t, ascending: a problem's own sizes. With none, any will do. */
    double budget;           /* No size is chosen that is expected to cost more. */
    guint least_count;       /* If the climb gives fewer sizes, the widest gaps are filled. */
    bool only_doubles;       /* Costly sizes get none between the powers of two, which saves runs. */
    /* A program can search on small inputs and use a table on large ones. So if its count explodes, the first
     * preferred size from this one on is tried all the same. It may be NO_SIZE. */
    int64_t beyond_explosion_n;
} SizeRules;

/* What came of counting one size. */
typedef struct {
    Status status; /* It is STATUS_SKIPPED if the run passed its limit of instructions. */
    double cost;   /* If it is ok: the instructions beyond those of the first size. */
} SizeResult;

/* It is false only if pipebench or the problem failed, or was interrupted. */
typedef bool (*CountSize)(void *context, int64_t n, SizeResult *result, GError **error);

/* Calls `count` for each size in turn. `stop_n` is the failed size that kept larger ones from being counted,
 * or NO_SIZE if the sizes or the budget ran out. */
bool count_along_ladder(const SizeRules *rules, CountSize count, void *context, int64_t *stop_n,
                        GError **error);
