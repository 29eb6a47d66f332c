#include "bench/store/records.h"

#include <math.h>

const char *const STATUS_NAMES[] = {"ok", "timeout", "memory", "skipped", "no_board", "wrong", "crash", NULL};
const char *const STATUS_CODES[] = {"status_ok",       "status_timeout", "status_memory", "status_skipped",
                                    "status_no_board", "status_wrong",   "status_crash"};
const char *const KIND_NAMES[] = {"table", "enumerating", "program", NULL};
const char *const MODEL_NAMES[] = {"inconclusive", "power", "exponential", NULL};

Sample sample_at(Text solver, Text board, int64_t n, int32_t round) {
    return (Sample){.solver = solver,
                    .board = board,
                    .n = n,
                    .round = round,
                    .cpu_ns = NAN,
                    .wall_ns = NAN,
                    .iterations = UNKNOWN_COUNT,
                    .work = UNKNOWN_COUNT,
                    .memory_bytes = UNKNOWN_COUNT,
                    .nodes = UNKNOWN_COUNT,
                    .stack_bytes = UNKNOWN_COUNT,
                    .system_ns = NAN};
}

#define INPUT_SIZE FIELD_INT, .min = 1, .max = INT32_MAX
#define OPTIONAL_TEXT FIELD_TEXT, .optional = true
#define OPTIONAL_COUNT FIELD_INT64, .optional = true
#define OPTIONAL_REAL FIELD_REAL, .optional = true, .min = -INFINITY, .max = INFINITY
#define OPTIONAL_TIME FIELD_REAL, .optional = true, .min = 1e-3, .max = 1e18
#define OPTIONAL_PART_OF_TIME FIELD_REAL, .optional = true, .min = 0, .max = 1e18

static const Field SAMPLE_FIELDS[] = {
    FIELD(Sample, solver, FIELD_TEXT),
    FIELD(Sample, board, FIELD_TEXT),
    FIELD(Sample, n, FIELD_INT64, .min = 1),
    FIELD(Sample, round, FIELD_INT, .min = 1, .max = MAX_ROUNDS),
    FIELD(Sample, status, FIELD_CHOICE, .choices = STATUS_NAMES),
    FIELD(Sample, cpu_ns, OPTIONAL_TIME),
    FIELD(Sample, wall_ns, OPTIONAL_TIME),
    FIELD(Sample, iterations, OPTIONAL_COUNT),
    FIELD(Sample, work, OPTIONAL_COUNT),
    FIELD(Sample, memory_bytes, OPTIONAL_COUNT),
    FIELD(Sample, paths, OPTIONAL_TEXT),
    CAUSE_FIELD(Sample, "note", CAUSE_COLUMN_NOTE),
    FIELD(Sample, nodes, OPTIONAL_COUNT),
    FIELD(Sample, stack_bytes, OPTIONAL_COUNT),
    CAUSE_FIELD(Sample, "cause_data", CAUSE_COLUMN_DATA),
    FIELD(Sample, system_ns, OPTIONAL_PART_OF_TIME),
};
const Schema SAMPLE_SCHEMA = SCHEMA(Sample, SAMPLE_FIELDS);

static const Field BOARD_FACTS_FIELDS[] = {
    FIELD(BoardFacts, board, FIELD_TEXT),
    FIELD(BoardFacts, n, INPUT_SIZE),
    FIELD(BoardFacts, drawn, FIELD_INT64),
    FIELD(BoardFacts, rejected, FIELD_INT64),
    FIELD(BoardFacts, paths_min, OPTIONAL_COUNT),
    FIELD(BoardFacts, paths_q1, OPTIONAL_COUNT),
    FIELD(BoardFacts, paths_median, OPTIONAL_COUNT),
    FIELD(BoardFacts, paths_q3, OPTIONAL_COUNT),
    FIELD(BoardFacts, paths_max, OPTIONAL_COUNT),
    FIELD(BoardFacts, nodes_min, OPTIONAL_COUNT),
    FIELD(BoardFacts, nodes_q1, OPTIONAL_COUNT),
    FIELD(BoardFacts, nodes_median, OPTIONAL_COUNT),
    FIELD(BoardFacts, nodes_q3, OPTIONAL_COUNT),
    FIELD(BoardFacts, nodes_max, OPTIONAL_COUNT),
    FIELD(BoardFacts, widest_level, OPTIONAL_COUNT),
    FIELD(BoardFacts, nodes_by_round, OPTIONAL_TEXT),
};
const Schema BOARD_FACTS_SCHEMA = SCHEMA(BoardFacts, BOARD_FACTS_FIELDS);

/* checks.csv has these members of a cause as columns of their own too. */
#define CRASH_FIELD(member, ...)                                                                             \
    { .name = #member, .offset = offsetof(Check, cause.member), .type = __VA_ARGS__ }

static const Field CHECK_FIELDS[] = {
    FIELD(Check, solver, FIELD_TEXT),
    FIELD(Check, judge, FIELD_TEXT),
    FIELD(Check, board, FIELD_TEXT),
    FIELD(Check, n, FIELD_INT64, .min = 1, .optional = true),
    FIELD(Check, status, FIELD_CHOICE, .choices = STATUS_NAMES),
    FIELD(Check, cpu_ns, OPTIONAL_TIME),
    FIELD(Check, memory_bytes, OPTIONAL_COUNT),
    FIELD(Check, expected, OPTIONAL_TEXT),
    FIELD(Check, answer, OPTIONAL_TEXT),
    CAUSE_FIELD(Check, "note", CAUSE_COLUMN_NOTE),
    CAUSE_FIELD(Check, "cause", CAUSE_COLUMN_KIND),
    FIELD(Check, waited_ns, OPTIONAL_TIME),
    CRASH_FIELD(exception, OPTIONAL_TEXT),
    CRASH_FIELD(line, OPTIONAL_COUNT, .min = 1),
    CRASH_FIELD(signal, OPTIONAL_COUNT, .min = 1),
    CRASH_FIELD(exit_code, OPTIONAL_COUNT, .min = 1),
    CAUSE_FIELD(Check, "cause_data", CAUSE_COLUMN_DATA),
    FIELD(Check, trials, OPTIONAL_COUNT),
    FIELD(Check, system_ns, OPTIONAL_PART_OF_TIME),
};
const Schema CHECK_SCHEMA = SCHEMA(Check, CHECK_FIELDS);

static const Field COUNT_FIELDS[] = {
    FIELD(CountRow, solver, FIELD_TEXT),
    FIELD(CountRow, board, FIELD_TEXT),
    FIELD(CountRow, n, INPUT_SIZE),
    FIELD(CountRow, status, FIELD_CHOICE, .choices = STATUS_NAMES),
    FIELD(CountRow, instructions, OPTIONAL_COUNT),
    FIELD(CountRow, cache_misses, OPTIONAL_COUNT),
    FIELD(CountRow, branch_misses, OPTIONAL_COUNT),
    FIELD(CountRow, nodes, OPTIONAL_COUNT),
    CAUSE_FIELD(CountRow, "note", CAUSE_COLUMN_NOTE),
    CAUSE_FIELD(CountRow, "cause_data", CAUSE_COLUMN_DATA),
};
const Schema COUNT_SCHEMA = SCHEMA(CountRow, COUNT_FIELDS);

static const Field VISIT_FIELDS[] = {
    FIELD(Visit, board, FIELD_TEXT),
    FIELD(Visit, n, INPUT_SIZE),
    FIELD(Visit, row, FIELD_INT, .min = 1, .max = INT32_MAX),
    FIELD(Visit, column, FIELD_INT, .min = 1, .max = INT32_MAX),
    FIELD(Visit, wall, FIELD_INT, .max = 1),
    FIELD(Visit, visits, FIELD_INT64),
};
const Schema VISIT_SCHEMA = SCHEMA(Visit, VISIT_FIELDS);

static const Field OVERFLOW_FIELDS[] = {
    FIELD(Overflow, type, FIELD_TEXT),
    FIELD(Overflow, bits, FIELD_INT, .min = 1, .max = 64),
    FIELD(Overflow, n, INPUT_SIZE),
    FIELD(Overflow, paths, FIELD_TEXT),
};
const Schema OVERFLOW_SCHEMA = SCHEMA(Overflow, OVERFLOW_FIELDS);

static const Field SUMMARY_FIELDS[] = {
    FIELD(SummaryRow, solver, FIELD_TEXT),
    FIELD(SummaryRow, kind, FIELD_CHOICE, .choices = KIND_NAMES),
    FIELD(SummaryRow, board, FIELD_TEXT),
    FIELD(SummaryRow, n, FIELD_INT64, .min = 1),
    FIELD(SummaryRow, status, FIELD_CHOICE, .choices = STATUS_NAMES),
    FIELD(SummaryRow, samples, FIELD_INT64),
    FIELD(SummaryRow, median_ns, OPTIONAL_TIME),
    FIELD(SummaryRow, low_ns, OPTIONAL_TIME),
    FIELD(SummaryRow, high_ns, OPTIONAL_TIME),
    FIELD(SummaryRow, baseline, OPTIONAL_TEXT),
    FIELD(SummaryRow, ratio, OPTIONAL_REAL),
    FIELD(SummaryRow, ratio_low, OPTIONAL_REAL),
    FIELD(SummaryRow, ratio_high, OPTIONAL_REAL),
    FIELD(SummaryRow, work, OPTIONAL_COUNT),
    FIELD(SummaryRow, memory_bytes, OPTIONAL_COUNT),
    FIELD(SummaryRow, over_limit, FIELD_INT64),
    FIELD(SummaryRow, caveat, OPTIONAL_TEXT),
};
const Schema SUMMARY_SCHEMA = SCHEMA(SummaryRow, SUMMARY_FIELDS);

static const Field FIT_FIELDS[] = {
    FIELD(FitRow, solver, FIELD_TEXT),
    FIELD(FitRow, board, FIELD_TEXT),
    FIELD(FitRow, model, FIELD_CHOICE, .choices = MODEL_NAMES),
    FIELD(FitRow, value, OPTIONAL_REAL),
    FIELD(FitRow, low, OPTIONAL_REAL),
    FIELD(FitRow, high, OPTIONAL_REAL),
    FIELD(FitRow, coefficient_ns, OPTIONAL_REAL),
    FIELD(FitRow, n_min, OPTIONAL_COUNT),
    FIELD(FitRow, n_max, OPTIONAL_COUNT),
    FIELD(FitRow, basis, OPTIONAL_TEXT),
    FIELD(FitRow, lower_half, OPTIONAL_REAL),
    FIELD(FitRow, upper_half, OPTIONAL_REAL),
    FIELD(FitRow, node_factor, OPTIONAL_REAL),
    FIELD(FitRow, limit_factor, OPTIONAL_REAL),
    FIELD(FitRow, floor_ns, OPTIONAL_TIME),
    FIELD(FitRow, note, OPTIONAL_TEXT),
    FIELD(FitRow, caveat, OPTIONAL_TEXT),
};
const Schema FIT_SCHEMA = SCHEMA(FitRow, FIT_FIELDS);

static const Field PROJECTION_FIELDS[] = {
    FIELD(Projection, solver, FIELD_TEXT),          FIELD(Projection, board, FIELD_TEXT),
    FIELD(Projection, n, FIELD_INT64, .min = 1),    FIELD(Projection, work, OPTIONAL_COUNT),
    FIELD(Projection, projected_ns, OPTIONAL_REAL), FIELD(Projection, projected_bytes, OPTIONAL_REAL),
    FIELD(Projection, low_ns, OPTIONAL_REAL),       FIELD(Projection, high_ns, OPTIONAL_REAL),
    FIELD(Projection, low_bytes, OPTIONAL_REAL),    FIELD(Projection, high_bytes, OPTIONAL_REAL),
    FIELD(Projection, basis, FIELD_TEXT),           FIELD(Projection, caveat, OPTIONAL_TEXT),
};
const Schema PROJECTION_SCHEMA = SCHEMA(Projection, PROJECTION_FIELDS);

static const Field VERDICT_FIELDS[] = {
    FIELD(VerdictRow, name, FIELD_TEXT),
    FIELD(VerdictRow, file, FIELD_TEXT),
    FIELD(VerdictRow, language, OPTIONAL_TEXT),
    FIELD(VerdictRow, judge, FIELD_TEXT),
    FIELD(VerdictRow, verdict, FIELD_TEXT),
    FIELD(VerdictRow, board, OPTIONAL_TEXT),
    FIELD(VerdictRow, n, OPTIONAL_COUNT),
    FIELD(VerdictRow, cpu_ns, OPTIONAL_TIME),
    FIELD(VerdictRow, memory_bytes, OPTIONAL_COUNT),
    FIELD(VerdictRow, class, OPTIONAL_TEXT),
    FIELD(VerdictRow, note, OPTIONAL_TEXT),
    FIELD(VerdictRow, class_board, OPTIONAL_TEXT),
    FIELD(VerdictRow, line, OPTIONAL_COUNT),
    FIELD(VerdictRow, close, OPTIONAL_TEXT),
};
const Schema VERDICT_SCHEMA = SCHEMA(VerdictRow, VERDICT_FIELDS);

static const Field CLASS_FIELDS[] = {
    FIELD(ClassRow, solver, FIELD_TEXT),          FIELD(ClassRow, board, FIELD_TEXT),
    FIELD(ClassRow, class, FIELD_TEXT),           FIELD(ClassRow, basis, OPTIONAL_TEXT),
    FIELD(ClassRow, formula, OPTIONAL_TEXT),      FIELD(ClassRow, line, OPTIONAL_COUNT),
    FIELD(ClassRow, max_n, OPTIONAL_COUNT),       FIELD(ClassRow, factor, OPTIONAL_REAL),
    FIELD(ClassRow, memory_class, OPTIONAL_TEXT), FIELD(ClassRow, memory_line, OPTIONAL_COUNT),
};
const Schema CLASS_SCHEMA = SCHEMA(ClassRow, CLASS_FIELDS);

static const Field LINE_FIELDS[] = {
    FIELD(LineRow, solver, FIELD_TEXT),   FIELD(LineRow, board, FIELD_TEXT),
    FIELD(LineRow, line, FIELD_INT64),    FIELD(LineRow, class, FIELD_TEXT),
    FIELD(LineRow, share, OPTIONAL_REAL),
};
const Schema LINE_SCHEMA = SCHEMA(LineRow, LINE_FIELDS);

static const Field CLAIM_FIELDS[] = {
    FIELD(ClaimRow, claim, FIELD_TEXT),     FIELD(ClaimRow, scope, FIELD_TEXT),
    FIELD(ClaimRow, value, FIELD_TEXT),     FIELD(ClaimRow, low, OPTIONAL_REAL),
    FIELD(ClaimRow, high, OPTIONAL_REAL),   FIELD(ClaimRow, unit, OPTIONAL_TEXT),
    FIELD(ClaimRow, caveat, OPTIONAL_TEXT),
};
const Schema CLAIM_SCHEMA = SCHEMA(ClaimRow, CLAIM_FIELDS);

static const Field COMBINED_FIELDS[] = {
    FIELD(CombinedRow, claim, FIELD_TEXT),       FIELD(CombinedRow, scope, FIELD_TEXT),
    FIELD(CombinedRow, value, OPTIONAL_TEXT),    FIELD(CombinedRow, low, OPTIONAL_REAL),
    FIELD(CombinedRow, high, OPTIONAL_REAL),     FIELD(CombinedRow, unit, OPTIONAL_TEXT),
    FIELD(CombinedRow, runs, FIELD_INT64),       FIELD(CombinedRow, agree, OPTIONAL_TEXT),
    FIELD(CombinedRow, run_numbers, FIELD_TEXT), FIELD(CombinedRow, run_values, FIELD_TEXT),
    FIELD(CombinedRow, caveat, OPTIONAL_TEXT),
};
const Schema COMBINED_SCHEMA = SCHEMA(CombinedRow, COMBINED_FIELDS);
