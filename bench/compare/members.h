/* The runs that `compare` or `combine` was given, each with its own analysis and findings. */
#pragma once

#include "bench/report/findings/findings.h"

/* Each part points into the one before it, so a Member must not move once it is analysed. */
typedef struct {
    Text folder;
    Run run;
    /* members_analyze sets the rest. */
    Analysis analysis;
    Findings findings;
    int32_t number;  /* From 1, in the order given. */
    int32_t copy_of; /* The number of the run that it is a copy of, or 0. */
} Member;

/* `members` is of Member. */
void members_analyze(GArray *members);
/* Frees what members_analyze made, if anything, and leaves the run. */
void member_forget(Member *member);

/* Adds the findings "other_inputs" and "other_seeds", on names that stand for different inputs in two runs.
 */
void find_unlike_inputs(Findings *findings, const GArray *members);
