/* The runs that are combined: their numbers, their copies, their setups and their claims. */
#pragma once

#include "bench/report/findings/findings.h"

typedef struct {
    Text folder;
    const Findings *findings;
    /* members_prepare sets the rest. */
    int32_t number;  /* From 1, in the order given. */
    int32_t copy_of; /* The number of the run that it is a copy of, or 0. A copy is left out. */
    int32_t setup;   /* From 0. The runs that one pipebench took on one machine share a setup. */
    GArray *claims; /* Of Claim: its rows of claims.csv, and its other instruction counts. A copy has none. */
} Member;

static inline const Run *run_of(const Member *member) {
    return member->findings->analysis->run;
}

/* `members` is of Member. */
void members_prepare(GArray *members);
void members_clear(GArray *members);

/* Both leave out the copies. */
int32_t count_runs(const GArray *members);
int32_t count_setups(const GArray *members);
