/* Whether a test case keeps every bound and rule of its description. */
#pragma once

#include "bench/problem/description/test_case.h"

/* The columns and lists of `test` must have the lengths that its numbers give them. */
bool test_case_is_legal(const Description *description, const TestCase *test);
