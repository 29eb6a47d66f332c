#include "bench/analyze/analysis.h"

static void profile_clear(void *untyped) {
    Profile *profile = untyped;
    FOR_EACH_OF (Series, series, profile->of, MEASURE_COUNT) {
        g_array_unref(series->observations);
        g_array_unref(series->points);
    }
}

static void add_observation(void *context, Text solver, Text board, MeasureId measure,
                            Observation observation) {
    const Analysis *analysis = context;
    const ptrdiff_t row =
        run_contestant(analysis->run, solver) - ITEMS(Contestant, analysis->run->contestants);
    const ptrdiff_t place = row * analysis->boards->len + text_index(analysis->boards, board);
    PUSH(Observation, AT(Profile, analysis->profiles, place).of[measure].observations, observation);
}

static void gather_profiles(Analysis *analysis) {
    g_array_set_clear_func(analysis->profiles, profile_clear);
    FOR_EACH (const Contestant, solver, analysis->run->contestants) {
        const Fault fault = first_fault(analysis->run, solver->name);
        FOR_EACH (const Text, board, analysis->boards) {
            Profile profile = {.solver = solver, .board = *board, .fault = fault};
            FOR_EACH_OF (Series, series, profile.of, MEASURE_COUNT) {
                *series = (Series){solver, *board, ARRAY_OF(Observation), ARRAY_OF(Point)};
            }
            PUSH(Profile, analysis->profiles, profile);
        }
    }
    observe_run(analysis->run, add_observation, analysis);
    for (guint i = analysis->profiles->len; i > 0; i--) {
        guint points = 0;
        FOR_EACH_OF (Series, series, AT(Profile, analysis->profiles, i - 1).of, MEASURE_COUNT) {
            series_summarise(series);
            points += series->points->len;
        }
        if (points == 0) {
            g_array_remove_index(analysis->profiles, i - 1);
        }
    }
}

/* A whole process is never set against a warm function. Among its own kind, a contestant is set against the
 * baseline, or else the reference solution, or else the first that may compete. */
static const Profile *yardstick_for(const Analysis *analysis, const Profile *profile) {
    const Text baseline = analysis->run->settings.baseline;
    const Profile *best = NULL;
    int32_t best_rank = 0;
    FOR_EACH (const Profile, other, analysis->profiles) {
        const int32_t rank = other->solver->name == baseline ? 3 : other->solver->reference ? 2 : 1;
        if (other->board == profile->board && is_process(other->solver) == is_process(profile->solver) &&
            !other->fault.fails_main_judge && rank > best_rank && (baseline || is_process(other->solver))) {
            best = other;
            best_rank = rank;
        }
    }
    return best;
}

static void add_ratios(const Analysis *analysis, Profile *profile) {
    const Profile *other = yardstick_for(analysis, profile);
    profile->yardstick = other ? other->solver : NULL;
    FOR_EACH (Point, point, profile->of[MEASURE_TIME].points) {
        if (other && other != profile && may_compete(&profile->fault, point->n) &&
            may_compete(&other->fault, point->n)) {
            point->ratio = paired_ratio(point, point_at(times_of(other), point->n));
        }
    }
}

/* By counts where they tell more than time does. Fixed boards come first, since random ones lean on them. */
static void add_classes(Analysis *analysis, bool random) {
    FOR_EACH (Profile, profile, analysis->profiles) {
        if (board_is_random(profile->board) == random) {
            const Complexity *known = overall_class(analysis, profile->solver);
            const Complexity counted = class_by_counts(&profile->of[MEASURE_INSTRUCTIONS],
                                                       known->basis == BASIS_INSTRUCTIONS ? known : NULL);
            profile->complexity =
                counted.kind != CLASS_UNKNOWN ? counted : class_by_time(analysis->run, times_of(profile));
        }
    }
}

const Complexity *overall_class(const Analysis *analysis, const Contestant *solver) {
    static const Complexity UNKNOWN = {0};
    const Complexity *best = &UNKNOWN;
    FOR_EACH (const Profile, profile, analysis->profiles) {
        const Complexity *own = &profile->complexity;
        /* Time cannot overrule counts that left the degree open. */
        const bool outranks =
            own->basis == best->basis || MAX(own->kind, best->kind) == CLASS_EXPONENTIAL
                ? own->kind > best->kind || (own->kind == best->kind && own->basis > best->basis)
                : own->basis > best->basis;
        best = profile->solver == solver && outranks ? own : best;
    }
    return best;
}

static void add_models(Analysis *analysis, Profile *profile) {
    const Run *run = analysis->run;
    const Series *times = times_of(profile);
    const Series *memory = &profile->of[MEASURE_MEMORY];
    const bool walks_nodes =
        known_work(profile->solver) == WORK_NODES || overall_class(analysis, profile->solver)->follows_nodes;
    profile->model = walks_nodes ? search_model(run, times, memory, BOARD_MAX_N) : NO_SEARCH_MODEL;
    profile->fit = fit_series(run, times, &profile->model);
    const Outlook outlook = {run, profile->fault, &profile->fit.growth, walks_nodes ? &profile->model : NULL};
    profile->time_reach = reach_within(&outlook, times, MEASURE_TIME, MAIN_JUDGE->time_limit_ns);
    profile->memory_reach =
        reach_within(&outlook, memory, MEASURE_MEMORY, (double)MAIN_JUDGE->memory_limit_bytes);
    const bool projected = profile->model.n_min > 0 && is_studied(run, profile) &&
                           backtest(run, times, memory).allows_projection;
    for (int32_t n = profile->model.n_min; projected && n <= PROJECTION_MAX_N; n++) {
        const Projection projection = project(run, times, &profile->model, n);
        PUSH_IF(!measured_at(times, n) && !isnan(projection.projected_ns), Projection, analysis->projections,
                projection);
    }
}

Analysis analyze(const Run *run) {
    Analysis analysis = {run, run_boards(run), ARRAY_OF(Profile), ARRAY_OF(Projection),
                         .missing_samples = run_missing_samples(run)};
    analysis.partial = run->plan->len == 0 || analysis.missing_samples > 0;
    gather_profiles(&analysis);
    add_classes(&analysis, false);
    add_classes(&analysis, true);
    g_autoptr(GArray) clocks = ARRAY_OF(Clocks);
    FOR_EACH (Profile, profile, analysis.profiles) {
        add_ratios(&analysis, profile);
        add_models(&analysis, profile);
        PUSH(Clocks, clocks, {times_of(profile), &profile->of[MEASURE_WALL_TIME]});
        FOR_EACH (const Point, point, times_of(profile)->points) {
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
    g_array_unref(analysis->profiles);
    g_array_unref(analysis->projections);
}

const Profile *profile_of(const Analysis *analysis, const char *solver, const char *board) {
    FOR_EACH (const Profile, profile, analysis->profiles) {
        if (g_strcmp0(profile->solver->name, solver) == 0 && g_strcmp0(profile->board, board) == 0) {
            return profile;
        }
    }
    return NULL;
}

const Series *series_of(const Analysis *analysis, const char *solver, const char *board, MeasureId measure) {
    const Profile *profile = profile_of(analysis, solver, board);
    return profile ? &profile->of[measure] : NULL;
}
