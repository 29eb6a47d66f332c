/* The findings about one submission to `judge`. Their analysis is that of its `run`. */
#pragma once

#include "bench/problem/submissions.h"
#include "bench/report/findings/findings.h"

/* What became of one submission. Only the first two are always there. */
typedef struct {
    const Submission *submission;
    const Run *run;            /* The submission is its one solution. */
    const Run *faster_run;     /* Its checks as PyPy, if it failed as CPython. */
    const GError *build_error; /* Why it has no checks. It is an interruption if its turn has not come. */
    bool is_counted;
    const Language *untried; /* It might have passed in this language, which is not installed. */
    const char *failing_input, *expected_output, *printed_output;
    Text folder; /* Those three are saved here. */
} Judged;

/* Finds all but its verdicts. */
void find_about_submission(Findings *findings, const Judged *judged);
/* Finds its verdict at one judge, and after it its verdict as PyPy if that is any news. */
void find_submission_verdicts(Findings *findings, const Judged *judged, const Judge *judge);

static inline const Solution *submission_of(const Run *run) {
    return ITEMS(const Solution, run->solutions);
}

static inline Verdict verdict_in(const Run *run, const Judge *judge) {
    return verdict_of(run, submission_of(run)->name, judge);
}

/* A submission that did not build has no dialect, unless the user chose one. It is null for an executable. */
static inline const Language *language_of(const Solution *submission) {
    return submission->dialect ? language_named(submission->dialect) : language_of_file(submission->file);
}

static inline bool has_error(const Judged *judged, ErrorCode code) {
    return g_error_matches(judged->build_error, PIPEBENCH_ERROR, (gint)code);
}

/* That PyPy gives the same wrong answer as CPython is no news. */
bool faster_run_adds_something(const Judged *judged, const Judge *judge);
