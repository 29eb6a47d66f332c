/* The solver contract. A solver is one file that defines a Solver, and one line in list.def. */
#pragma once

#include "solvers/arena.h"
#include "solvers/board.h"

typedef enum {
    KIND_TABLE,       /* its work is the N * N cells */
    KIND_ENUMERATING, /* its work is the nodes of the search tree, so hopeless boards are skipped */
    KIND_PROGRAM,     /* an outside program; never a Solver */
    KIND_COUNT
} SolverKind;

typedef struct {
    const char *name;
    const char *summary;
    SolverKind kind;
    /* The number of paths modulo 2^64. It takes all heap memory from the arena, frees nothing, and keeps no
     * state between calls. */
    uint64_t (*count)(const Board *board, Arena *arena);
    /* Optional: the exact number in decimal, allocated in the arena. */
    const char *(*count_exactly)(const Board *board, Arena *arena);
    /* Optional: the code path that runs on this machine, for run.json. */
    const char *(*variant)(void);
} Solver;

#define SOLVER(symbol) extern const Solver symbol;
#include "solvers/list.def"
#undef SOLVER

/* Every solver in the order of list.def, then null. */
extern const Solver *const all_solvers[];

/* Null if there is none of that name. */
const Solver *solver_named(const char *name);
