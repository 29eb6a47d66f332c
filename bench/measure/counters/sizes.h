/* Chooses the sizes at which a program is counted. It goes by nothing but the counts so far, so every machine
 * chooses the same ones, however busy it is. */
#pragma once

#include "bench/base/array.h"

enum { NO_SIZE = 0 };

typedef struct {
    int64_t min_n, max_n;
    const int64_t *preferred; /* A problem's own sizes, ascending and up to a 0. Null to choose freely. */
    double budget;            /* No size is chosen that is expected to cost more. */
    guint least_count;        /* If the climb gives fewer sizes, the widest gaps are filled. */
} SizeRules;

typedef struct {
    int64_t n;
    double cost; /* Its instructions, beyond those of the first size. */
} SizeCost;

/* `counted` is of SizeCost, ascending. A function that chooses a size gives NO_SIZE when there is none left.
 */

/* Whether the last step grew faster than a polynomial is expected to. */
bool grows_steeply(const GArray *counted);

/* The next size to count above all that are counted. */
int64_t next_larger_size(const SizeRules *rules, const GArray *counted);
/* The next size to count between those that are counted. */
int64_t next_size_between(const SizeRules *rules, const GArray *counted);
