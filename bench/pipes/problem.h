/* Baekjoon problem 17070, with its operations. */
#pragma once

#include "bench/problem/problem.h"

Problem *pipe_problem_new(void);
