#include "bench/pipes/solvers/built_in.h"

#include "bench/pipes/solvers/in_process.h"
#include "bench/pipes/solvers/solver_code.h"
#include "bench/pipes/solvers/solver_counts.h"

/* A program has the same style in every run, however many of the solvers take part. */
enum { FIRST_PROGRAM_STYLE = 8 };

void add_built_in_solvers(Problem *problem) {
    for (int32_t place = 0; all_solvers[place]; place++) {
        const Solver *solver = all_solvers[place];
        PUSH(Solution, problem->solutions,
             {.name = text_of(solver->name),
              .kind = kind_of_solver(solver),
              .style = place,
              .summary = text_of(solver->summary),
              .code_sha256 = solver_code_sha256(solver->name),
              .variant = solver->variant ? text_of(solver->variant()) : NULL});
        const BuiltInSolver built_in = {.name = text_of(solver->name),
                                        .timed = timed_in_process(solver),
                                        .judged_command = JUDGED_COMMAND,
                                        .count = count_solver};
        g_ptr_array_add(problem->built_in_solvers, g_memdup2(&built_in, sizeof built_in));
    }
    problem->first_program_style = FIRST_PROGRAM_STYLE;
}
