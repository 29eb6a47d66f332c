/* What `judge` prints and writes. */
#pragma once

#include "bench/base/template.h"
#include "bench/problem/languages.h"
#include "bench/store/folder.h"

/* What became of one submission. Only `run` is always there. */
typedef struct {
    const Run *run;        /* The submission is its one solution. */
    const Run *faster_run; /* Its checks as PyPy, if it failed as CPython. */
    const GError *build_error;
    const Language *untried; /* It might have passed in this language, which is not installed. */
    const char *failing_input, *expected_output, *printed_output;
    Text folder; /* Those three are saved here. */
} Judged;

typedef struct {
    json_t *values;
    GString *unwritten_rows; /* The part of verdicts.csv that is not in the file yet. */
    int32_t unjudged_count;  /* So many submissions could not even be read. */
} Judgements;

/* `own_time_limit` says that the user set the time limits in `problem`. */
Judgements judgements_new(const ProblemFacts *problem, bool own_time_limit);
void judgements_clear(Judgements *all);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Judgements, judgements_clear)

/* Returns what to print of this submission at once. */
GString *judgements_add(Judgements *all, const Judged *judged);
GString *judgements_table(const Judgements *all);

/* Adds the rows of the latest submissions to verdicts.csv. */
bool judgements_append_rows(Judgements *all, const RunFolder *folder, GError **error);
bool judgements_write_report(const Judgements *all, const RunFolder *folder, GError **error);
