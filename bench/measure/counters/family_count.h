/* Counts a program on one family: one input at a time, and along the curve on which all sizes grow. */
#pragma once

#include "bench/measure/counters/counter.h"
#include "bench/measure/ladders/sweeps.h"

/* A run is stopped at this many budgets. */
enum { BUDGETS_TO_LIMIT = 2 };
/* A random family's size is the mean of this many inputs. */
enum { AVERAGED_INPUTS = 3 };

typedef struct {
    const Problem *problem;
    int64_t seed;
    const CounterOperations *operations;
    ProgramCounter *counter;
    Text family;
    SizeRules rules;
    const SweepPlan *sweep; /* It is null on the family's own curve, where all sizes grow. */
    int64_t first_limit;
    GArray *tallies;     /* The sizes that were counted. */
    int64_t first_count; /* The instructions of the first size, without the start-up. */
    GArray *failures;    /* Of Tally: the runs that failed. Each has only its size, status and cause. */
    Tally
        stop; /* The failure that kept larger sizes from being counted. Its status is ok if there is none. */
} FamilyCount;

/* A count of other inputs beside the curve's. Its tallies and failures must be freed. A run may cost twice
 * the budget more than the curve's first one. */
FamilyCount sweep_count_new(const FamilyCount *curve, const SweepPlan *plan, const SizeRules *rules);

/* The instructions for one input, without the start-up. */
int64_t own_instructions(const Tally *tally);
/* What the ladders hold against their budget. */
double tally_cost(const FamilyCount *count, const Tally *tally);

/* Adds the input of that round to the tallies, or else to the failures. */
bool count_round(FamilyCount *count, int64_t n, int32_t round, SizeResult *result, GError **error);
/* The first round, as a ladder asks for it. `count` is a FamilyCount. */
bool count_size(void *count, int64_t n, SizeResult *result, GError **error);
/* Climbs the counting ladder, and averages the sizes of a random family. */
bool count_sizes(FamilyCount *count, GError **error);
