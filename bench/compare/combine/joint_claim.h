/* One claim as several runs make it. An exact claim is checked for agreement, and a timed one is pooled. */
#pragma once

#include "bench/compare/members.h"

/* With fewer runs, too often all of them meet the same state of a machine that has several. */
enum { FEWEST_RUNS_FOR_INTERVAL = 5 };

/* What one run claims. */
typedef struct {
    const Member *member;
    const Claim *claim;
} RunValue;

typedef enum {
    AGREEMENT_NOT_EXPECTED, /* It holds only on one machine. */
    AGREEMENT_UNCONFIRMED,  /* One run gives this value. The others say less, or nothing. */
    AGREEMENT_CONFIRMED,
    AGREEMENT_CONTRADICTED,
} Agreement;

typedef struct {
    Claim claim;    /* It has the pooled value, or the finest class. */
    GArray *values; /* Of RunValue, in the order of the runs. */
    Agreement agreement;
    bool has_value; /* It is false if the runs contradict each other, so that no value stands for them all. */
} JointClaim;

/* Whether two runs' values of one claim, which has that scope, belong in one JointClaim. */
bool belong_together(RunValue one, RunValue other, Scope scope);
/* Takes over `values`. */
JointClaim joint_claim_of(GArray *values, Scope scope);

/* The value of a claim that is not a class. */
double number_of(const Claim *claim);
/* Whether they are the same number, to the last digit that was computed. */
bool are_equal_numbers(const Claim *one, const Claim *other);

/* `values` has one positive double for each run. The result is their geometric mean, with the interval that
 * one more run's value falls into 95% of the time. */
Estimate rerun_estimate(const GArray *values);
