/* Builds, checks and classes one submission in one language. `judge` and `explain` share this. Each
 * submission has a run of its own, which is kept in memory, so several threads can each assess one. */
#pragma once

#include "bench/measure/stages.h"
#include "bench/problem/submissions.h"

/* It must not move, since the harness points into it. */
typedef struct {
    Run run; /* The submission is its one solution. */
    Harness harness;
    int32_t own_cores; /* As in Harness. Set it before it is built. */
    bool counts_steps; /* Set this before it is built, for the steps of a native program at its largest
                          counted size. */
} Assessment;

/* Builds the submission. With a null `dialect` it gets the first that builds. Clear `assessment` afterwards,
 * also on an error. */
bool assessment_build(Assessment *assessment, const Problem *problem, const Submission *submission,
                      Text dialect, ProgressCallback progress, GError **error);
/* Runs it on the problem's designed inputs, which gives its verdicts. */
bool assessment_check(Assessment *assessment, GError **error);
/* Counts it, and times it only if that leaves its class open. */
bool assessment_measure_class(Assessment *assessment, GError **error);
/* The same, with other work for this thread while it is counted. */
bool assessment_measure_class_beside(Assessment *assessment, Meanwhile meanwhile, void *context,
                                     GError **error);

void assessment_clear(Assessment *assessment);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Assessment, assessment_clear)
