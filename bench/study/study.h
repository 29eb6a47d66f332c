/* A study from start to end: it is settled, measured into a run folder, and reported from there. */
#pragma once

#include "bench/measure/harness.h"
#include "bench/problems.h"
#include "bench/study/choices.h"

typedef struct {
    ProblemRequest problem;
    Choices choices;
    GArray *command_line;   /* Of Text. The run records it. */
    const char *out, *lang; /* Each is null unless it was given. */
    bool dry_run;
} StudyRequest;

bool run_study(const StudyRequest *request, GError **error);

/* Takes whatever is still missing, then reports. The harness records into `folder`, which must hold run.json.
 */
bool measure_and_report(Harness *harness, const RunFolder *folder, GError **error);
/* Does the second half of that. It fails if a built-in solver was wrong. */
bool report_measured_run(const RunFolder *folder, GError **error);
