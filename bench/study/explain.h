/* Says what one program takes on its largest input, and names its class and the line that causes it. */
#pragma once

#include "bench/problem/languages.h"
#include "bench/problems.h"

typedef struct {
    ProblemRequest problem;
    Text file;
    const Language *language; /* It is null unless the user chose one. */
    double time_limit_ns;     /* Each limit is 0 unless it was given. */
    int64_t memory_limit_bytes;
    const char *out; /* It is null if nothing is to be written. */
} ExplainRequest;

bool explain_program(const ExplainRequest *request, GError **error);
