/* Names the class of one program and the line that causes it, and says how long its largest input takes. */
#pragma once

#include "bench/problem/languages.h"
#include "bench/problems.h"

typedef struct {
    ProblemRequest problem;
    Text file;
    const Language *language; /* It is null unless the user chose one. */
    const char *out;          /* It is null if nothing is to be written. */
} ExplainRequest;

bool explain_program(const ExplainRequest *request, GError **error);
