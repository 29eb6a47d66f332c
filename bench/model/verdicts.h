/* What the judges would say. */
#pragma once

#include "bench/problem/facts.h"
#include "bench/store/run.h"

typedef enum {
    VERDICT_NOT_MEASURED,
    VERDICT_PASSES,
    VERDICT_TOO_SLOW,
    VERDICT_TOO_MUCH_MEMORY,
    VERDICT_WRONG,
    VERDICT_UNDECIDED /* Nothing failed, but it disagrees with another program where nobody knows the answer.
                       */
} VerdictKind;
extern const char *const VERDICT_NAMES[]; /* The CSV files use these. */
/* The templates have the words for each verdict under these names. */
extern const char *const VERDICT_CODES[];

/* The name that a failing input gets in checks.csv once it has been made smaller. */
#define SHRUNK_INPUT "shrunk"

typedef struct {
    VerdictKind kind;
    const Check *deciding; /* The worst failure, the first dispute, a pass that came near a limit, or null. */
    double time_ns;        /* What that failure took. For a pass, the most that any input took. */
    double memory_bytes;
    bool close;           /* Its time is so near the limit that another run might fall on the other side. */
    bool met_both_limits; /* Its memory ran out about when its time did, so another run might name the other.
                           */
} Verdict;

/* The order of the run's checks makes no difference. */
Verdict verdict_of(const Run *run, Text solver, const Judge *judge);
/* Its longest wait on a board, if that far outlasted its computing; or NaN. */
double notable_wait_ns(const Run *run, Text solver, const Judge *judge);
/* It had to be stopped on its first input or on one of the smallest size, so it has no growth to measure. */
bool never_gets_going(const Run *run, Text solver);

/* The smallest board, among checks and samples, on which a solver was wrong or crashed. */
typedef struct {
    int64_t n; /* It is 0 if there is no fault. */
    Text board;
    Cause cause;
    Status status;
    int64_t correct_up_to; /* The largest smaller size at which it was seen to be right, or 0. */
    bool legal;            /* Some judge allows an input on which it failed. */
    bool fails_main_judge;
    bool beyond_judges;
    bool on_sample; /* Its size is then unknown, and `n` is the problem's smallest. */
} Fault;

/* A solution that the main judge finds wrong wins no comparison. One that is wrong only on larger boards, as
 * with 32-bit counts, is compared below them. */
static inline bool may_compete(const Fault *fault, int64_t n) {
    return !fault->fails_main_judge && (fault->n == 0 || n < fault->n);
}

Fault first_fault(const Run *run, Text solver);

/* The largest board of a fixed family that the judge allows, or null. */
const BoardFacts *largest_legal(const Run *run, Text board, const Judge *judge);
