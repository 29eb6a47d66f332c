#include "bench/model/memory/peak_memory.h"

#include "bench/problem/languages.h"
#include "bench/problem/margin.h"

/* Buffers, code and pages that an allocator keeps make two processes differ by up to this much. */
#define UNSEEN_BYTES (2.0 * MIB)
/* A measurement refutes a range if it lies beyond it by this factor. */
enum { REFUTING_FACTOR = 2 };

/* It is NaN if the solution never ran to its end. */
static double start_up_bytes(const Run *run, const FamilyResult *result) {
    const GArray *points = result->of[MEASURE_MEMORY].points;
    double least = points->len > 0 ? AT(Point, points, 0).value.value : NAN;
    FOR_EACH (const Check, check, run->checks) {
        if (text_equal(check->solver, result->solution->name) && check->status == STATUS_OK &&
            check->memory_bytes > 0) {
            least = fmin(least, (double)check->memory_bytes);
        }
    }
    return least;
}

/* PyPy is recorded under CPython, whose objects have other sizes. */
static Estimate range_of(const Run *run, const FamilyResult *result, const MemoryUse *use) {
    const Language *language = language_named(result->solution->dialect);
    const double start_up = start_up_bytes(run, result);
    if (!language || language->has_jit || isnan(start_up + use->most_bytes)) {
        return NO_ESTIMATE;
    }
    /* The start-up already has what the smallest input holds. */
    return (Estimate){.value = start_up + use->likely_bytes,
                      .low = fmax(use->least_bytes, start_up - UNSEEN_BYTES / 4),
                      .high = start_up + use->most_bytes + UNSEEN_BYTES};
}

/* The most that a run took: of those that finished the largest input, or else of all. It may be NaN. */
static double measured_bytes(const Run *run, const FamilyResult *result, bool only_finished) {
    const int64_t n = main_judge(&run->problem)->max_n;
    double most = value_at(result, MEASURE_MEMORY, n);
    FOR_EACH (const Check, check, run->checks) {
        if (text_equal(check->solver, result->solution->name) && text_equal(check->board, result->board) &&
            (only_finished ? check->n == n && ran_to_its_end(check) : check->n <= n)) {
            most = fmax(most, check->memory_bytes > 0 ? (double)check->memory_bytes : NAN);
            most = fmax(most, check->status == STATUS_MEMORY ? check->cause.limit_bytes : NAN);
        }
    }
    return most;
}

MemoryUse memory_on_family(const Run *run, const FamilyResult *result) {
    const Profile *profile = profile_of(run->profiles, result->solution->name, result->board);
    if (!profile || profile->memory->len == 0) {
        return NO_MEMORY_USE;
    }
    /* The facts cut a larger N off. */
    const int64_t largest_n = MAX(main_judge(&run->problem)->max_n,
                                  run->problem.max_n == INT32_MAX ? LAST(ProfileSize, profile->sizes).n : 0);
    MemoryUse use = classify_memory(profile, &run->problem.sizes, largest_n);
    const Estimate range = range_of(run, result, &use);
    const double finished = measured_bytes(run, result, true);
    const double reached = measured_bytes(run, result, false);
    /* Memory that a program maps by itself is not recorded, and a buffer may fill up beyond the replayed
     * sizes. */
    if (reached > REFUTING_FACTOR * range.high || finished * REFUTING_FACTOR < range.low) {
        use = NO_MEMORY_USE;
        use.is_recorded = true;
        use.likely_bytes = reached;
    } else if (isnan(finished) && !(reached > range.high) && run->problem.max_n < INT32_MAX) {
        use.projected = range;
        use.projected.low = isnan(range.low) ? NAN : fmax(range.low, reached);
    }
    return use;
}

static bool is_known(const MemoryUse *use) {
    return use->complexity.kind != CLASS_UNKNOWN;
}

MemoryUse worst_memory(const GArray *results, const Solution *solution) {
    MemoryUse largest = NO_MEMORY_USE;
    Complexity highest = {0};
    double of_highest = 0;
    FOR_EACH (const FamilyResult, result, results) {
        const MemoryUse *use = &result->memory;
        if (result->solution != solution || !use->is_recorded) {
            continue;
        }
        if (!largest.is_recorded || use->likely_bytes > largest.likely_bytes) {
            largest = *use;
        }
        const Complexity earlier = highest;
        highest = compare_classes(&use->complexity, &highest) > 0 ? use->complexity : highest;
        of_highest = fmax(of_highest, is_known(use) ? use->likely_bytes : 0);
        /* One family can be the worst in one size, and another in a second. */
        if (highest.terms.size_count > 0) {
            terms_add_all(&highest.terms, &earlier.terms);
            terms_add_all(&highest.terms, &use->complexity.terms);
        }
    }
    /* A family without a class is no doubt on the others unless it holds clearly more. */
    if (class_is_explosive(&highest)) {
        largest.complexity = highest;
    } else if (highest.kind == CLASS_POWER && largest.likely_bytes <= REFUTING_FACTOR * of_highest) {
        highest.line = largest.complexity.line;
        largest.complexity = highest;
    }
    return largest;
}
