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

static void add_ratios(const Analysis *analysis, Profile *profile) {
    profile->yardstick = run_contestant(analysis->run, analysis->run->settings.baseline);
    const Series *other = series_of(analysis, analysis->run->settings.baseline, profile->board, MEASURE_TIME);
    FOR_EACH (Point, point, profile->of[MEASURE_TIME].points) {
        point->ratio =
            other == times_of(profile) ? NO_ESTIMATE : paired_ratio(point, point_at(other, point->n));
    }
}

static void add_models(Analysis *analysis, Profile *profile) {
    const Run *run = analysis->run;
    const Series *times = times_of(profile);
    const Series *memory = &profile->of[MEASURE_MEMORY];
    const bool walks_nodes = known_work(profile->solver) == WORK_NODES;
    profile->model = walks_nodes ? search_model(run, times, memory, BOARD_MAX_N) : NO_SEARCH_MODEL;
    profile->fit = fit_series(run, times, &profile->model);
    const Outlook outlook = {run, profile->fault, &profile->fit.growth, walks_nodes ? &profile->model : NULL};
    profile->time_reach = reach_within(&outlook, times, MEASURE_TIME, MAIN_JUDGE->time_limit_ns);
    profile->memory_reach =
        reach_within(&outlook, memory, MEASURE_MEMORY, (double)MAIN_JUDGE->memory_limit_bytes);
    for (int32_t n = profile->model.n_min; n > 0 && n <= PROJECTION_MAX_N && on_main_board(run, profile);
         n++) {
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
