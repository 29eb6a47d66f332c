/* Reads what a program printed, and says what went wrong with it. */
#pragma once

#include "bench/measure/executor.h"
#include "bench/process/supervisor.h"

/* An outcome without its values. The exact count and the count modulo 2^64 are both right. */
Outcome read_answer(const ProcessEnd *end, const Job *job);
