/* What `judge` prints and writes. */
#pragma once

#include "bench/base/template.h"
#include "bench/report/findings/submission.h"
#include "bench/store/folder.h"

typedef struct {
    const ProblemFacts *problem;
    const Subject *subject;
    bool own_time_limit, own_memory_limit; /* The user set those limits in `problem`. */
    bool counts;
    const GArray *submissions; /* Of Submission. */
    const GArray *passed_over; /* Of Text: the files beside them that were not taken for a submission. */
} JudgementsSetting;

/* It has an entry for every submission from the start, so that no output can leave one out. */
typedef struct {
    const Subject *subject;
    json_t *values;
    GArray *entries; /* Of JudgementEntry. */
} Judgements;

Judgements judgements_new(const JudgementsSetting *setting);
void judgements_clear(Judgements *all);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Judgements, judgements_clear)

/* Replaces what is known of the submission at `index`. */
void judgements_set(Judgements *all, guint index, const Judged *judged);

typedef enum { WORDING_BRIEF, WORDING_FULL, WORDING_CLASS } Wording;
/* One line with its verdicts, its verdicts with all details, or its class. */
GString *judgements_words(const Judgements *all, guint index, Wording wording);
GString *judgements_table(const Judgements *all);
/* So many have no verdict, and no compile error either. */
int32_t judgements_unjudged_count(const Judgements *all);

bool judgements_write_rows(const Judgements *all, const RunFolder *folder, GError **error);
bool judgements_write_report(const Judgements *all, const RunFolder *folder, GError **error);
