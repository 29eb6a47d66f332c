#include "bench/replicate/effort.h"

#include "bench/replicate/identity.h"

/* A process's count moves a little with its environment, and simulated misses with the code's addresses. */
#define SAME_INSTRUCTIONS 0.01
#define SAME_COST 0.05
enum { BRANCH_MISS_COST = 10, CACHE_MISS_COST = 100 };

static double rough_cost(const CountRow *row) {
    return (double)row->instructions + BRANCH_MISS_COST * (double)MAX(row->branch_misses, 0) +
           CACHE_MISS_COST * (double)MAX(row->cache_misses, 0);
}

static bool is_count_of(const CountRow *row, Text solver) {
    return row->solver == solver && row->status == STATUS_OK && row->instructions > 0;
}

Effort effort_between(const Run *before, const Run *after, Text solver) {
    Effort effort = {EFFORT_UNKNOWN, NAN, NAN};
    bool same = true;
    FOR_EACH (const CountRow, row, before->counts) {
        if (!is_count_of(row, solver) || boards_key(before, row->board) != boards_key(after, row->board)) {
            continue;
        }
        FOR_EACH (const CountRow, twin, after->counts) {
            if (is_count_of(twin, solver) && twin->board == row->board && twin->n == row->n) {
                const double factor = (double)twin->instructions / (double)row->instructions;
                effort = (Effort){EFFORT_SAME_COUNTS, fmin(effort.least, factor), fmax(effort.most, factor)};
                same = same && fabs(factor - 1) <= SAME_INSTRUCTIONS &&
                       fabs(rough_cost(twin) / rough_cost(row) - 1) <= SAME_COST;
            }
        }
    }
    /* A command can run files that it does not name, and those have no hash. */
    const Solution *solution = run_solution(before, solver);
    const bool same_code =
        !solution->command && code_key(before, solution) == code_key(after, run_solution(after, solver));
    effort.kind = !same ? EFFORT_CHANGED : same_code ? EFFORT_SAME_CODE : effort.kind;
    return effort;
}
