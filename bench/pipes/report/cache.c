#include "bench/pipes/report/cache.h"

#include "bench/report/findings/cited.h"

/* Below this size, the fixed cost of a solve still shows in the time for a cell. */
enum { SETTLED_N = 32 };
/* Only a run that goes beyond the standard study's sizes is asked about caches. */
enum { LARGEST_STANDARD_N = 1024 };
/* A smaller rise than this is not worth a sentence, however certain it is. */
#define LEAST_RISE 1.1

static bool cell_time_rises(const Point *from, const Point *to) {
    return cost_of(to).low > cost_of(from).high && cost_of(to).value > LEAST_RISE * cost_of(from).value;
}

/* The point that ends the largest clear jump in the time for a cell, or null if there is none. */
static const Point *end_of_largest_jump(const Point *first, const Point *last) {
    const Point *end = NULL;
    double largest = 0;
    for (const Point *point = first + 1; point <= last; point++) {
        const double jump = cost_of(point).value - cost_of(point - 1).value;
        if (cell_time_rises(point - 1, point) && jump > largest) {
            largest = jump;
            end = point;
        }
    }
    return end;
}

typedef struct {
    const char *name; /* It is null if there is no such cache. */
    double bytes;
} Cache;

/* The largest cache that the table outgrows in the step to `end`. */
static Cache cache_just_outgrown(const Machine *machine, const FamilyResult *result, const Point *end) {
    const Cache caches[] = {{.name = "L3", .bytes = (double)machine->l3_bytes},
                            {.name = "L2", .bytes = (double)machine->l2_bytes},
                            {.name = "L1", .bytes = (double)machine->l1_bytes}};
    const double from_bytes = value_at(result, MEASURE_MEMORY, end[-1].n);
    const double to_bytes = value_at(result, MEASURE_MEMORY, end->n);
    FOR_EACH_OF (const Cache, cache, caches, G_N_ELEMENTS(caches)) {
        if (from_bytes <= cache->bytes && cache->bytes < to_bytes) {
            return *cache;
        }
    }
    return (Cache){.bytes = NAN};
}

static void find_cell_cost(Findings *findings, const FamilyResult *result) {
    const Point *first = measured_at(times_of(result), SETTLED_N);
    const Point *last = largest_cited(times_of(result), INT64_MAX);
    const bool spans_enough = first && has_interval(first->value) && last->n > LARGEST_STANDARD_N;
    const bool works_per_cell = result->complexity.degree == 2;
    if (!spans_enough || !works_per_cell) {
        return;
    }
    const Point *jump = end_of_largest_jump(first, last);
    const Cache cache =
        jump ? cache_just_outgrown(&findings->analysis->run->machine, result, jump) : (Cache){.bytes = NAN};
    /* The baseline stands for all, unless another solver shows a cache. */
    if (result->denominator != result->solution && !cache.name) {
        return;
    }
    FIND_ABOUT(findings, "gap", result, {"first_n", SIZE(first->n)}, {"last_n", SIZE(last->n)},
               {"first_cost", cited(FORM_TIME, cost_of(first))},
               {"last_cost", cited(FORM_TIME, cost_of(last))}, {"rises", FLAG(cell_time_rises(first, last))},
               {"jump_from", SIZE(jump ? jump[-1].n : 0)}, {"jump_to", SIZE(jump ? jump->n : 0)},
               {"cache", NAME(cache.name)}, {"cache_size", ROUNDED(FORM_BYTES, cache.bytes, 3)});
}

void find_cache_effects(Findings *findings) {
    DECLARE_TOPICS(findings, "gap");
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        const bool is_fixed_first_board =
            text_equal(result->board, first_board(findings->analysis->run)) && !result->random_inputs;
        if (is_fixed_first_board && !is_process(result->solution)) {
            find_cell_cost(findings, result);
        }
    }
}
