/* The facts of Baekjoon problem 17070, and of its larger sibling 17069. */
#pragma once

#include "bench/problem/facts.h"

/* These are the places of the two judges in the facts. */
enum { JUDGE_17070, JUDGE_17069 };

const ProblemFacts *pipe_facts(void);
