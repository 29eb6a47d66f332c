#include "bench/analyze/analysis.h"

static void result_clear(void *untyped) {
    FamilyResult *result = untyped;
    FOR_EACH_OF (Series, series, result->of, MEASURE_COUNT) {
        g_array_unref(series->observations);
        g_array_unref(series->points);
    }
}

static void add_observation(void *context, Text solver, Text board, MeasureId measure,
                            Observation observation) {
    const Analysis *analysis = context;
    const ptrdiff_t row = run_solution(analysis->run, solver) - ITEMS(Solution, analysis->run->solutions);
    const ptrdiff_t place = row * analysis->boards->len + text_index(analysis->boards, board);
    PUSH(Observation, AT(FamilyResult, analysis->results, place).of[measure].observations, observation);
}

static void gather_results(Analysis *analysis) {
    g_array_set_clear_func(analysis->results, result_clear);
    FOR_EACH (const Solution, solver, analysis->run->solutions) {
        const Fault fault = first_fault(analysis->run, solver->name);
        FOR_EACH (const Text, board, analysis->boards) {
            FamilyResult result = {.solution = solver,
                                   .board = *board,
                                   .random_inputs = family_is_random(&analysis->run->problem, *board),
                                   .fault = fault};
            FOR_EACH_OF (Series, series, result.of, MEASURE_COUNT) {
                *series = (Series){solver,
                                   *board,
                                   ARRAY_OF(Observation),
                                   ARRAY_OF(Point),
                                   &analysis->run->problem,
                                   result.random_inputs};
            }
            PUSH(FamilyResult, analysis->results, result);
        }
    }
    observe_run(analysis->run, add_observation, analysis);
    for (guint i = analysis->results->len; i > 0; i--) {
        guint points = 0;
        FOR_EACH_OF (Series, series, AT(FamilyResult, analysis->results, i - 1).of, MEASURE_COUNT) {
            series_summarise(series);
            points += series->points->len;
        }
        if (points == 0) {
            g_array_remove_index(analysis->results, i - 1);
        }
    }
}

/* A whole process is never set against a warm function. Among its own kind, a solution is set against the
 * baseline, or else the reference solution, or else the first that may compete. */
static const FamilyResult *denominator_for(const Analysis *analysis, const FamilyResult *result) {
    const Text baseline = analysis->run->settings.baseline;
    const FamilyResult *best = NULL;
    int32_t best_rank = 0;
    FOR_EACH (const FamilyResult, other, analysis->results) {
        const int32_t rank = other->solution->name == baseline ? 3 : other->solution->reference ? 2 : 1;
        if (other->board == result->board && is_process(other->solution) == is_process(result->solution) &&
            !other->fault.fails_main_judge && rank > best_rank && (baseline || is_process(other->solution))) {
            best = other;
            best_rank = rank;
        }
    }
    return best;
}

static void add_ratios(const Analysis *analysis, FamilyResult *result) {
    const FamilyResult *other = denominator_for(analysis, result);
    result->denominator = other ? other->solution : NULL;
    FOR_EACH (Point, point, result->of[MEASURE_TIME].points) {
        if (other && other != result && may_compete(&result->fault, point->n) &&
            may_compete(&other->fault, point->n)) {
            point->ratio = paired_ratio(point, point_at(times_of(other), point->n));
        }
    }
}

/* By counts where they tell more than time does. Fixed boards come first, since random ones lean on them. */
static void add_classes(Analysis *analysis, bool random) {
    FOR_EACH (FamilyResult, result, analysis->results) {
        if (result->random_inputs == random) {
            const Complexity *known = overall_class(analysis, result->solution);
            const Complexity counted = class_by_counts(&result->of[MEASURE_INSTRUCTIONS],
                                                       known->basis == BASIS_INSTRUCTIONS ? known : NULL);
            result->complexity =
                counted.kind != CLASS_UNKNOWN ? counted : class_by_time(analysis->run, times_of(result));
        }
    }
}

const Complexity *overall_class(const Analysis *analysis, const Solution *solver) {
    static const Complexity UNKNOWN = {0};
    const Complexity *best = &UNKNOWN;
    FOR_EACH (const FamilyResult, result, analysis->results) {
        const Complexity *own = &result->complexity;
        /* Time cannot overrule counts that left the degree open. */
        const bool outranks =
            own->basis == best->basis || MAX(own->kind, best->kind) == CLASS_EXPONENTIAL
                ? own->kind > best->kind || (own->kind == best->kind && own->basis > best->basis)
                : own->basis > best->basis;
        best = result->solution == solver && outranks ? own : best;
    }
    return best;
}

static void add_models(Analysis *analysis, FamilyResult *result) {
    const Run *run = analysis->run;
    const Series *times = times_of(result);
    const Series *memory = &result->of[MEASURE_MEMORY];
    const bool walks_nodes = known_work(result->solution) == WORK_NODES ||
                             overall_class(analysis, result->solution)->follows_nodes;
    result->model = walks_nodes ? search_model(run, times, memory, run->problem.max_n) : NO_SEARCH_MODEL;
    result->fit = fit_series(run, times, &result->model);
    const Outlook outlook = {run, result->fault, &result->fit.growth, walks_nodes ? &result->model : NULL};
    result->time_reach =
        reach_within(&outlook, times, MEASURE_TIME, main_judge(&run->problem)->time_limit_ns);
    result->memory_reach =
        reach_within(&outlook, memory, MEASURE_MEMORY, (double)main_judge(&run->problem)->memory_limit_bytes);
    const bool projected =
        result->model.n_min > 0 && is_studied(run, result) && backtest(run, times, memory).allows_projection;
    for (int32_t n = result->model.n_min; projected && n <= largest_projected_n(&run->problem); n++) {
        const Projection projection = project(run, times, &result->model, n);
        PUSH_IF(!measured_at(times, n) && !isnan(projection.projected_ns), Projection, analysis->projections,
                projection);
    }
}

Analysis analyze(const Run *run) {
    Analysis analysis = {run, run_boards(run), ARRAY_OF(FamilyResult), ARRAY_OF(Projection),
                         .missing_samples = run_missing_samples(run)};
    analysis.partial = run->plan->len == 0 || analysis.missing_samples > 0;
    gather_results(&analysis);
    add_classes(&analysis, false);
    add_classes(&analysis, true);
    g_autoptr(GArray) clocks = ARRAY_OF(Clocks);
    FOR_EACH (FamilyResult, result, analysis.results) {
        add_ratios(&analysis, result);
        add_models(&analysis, result);
        PUSH(Clocks, clocks, {times_of(result), &result->of[MEASURE_WALL_TIME]});
        FOR_EACH (const Point, point, times_of(result)->points) {
            const int32_t samples = point->samples + point->over_limit;
            if (is_measured(point)) {
                analysis.fewest_samples =
                    analysis.most_samples > 0 ? MIN(analysis.fewest_samples, samples) : samples;
                analysis.most_samples = MAX(analysis.most_samples, samples);
            }
        }
    }
    analysis.steadiness = steadiness_of(clocks);
    return analysis;
}

void analysis_clear(Analysis *analysis) {
    g_array_unref(analysis->boards);
    g_array_unref(analysis->results);
    g_array_unref(analysis->projections);
}

const FamilyResult *result_of(const Analysis *analysis, const char *solver, const char *board) {
    FOR_EACH (const FamilyResult, result, analysis->results) {
        if (g_strcmp0(result->solution->name, solver) == 0 && g_strcmp0(result->board, board) == 0) {
            return result;
        }
    }
    return NULL;
}

const Series *series_of(const Analysis *analysis, const char *solver, const char *board, MeasureId measure) {
    const FamilyResult *result = result_of(analysis, solver, board);
    return result ? &result->of[measure] : NULL;
}
