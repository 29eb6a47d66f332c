#include "bench/compare/work_change.h"

#include "bench/compare/identity.h"

/* Simulated misses move with the addresses of the code and the data, so they get more room. */
#define COST_TOLERANCE 0.05

/* Misses count only if both runs simulated them. */
static double rough_cost(const CountRow *row, const CountRow *other) {
    double cost = (double)row->instructions;
    if (row->branch_misses != UNKNOWN_COUNT && other->branch_misses != UNKNOWN_COUNT) {
        cost += BRANCH_MISS_COST * (double)row->branch_misses;
    }
    if (row->cache_misses != UNKNOWN_COUNT && other->cache_misses != UNKNOWN_COUNT) {
        cost += CACHE_MISS_COST * (double)row->cache_misses;
    }
    return cost;
}

const CountRow *matching_count(const Run *run, const CountRow *row, const Run *other) {
    if (!are_counted_alike(run, other, run_solution(run, row->solver))) {
        return NULL;
    }
    FOR_EACH (const CountRow, match, other->counts) {
        if (text_equal(match->solver, row->solver) && text_equal(match->board, row->board) &&
            match->n == row->n) {
            return are_same_inputs(run, other, row->board) ? match : NULL;
        }
    }
    return NULL;
}

static bool is_largest_count(const Run *run, const CountRow *row) {
    FOR_EACH (const CountRow, other, run->counts) {
        if (text_equal(other->solver, row->solver) && text_equal(other->board, row->board) &&
            other->status == STATUS_OK && other->n > row->n) {
            return false;
        }
    }
    return true;
}

static Sameness sameness_of(const Run *before, const Run *after, Text name, bool has_same_counts) {
    const Solution *solution = run_solution(before, name);
    /* A command can run files that it does not name, and those have no hash. */
    const bool is_vouched_for = !solution->command || has_same_counts;
    if (is_vouched_for &&
        text_equal(build_key(before, solution), build_key(after, run_solution(after, name)))) {
        return SAMENESS_UNCHANGED;
    }
    return has_same_counts ? SAMENESS_SAME_COUNTS : SAMENESS_UNKNOWN;
}

WorkChange work_change_between(const Run *before, const Run *after, Text solution, double tolerance) {
    WorkChange work = {.least = NAN, .most = NAN};
    bool counts_differ = false;
    /* Each run picks its own sizes to count. Equal counts at only the smallest ones would prove nothing. */
    bool shares_large_size = false;
    FOR_EACH (const CountRow, earlier, before->counts) {
        const CountRow *later =
            text_equal(earlier->solver, solution) ? matching_count(before, earlier, after) : NULL;
        if (!later || earlier->status != STATUS_OK || later->status != STATUS_OK) {
            continue;
        }
        const double factor = (double)later->instructions / (double)earlier->instructions;
        const double cost_factor = rough_cost(later, earlier) / rough_cost(earlier, later);
        work.least = fmin(work.least, factor);
        work.most = fmax(work.most, factor);
        if (fabs(factor - 1) > tolerance || fabs(cost_factor - 1) > COST_TOLERANCE) {
            counts_differ = true;
        }
        if (is_largest_count(before, earlier) || is_largest_count(after, later)) {
            shares_large_size = true;
        }
    }
    work.sameness =
        counts_differ ? SAMENESS_OTHER_COUNTS : sameness_of(before, after, solution, shares_large_size);
    return work;
}
