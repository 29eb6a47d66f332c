/* The generated inputs on which the programs of a user's problem are checked. */
#pragma once

#include "bench/problem/problem.h"

/* One of the few sizes next to the smallest. Any number picks one. */
int32_t small_size(const ProblemFacts *facts, size_t pick);
bool is_small_size(const ProblemFacts *facts, int64_t n);

/* Adds some small inputs to `inputs`, and then one of each family at each large size. An input that equals
 * an earlier one is left out. The generators run on every core. */
bool add_check_inputs(const Problem *problem, GArray *inputs, GError **error);
