/* Prints one input of a problem, as a program would read it. */
#pragma once

#include "bench/problems.h"

typedef struct {
    ProblemRequest problem;
    const GArray *sizes; /* Of Text, as typed: "16" or "M=16". */
    const char *family;  /* As typed. It is null for the problem's first. */
    int64_t seed, round;
} GenerateRequest;

bool print_input(const GenerateRequest *request, GError **error);
