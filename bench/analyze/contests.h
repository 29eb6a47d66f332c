/* Who wins where, and what the judges would say. */
#pragma once

#include "bench/analyze/analysis.h"
#include "bench/boards/judges.h"

typedef struct {
    int32_t first_n, last_n; /* the sizes compared; 0 if none had a ratio with an interval */
    int32_t last_win_n;      /* the largest at which the whole interval is below 1, or 0 */
    int32_t loses_from_n;    /* from here on the whole interval is above 1, or 0 */
} Crossover;

Crossover crossover_of(const Series *series, const Series *rival);

typedef enum {
    VERDICT_NOT_MEASURED,
    VERDICT_PASSES,
    VERDICT_TOO_SLOW,
    VERDICT_TOO_MUCH_MEMORY,
    VERDICT_WRONG
} Ruling;
extern const char *const RULING_NAMES[];

typedef struct {
    Ruling ruling;
    const Check *deciding; /* the first failure, or the pass that came closest to a limit */
    double cpu_ns;         /* of that failure, or the most that any board took */
    int64_t memory_bytes;  /* likewise */
} Verdict;

Verdict verdict_of(const Run *run, Text solver, const Judge *judge);

/* The smallest board, among checks and samples, on which a solver was wrong or crashed. */
typedef struct {
    int32_t n; /* 0 if there is none */
    Text board, note;
    Status status;
    int32_t correct_up_to; /* the largest smaller size at which it was seen to be right, or 0 */
} Fault;

Fault first_fault(const Run *run, Text solver);

/* The largest board of a fixed family that the judge allows, or null. */
const BoardFacts *largest_legal(const Run *run, Text board, const Judge *judge);
