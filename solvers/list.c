#include "solvers/solver.h"

#include <string.h>

const Solver *const all_solvers[] = {
#define SOLVER(symbol) &(symbol),
#include "solvers/list.def"
    NULL};

const Solver *solver_named(const char *name) {
    for (const Solver *const *solver = all_solvers; *solver; solver++) {
        if (strcmp((*solver)->name, name) == 0) {
            return *solver;
        }
    }
    return NULL;
}
