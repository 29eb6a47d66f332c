/* Chooses the sizes at which a program is counted. It goes by nothing but the counts so far, so every machine
 * chooses the same ones, however busy it is. */
#pragma once

#include "bench/measure/ladders/size_cost.h"

typedef struct {
    int64_t min_n, max_n;
    const GArray *preferred; /* Of int64_t, ascending: a problem's own sizes. With none, any will do. */
    double budget;           /* No size is chosen that is expected to cost more. */
    guint least_count;       /* If the climb gives fewer sizes, the widest gaps are filled. */
} SizeRules;

/* `counted` is of SizeCost, ascending. Each cost is the instructions beyond those of the first size. */

/* The first of the problem's own sizes that is above `n` and within the rules. */
int64_t preferred_after(const SizeRules *rules, int64_t n);

/* The next size to count above all that are counted. */
int64_t next_larger_size(const SizeRules *rules, const GArray *counted);
/* The next size to count between those that are counted. */
int64_t next_size_between(const SizeRules *rules, const GArray *counted);
