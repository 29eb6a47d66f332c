/* The generated inputs on which the programs of a user's problem are checked. */
#pragma once

#include "bench/problem/problem.h"

/* Adds many small inputs to `inputs`, and then one of each family at each large size. An input that equals
 * an earlier one is left out. The generators run on every core. */
bool add_check_inputs(const Problem *problem, GArray *inputs, GError **error);
