/* Draws two columns that have a rule together: the edges of a graph, or distinct points. */
#pragma once

#include "bench/problem/description/draw.h"
#include "bench/problem/description/test_case.h"

/* Both columns of `test` have their length already, which is not 0. */
void draw_pairs(Drawing *drawing, const Description *description, const Pair *pair, TestCase *test);
