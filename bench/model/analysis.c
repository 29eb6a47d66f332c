#include "bench/model/analysis.h"

#include "bench/model/classes.h"
#include "bench/model/memory/peak_memory.h"
#include "bench/model/outlook.h"

static void result_clear(void *untyped) {
    FamilyResult *result = untyped;
    FOR_EACH_OF (Series, series, result->of, MEASURE_COUNT) {
        g_array_unref(series->observations);
        g_array_unref(series->points);
    }
    listing_clear(&result->listing);
    profile_clear(&result->totals);
}

/* At this stage there is a result for every solution and family, in that order. */
static void add_observation(void *context, Text solution, Text board, MeasureId measure,
                            Observation observation) {
    const Analysis *analysis = context;
    const ptrdiff_t row = run_solution(analysis->run, solution) - ITEMS(Solution, analysis->run->solutions);
    const ptrdiff_t place = row * analysis->boards->len + text_index(analysis->boards, board);
    PUSH(Observation, AT(FamilyResult, analysis->results, place).of[measure].observations, observation);
}

static FamilyResult empty_result(const Run *run, const Solution *solution, Text board) {
    FamilyResult result = {
        .solution = solution, .board = board, .random_inputs = family_is_random(&run->problem, board)};
    FOR_EACH_OF (Series, series, result.of, MEASURE_COUNT) {
        *series = (Series){.solution = solution,
                           .board = board,
                           .observations = ARRAY_OF(Observation),
                           .points = ARRAY_OF(Point),
                           .problem = &run->problem,
                           .random_inputs = result.random_inputs};
    }
    return result;
}

static void gather_results(Analysis *analysis) {
    g_array_set_clear_func(analysis->results, result_clear);
    FOR_EACH (const Solution, solution, analysis->run->solutions) {
        const Fault fault = first_fault(analysis->run, solution->name);
        FOR_EACH (const Text, board, analysis->boards) {
            FamilyResult result = empty_result(analysis->run, solution, *board);
            result.fault = fault;
            PUSH(FamilyResult, analysis->results, result);
        }
    }
    observe_run(analysis->run, add_observation, analysis);
    for (guint i = analysis->results->len; i > 0; i--) {
        FamilyResult *result = &AT(FamilyResult, analysis->results, i - 1);
        guint points = 0;
        FOR_EACH_OF (Series, series, result->of, MEASURE_COUNT) {
            series_summarise(series);
            points += series->points->len;
        }
        result->totals = profile_of_totals(&result->of[MEASURE_INSTRUCTIONS]);
        if (points == 0 && !profile_of(analysis->run->profiles, result->solution->name, result->board)) {
            g_array_remove_index(analysis->results, i - 1);
        }
    }
}

/* How good a solution is to divide by, from the worst to the best. */
typedef enum {
    DENOMINATOR_NONE,
    DENOMINATOR_ANY,
    DENOMINATOR_REFERENCE,
    DENOMINATOR_BASELINE
} DenominatorRank;

static DenominatorRank denominator_rank(const Run *run, const FamilyResult *result) {
    /* Built-in solvers have ratios only in a run with a baseline. */
    if (result->fault.fails_main_judge || (!run->settings.baseline && !is_process(result->solution))) {
        return DENOMINATOR_NONE;
    }
    if (text_equal(result->solution->name, run->settings.baseline)) {
        return DENOMINATOR_BASELINE;
    }
    return result->solution->reference ? DENOMINATOR_REFERENCE : DENOMINATOR_ANY;
}

/* A process pays for its start-up and a built-in solver does not, so one is never divided by the other. */
static const FamilyResult *denominator_for(const Analysis *analysis, const FamilyResult *result) {
    const FamilyResult *best = NULL;
    DenominatorRank best_rank = DENOMINATOR_NONE;
    FOR_EACH (const FamilyResult, other, analysis->results) {
        const bool comparable = text_equal(other->board, result->board) &&
                                is_process(other->solution) == is_process(result->solution);
        const DenominatorRank rank = denominator_rank(analysis->run, other);
        if (comparable && rank > best_rank) {
            best = other;
            best_rank = rank;
        }
    }
    return best;
}

static void add_ratios(const Analysis *analysis, FamilyResult *result) {
    const FamilyResult *other = denominator_for(analysis, result);
    result->denominator = other ? other->solution : NULL;
    if (!other || other == result) {
        return;
    }
    FOR_EACH (Point, point, result->of[MEASURE_TIME].points) {
        if (may_compete(&result->fault, point->n) && may_compete(&other->fault, point->n)) {
            point->ratio = paired_ratio(point, point_at(times_of(other), point->n));
        }
    }
}

static const Profile *counts_of(const Run *run, const FamilyResult *result) {
    const Profile *stored = profile_of(run->profiles, result->solution->name, result->board);
    return stored ? stored : &result->totals;
}

static void add_classes(Analysis *analysis) {
    FOR_EACH (const Solution, solution, analysis->run->solutions) {
        g_autoptr(GArray) evidence = ARRAY_OF(FamilyEvidence);
        FOR_EACH (FamilyResult, result, analysis->results) {
            if (result->solution == solution) {
                PUSH(FamilyEvidence, evidence,
                     {.times = times_of(result),
                      .profile = counts_of(analysis->run, result),
                      .complexity = &result->complexity,
                      .listing = &result->listing});
                result->memory = memory_on_family(analysis->run, result);
            }
        }
        PUSH(Complexity, analysis->classes, classify_solution(analysis->run, solution, evidence));
        PUSH(MemoryUse, analysis->memory, worst_memory(analysis->results, solution));
    }
}

const Complexity *overall_class(const Analysis *analysis, const Solution *solution) {
    static const Complexity UNKNOWN = {.kind = CLASS_UNKNOWN};
    for (guint i = 0; i < analysis->classes->len; i++) {
        if (&AT(Solution, analysis->run->solutions, i) == solution) {
            return &AT(Complexity, analysis->classes, i);
        }
    }
    return &UNKNOWN;
}

const MemoryUse *overall_memory(const Analysis *analysis, const Solution *solution) {
    return &AT(MemoryUse, analysis->memory, solution - ITEMS(const Solution, analysis->run->solutions));
}

const Listing *overall_listing(const Analysis *analysis, const Solution *solution) {
    const FamilyResult *result =
        result_of(analysis, solution->name, overall_class(analysis, solution)->board);
    return result && result->listing.lines ? &result->listing : NULL;
}

static void widen_sample_range(Analysis *analysis, const Series *times) {
    FOR_EACH (const Point, point, times->points) {
        if (!is_measured(point)) {
            continue;
        }
        const int32_t samples = point->samples + point->over_limit;
        if (analysis->fewest_samples == 0 || samples < analysis->fewest_samples) {
            analysis->fewest_samples = samples;
        }
        analysis->most_samples = MAX(analysis->most_samples, samples);
    }
}

Analysis analyze(const Run *run) {
    Analysis analysis = {.run = run,
                         .boards = run_boards(run),
                         .results = ARRAY_OF(FamilyResult),
                         .projections = ARRAY_OF(Projection),
                         .classes = ARRAY_OF(Complexity),
                         .memory = ARRAY_OF(MemoryUse),
                         .missing_samples = run_missing_samples(run)};
    analysis.partial = run_is_partial(run);
    gather_results(&analysis);
    add_classes(&analysis);
    FOR_EACH (FamilyResult, result, analysis.results) {
        result->traits =
            traits_of(result->solution, overall_class(&analysis, result->solution)->follows_nodes);
        add_ratios(&analysis, result);
        add_outlook(run, counts_of(run, result), result);
        add_projections(analysis.projections, result);
        widen_sample_range(&analysis, times_of(result));
    }
    analysis.steadiness = steadiness_of(run);
    return analysis;
}

void analysis_clear(Analysis *analysis) {
    g_array_unref(analysis->boards);
    g_array_unref(analysis->results);
    g_array_unref(analysis->projections);
    g_array_unref(analysis->classes);
    g_array_unref(analysis->memory);
}

const FamilyResult *result_of(const Analysis *analysis, const char *solution, const char *board) {
    FOR_EACH (const FamilyResult, result, analysis->results) {
        if (g_strcmp0(result->solution->name, solution) == 0 && g_strcmp0(result->board, board) == 0) {
            return result;
        }
    }
    return NULL;
}

const Series *series_of(const Analysis *analysis, const char *solution, const char *board,
                        MeasureId measure) {
    const FamilyResult *result = result_of(analysis, solution, board);
    return result ? &result->of[measure] : NULL;
}

double memory_per_node(const FamilyResult *search) {
    const Series *memory = &search->of[MEASURE_MEMORY];
    const Point *peak = largest_measured(memory);
    return peak ? fmax(peak->value.value - start_up_of(memory), 0) / peak->work : NAN;
}
