/* What `judge` prints and writes. */
#pragma once

#include "bench/analyze/verdicts.h"
#include "bench/base/template.h"
#include "bench/problem/languages.h"
#include "bench/store/folder.h"
#include "solvers/board.h"

typedef struct {
    Text name, file;
    const Run *runs[MAX_JUDGES]; /* in the language that did best before each judge */
    const Run *classed;
    const GError *refusal;   /* why it could not be built, or null */
    const Language *untried; /* one that might have passed, but is not installed; or null */
    const Board *failing;    /* or null */
} Judged;

typedef struct {
    json_t *values;
    GArray *rows; /* of VerdictRow */
} Judgements;

Judgements judgements_new(void);
void judgements_clear(Judgements *all);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Judgements, judgements_clear)

/* Returns what to print of this submission at once. */
GString *judgements_add(Judgements *all, const Judged *judged);
GString *judgements_table(const Judgements *all);
bool judgements_write(const Judgements *all, const RunFolder *folder, GError **error);
