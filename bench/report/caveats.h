/* What a reader must know before citing a number. Every output takes it from here, since a table, a macro or
 * a row of a CSV file is often read without the report. */
#pragma once

#include "bench/report/subject.h"

typedef struct {
    bool disturbed; /* It is a time, or comes from one, and the computer was not steady. */
    bool inexact;   /* It is about a size at which the answers need not be exact. */
} Caveats;

/* `solution` is null if the number may be of any of them. */
Caveats caveats_of(const Subject *subject, const Analysis *analysis, const Solution *solution, int64_t n,
                   bool is_timed);
Caveats caveats_of_claim(const Findings *findings, const Claim *claim);

/* For the column `caveat` of a CSV file. It is null if there are none. */
Text caveat_codes(Caveats caveats);

/* For the end of a caption that stands alone, and shows sizes up to `largest_n`. Each sentence starts with a
 * space, and the text is empty if there is nothing to say. */
Text caveat_sentences(const Subject *subject, const Analysis *analysis, int64_t largest_n, bool is_timed);

/* Finds "inexact" if the run measured, counted or projected such a size. */
void find_inexact_sizes(Findings *findings);
