/* One timed sample, or one plain solve, of a built-in solver. */
#pragma once

#include "bench/boards/census.h"
#include "bench/measure/child.h"

typedef struct {
    const Solver *solver;
    const Board *boards; /* one pass solves each of them once */
    const Census *expected;
    size_t board_count;
    size_t warm_bytes; /* a guess at the solver's memory; a low one costs a second solve */
    double warmup_ns, min_time_ns;
} SolverTask;

/* Fills in the sample's status, times, iterations, memory and note. After a wrong answer or a crash,
 * `failed_board` is the board's index. False only if the harness itself failed or was interrupted. */
bool solver_sample(const SolverTask *task, const Limits *limits, Sample *sample, size_t *failed_board,
                   GError **error);

/* The solver's answer in decimal, exact if it can count exactly. Null unless end->status is ok. */
bool solver_answer(const Solver *solver, const Board *board, const Limits *limits, Text *answer,
                   ChildEnd *end, GError **error);
/* The same in this process and without limits, valid until the arena is reset. */
const char *solver_answer_here(const Solver *solver, const Board *board, Arena *arena);
