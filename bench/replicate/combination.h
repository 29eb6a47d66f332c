/* The claims of several runs, held against each other (docs/replication.md). */
#pragma once

#include "bench/report/findings/findings.h"

/* With fewer runs, too often all of them fall into one state of a machine that has several. */
enum { FEWEST_RUNS_FOR_INTERVAL = 5 };

typedef struct {
    Text folder;
    const Findings *findings;
    int32_t number;  /* from 1, in the order given */
    int32_t copy_of; /* the number of the run that it repeats, or 0. A copy is left out. */
    int32_t setup;   /* from 0; runs of one build on one machine share it */
} Member;

static inline const Run *run_of(const Member *member) {
    return member->findings->analysis->run;
}

typedef struct {
    const Member *member;
    const Claim *claim;
} Witness;

typedef enum {
    AGREEMENT_NOT_EXPECTED, /* its scope is the machine */
    AGREEMENT_UNCONFIRMED,  /* one run says it; the others say less, or nothing */
    AGREEMENT_CONFIRMED,
    AGREEMENT_CONTRADICTED,
    AGREEMENT_COUNT
} Agreement;

/* One claim, in all the runs that its scope spans. */
typedef struct {
    Claim claim; /* with the pooled or the most telling value */
    GArray *witnesses;
    Agreement agreement;
    int32_t backers; /* the runs that give this very value */
    bool valueless;  /* the witnesses contradict each other, so no one value stands for them */
} JointClaim;

typedef struct {
    GArray *members;
    GArray *claims;       /* of JointClaim: by scope, and those with one key together */
    int32_t runs, setups; /* copies apart */
} Combination;

/* Of `members`, only the folders and findings need be set. They must outlive the result. */
Combination combine_runs(GArray *members);
void combination_clear(Combination *combination);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Combination, combination_clear)

/* Whether its key starts with that word. */
bool claim_is(const Claim *claim, const char *what);
/* The N that its key ends with, or 0. */
int32_t claim_size(const Claim *claim);

int32_t count_claims(const Combination *combination, Scope scope, Agreement agreement);

/* The geometric mean of one positive value a run (of double), and the 95% interval for one more run's value.
 */
Estimate rerun_estimate(const GArray *values);
