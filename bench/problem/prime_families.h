/* Where the input may be N itself, round sizes are a special case: every one is even, and has small factors.
 */
#pragma once

#include "bench/problem/problem.h"

/* For each family whose input is little more than N, this adds one that takes the nearest prime below each
 * size. */
bool add_prime_families(Problem *problem, GError **error);
bool has_prime_family(const ProblemFacts *facts, const InputFamily *family);
