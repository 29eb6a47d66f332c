/* The rows of every CSV file in a run folder (docs/formats.md). Members are named as the columns are. */
#pragma once

#include "bench/store/cause.h"
#include "bench/store/schema.h"

enum { MAX_ROUNDS = 1000 };
/* This is the N of a check on one of a problem's samples, whose size nobody has told us. */
enum { UNKNOWN_N = -1 };

/* The first two are built-in solvers. */
typedef enum { SOLUTION_TABLE, SOLUTION_SEARCH, SOLUTION_PROGRAM } SolutionKind;

typedef enum {
    STATUS_OK,
    STATUS_TIMEOUT,
    STATUS_MEMORY,
    STATUS_SKIPPED,
    STATUS_NO_BOARD,
    STATUS_WRONG,
    STATUS_CRASH,
    STATUS_COUNT
} Status;

typedef enum { MODEL_INCONCLUSIVE, MODEL_POWER, MODEL_EXPONENTIAL } Model;

extern const char *const STATUS_NAMES[];
extern const char *const STATUS_CODES[]; /* The templates have the words for each status under these names. */
extern const char *const KIND_NAMES[];
extern const char *const MODEL_NAMES[];

static inline bool status_is_over_limit(Status status) {
    return status == STATUS_TIMEOUT || status == STATUS_MEMORY || status == STATUS_SKIPPED;
}

static inline bool status_is_fault(Status status) {
    return status == STATUS_WRONG || status == STATUS_CRASH;
}

typedef struct {
    Text solver, board;
    int64_t n;
    int32_t round;
    Status status;
    double cpu_ns, wall_ns;
    int64_t iterations, work, memory_bytes;
    Text paths;
    Cause cause;
    int64_t nodes;       /* A program's sample has no work, so it keeps the nodes of its input here. */
    int64_t stack_bytes; /* This part of a built-in solver's memory is call stack. */
    double system_ns;    /* The kernel spent this part of a program's CPU time. */
} Sample;

/* A sample of which nothing is known yet but its place. */
Sample sample_at(Text solver, Text board, int64_t n, int32_t round);

static inline bool samples_share_point(const Sample *a, const Sample *b) {
    return text_equal(a->solver, b->solver) && text_equal(a->board, b->board) && a->n == b->n;
}

typedef struct {
    Text board;
    int32_t n;
    int64_t drawn, rejected;
    int64_t paths_min, paths_q1, paths_median, paths_q3, paths_max;
    int64_t nodes_min, nodes_q1, nodes_median, nodes_q3, nodes_max;
    int64_t widest_level; /* It is taken from the board with the median nodes. */
    Text nodes_by_round;  /* It holds the median nodes of each round's list, separated by spaces. */
} BoardFacts;

typedef struct {
    Text solver, judge, board;
    int64_t n;
    Status status;
    double cpu_ns;
    int64_t memory_bytes;
    Text expected, answer;
    Cause cause;
    double waited_ns;
    int64_t
        trials; /* It stands for so many trials, of which it was the slowest. A designed input has none. */
    double system_ns; /* As in Sample. */
} Check;

typedef struct {
    Text solver, board;
    int32_t n;
    Status status;
    int64_t instructions, cache_misses, branch_misses, nodes;
    Cause cause;
} CountRow;

typedef struct {
    Text board;
    int32_t n, row, column, wall;
    int64_t visits;
} Visit;

typedef struct {
    Text type;
    int32_t bits, n;
    Text paths;
} Overflow;

typedef struct {
    Text solver;
    SolutionKind kind;
    Text board;
    int64_t n;
    Status status;
    int64_t samples;
    double median_ns, low_ns, high_ns;
    Text baseline;
    double ratio, ratio_low, ratio_high;
    int64_t work, memory_bytes, over_limit;
    Text caveat;
} SummaryRow;

typedef struct {
    Text solver, board;
    Model model;
    double value, low, high, coefficient_ns;
    int64_t n_min, n_max;
    Text basis;
    double lower_half, upper_half, node_factor, limit_factor, floor_ns;
    Text note;
    Text caveat;
} FitRow;

typedef struct {
    Text solver, board;
    int64_t n, work;
    double projected_ns, projected_bytes;
    double low_ns, high_ns, low_bytes, high_bytes;
    Text basis;
    Text caveat;
} Projection;

typedef struct {
    Text solver, board, class, basis, formula;
    int64_t line, max_n;
    double factor;
    Text memory_class;
    int64_t memory_line;
} ClassRow;

typedef struct {
    Text solver, board;
    int64_t line;
    Text class;
    double share;
} LineRow;

typedef struct {
    Text claim, scope, value;
    double low, high;
    Text unit;
    Text caveat;
} ClaimRow;

typedef struct {
    Text name, file, language, judge, verdict, board;
    int64_t n;
    double cpu_ns;
    int64_t memory_bytes;
    Text class, note;
    Text class_board;
    int64_t line;
    Text close;
} VerdictRow;

typedef struct {
    Text claim, scope, value;
    double low, high;
    Text unit;
    int64_t runs;
    Text agree, run_numbers, run_values, caveat;
} CombinedRow;

extern const Schema VERDICT_SCHEMA, COMBINED_SCHEMA;

extern const Schema SAMPLE_SCHEMA, BOARD_FACTS_SCHEMA, CHECK_SCHEMA, COUNT_SCHEMA, VISIT_SCHEMA,
    OVERFLOW_SCHEMA;
extern const Schema SUMMARY_SCHEMA, FIT_SCHEMA, PROJECTION_SCHEMA, CLASS_SCHEMA, LINE_SCHEMA, CLAIM_SCHEMA;
