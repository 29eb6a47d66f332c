/* The LaTeX macros of tables.tex. */
#pragma once

#include "bench/base/template.h"
#include "bench/report/findings/findings.h"

/* Puts the list "macros", with a macro for each Claim and for each end of its interval. */
void put_macros(json_t *values, const Findings *findings);

/* A macro's name can hold only letters, so "factor/bfs/random:0.1" becomes "pbFactorBfsRandomZeroPointOne".
 */
Text macro_name(const char *words);

/* The words that stand for `name` in every macro. Of `names` (of Text), "sum-2" and "sum2" would both give
 * SumTwo, so the later one becomes "sum2 X". A name that is not among them stays as it is. */
Text distinct_name(const GArray *names, Text name);
