#include "bench/pipes/solvers/placements.h"

#include "bench/base/text.h"

extern const Solver *const solvers_at_0[];
extern const Solver *const solvers_at_16[];
extern const Solver *const solvers_at_32[];
extern const Solver *const solvers_at_48[];

const Solver *placed_solver(const Solver *solver, uint32_t turn) {
    static const Solver *const *const LISTS[PLACEMENT_COUNT] = {solvers_at_0, solvers_at_16, solvers_at_32,
                                                                solvers_at_48};
    for (const Solver *const *copy = LISTS[turn % PLACEMENT_COUNT]; *copy; copy++) {
        if (text_equal((*copy)->name, solver->name)) {
            return *copy;
        }
    }
    return solver;
}
