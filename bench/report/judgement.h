/* What `judge` prints and writes. */
#pragma once

#include "bench/base/template.h"
#include "bench/report/findings/submission.h"
#include "bench/store/folder.h"

typedef struct {
    const Subject *subject;
    json_t *values;
    GString *unwritten_rows; /* The part of verdicts.csv that is not in the file yet. */
    int32_t unjudged_count;  /* So many submissions could not even be read. */
} Judgements;

/* `own_time_limit` says that the user set the time limits in `problem`. */
Judgements judgements_new(const ProblemFacts *problem, const Subject *subject, bool own_time_limit);
void judgements_clear(Judgements *all);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Judgements, judgements_clear)

/* Returns what to print of this submission at once. */
GString *judgements_add(Judgements *all, const Judged *judged);
GString *judgements_table(const Judgements *all);

/* Adds the rows of the latest submissions to verdicts.csv. */
bool judgements_append_rows(Judgements *all, const RunFolder *folder, GError **error);
bool judgements_write_report(const Judgements *all, const RunFolder *folder, GError **error);
