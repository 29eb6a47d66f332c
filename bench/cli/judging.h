/* One submission in one language: a run of its own, held in memory. */
#pragma once

#include "bench/cli/submissions.h"
#include "bench/measure/harness.h"

/* It must not move, since the harness points into it. */
typedef struct {
    Problem *problem;
    Run run;
    Harness harness;
    GError *refusal; /* why it could not be built, or null */
} Hearing;

/* Builds and checks it. `dialect` is null for an executable. Clear `hearing` afterwards, also on an error. */
bool hearing_open(Hearing *hearing, const Submission *submission, Text dialect, GError **error);
/* Counts it, and times it if that leaves its class open. */
bool hearing_measure_class(Hearing *hearing, GError **error);
void hearing_clear(Hearing *hearing);
