/* Where sizes bound each other, the input with the main size at its largest can be an easy one: with K = N
 * there is only one window of K values, and with N + M <= 1000 the largest N leaves M = 1. */
#pragma once

#include "bench/problem/problem.h"

/* Notes which sizes never exceed the main one, and adds families that end at other legal sizes. A cost that
 * bends one way between two bounds is highest at one of them, or else at least half as high in the middle. */
void add_corner_families(Problem *problem);
