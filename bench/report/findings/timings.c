#include "bench/report/findings/topics.h"

enum { RIVALS_OF_A_SEARCH = 2 };

/* A ratio is cited at these sizes only, so that it does not jump with the last size that a run reached. */
static const int32_t CITED_SIZES[] = {12, 16, 256, 1024, 4096};

static void find_growth(Findings *all, const Profile *profile) {
    const Growth *growth = &profile->fit.growth;
    const bool fitted = growth->model != MODEL_INCONCLUSIVE;
    const Value value = SAMPLED(FORM_NUMBER, growth->value);
    const int32_t digits = MAX(deserved_digits(growth->value), 2);
    FIND(all, "growth", ABOUT(profile), {"power", FLAG(growth->model == MODEL_POWER)}, {"value", value},
         {"n_min", SIZE(fitted ? growth->n_min : 0)}, {"n_max", SIZE(growth->n_max)},
         {"bends", FLAG(profile->fit.bends)},
         {"lower_half", ROUNDED(FORM_NUMBER, growth->lower_half, digits)},
         {"upper_half", ROUNDED(FORM_NUMBER, growth->upper_half, digits)},
         {"node_factor", ROUNDED(FORM_NUMBER, profile->fit.node_factor, 3)});
    if (fitted) {
        claim(all, growth->model == MODEL_POWER ? "exponent" : "factor", profile, "", SCOPE_MACHINE, value,
              "");
    }
}

static void find_ratios(Findings *all, const Profile *profile) {
    const Point *cited = NULL;
    FOR_EACH_OF (const int32_t, n, CITED_SIZES, G_N_ELEMENTS(CITED_SIZES)) {
        const Point *point = measured_at(times_of(profile), *n);
        if (point) {
            claim(all, "time", profile, text_format("/%d", *n), SCOPE_MACHINE,
                  SAMPLED(FORM_TIME, point->value), "ns");
        }
        if (point && !isnan(point->ratio.value)) {
            cited = point;
            claim(all, "ratio", profile, text_format("/%d", *n), SCOPE_MACHINE,
                  SAMPLED(FORM_NUMBER, point->ratio), text_format("x %s", profile->yardstick->name));
        }
    }
    cited = cited ? cited : largest_paired(times_of(profile));
    if (!cited || profile->board != first_board(all->analysis->run)) {
        return;
    }
    const bool faster = cited->ratio.value < 1;
    double least = INFINITY;
    double most = 0;
    int32_t first_n = 0;
    FOR_EACH (const Point, point, times_of(profile)->points) {
        least = fmin(least, faster ? 1 / point->ratio.value : point->ratio.value);
        most = fmax(most, faster ? 1 / point->ratio.value : point->ratio.value);
        first_n = first_n > 0 || isnan(point->ratio.value) ? first_n : point->n;
    }
    FIND(all, "ratio", ABOUT(profile), {"n", SIZE(cited->n)}, {"rival", NAME(profile->yardstick->name)},
         {"faster", FLAG(faster)}, {"tied", FLAG(cited->ratio.low <= 1 && cited->ratio.high >= 1)},
         {"times", SAMPLED(FORM_TIMES, faster ? inverse_of(cited->ratio) : cited->ratio)},
         {"varies", FLAG(most > 1.1 * least)}, {"least", ROUNDED(FORM_NUMBER, least, 2)},
         {"most", ROUNDED(FORM_NUMBER, most, 2)}, {"first_n", SIZE(first_n)},
         {"last_n", SIZE(largest_paired(times_of(profile))->n)});
}

/* The macros of the ratio to the baseline at the largest size that has one. */
static void claim_last_ratio(Findings *all, const Profile *profile) {
    const Series *baseline =
        series_of(all->analysis, all->analysis->run->settings.baseline, profile->board, MEASURE_TIME);
    for (guint i = times_of(profile)->points->len; i > 0 && baseline != times_of(profile); i--) {
        const Point *point = &AT(Point, times_of(profile)->points, i - 1);
        const Estimate ratio = paired_ratio(point, point_at(baseline, point->n));
        if (!isnan(ratio.value)) {
            claim(all, "ratio", profile, "", SCOPE_MACHINE, SAMPLED(FORM_NUMBER, ratio), NULL);
            claim(all, "ratio", profile, "/size", SCOPE_MACHINE, SIZE(point->n), NULL);
            return;
        }
    }
}

static void find_crossovers(Findings *all, const Profile *search) {
    int32_t rivals = 0;
    FOR_EACH (const Profile, rival, all->analysis->profiles) {
        if (rival->board != search->board || known_work(rival->solver) != WORK_CELLS ||
            rivals++ >= RIVALS_OF_A_SEARCH) {
            continue;
        }
        const Crossover crossover = crossover_of(times_of(search), times_of(rival));
        if (crossover.first_n > 0) {
            FIND(all, "crossover", ABOUT(search), {"rival", NAME(rival->solver->name)},
                 {"always_slower", FLAG(crossover.loses_from_n == crossover.first_n)},
                 {"first_n", SIZE(crossover.first_n)}, {"last_n", SIZE(crossover.last_n)},
                 {"last_win", SIZE(crossover.last_win_n)}, {"loses_from", SIZE(crossover.loses_from_n)});
            PUSH(Claim, all->claims,
                 {text_format("slower-from/%s/%s/%s", search->solver->name, rival->solver->name,
                              search->board),
                  SCOPE_MACHINE, SIZE(crossover.loses_from_n), "N", search});
        }
    }
}

static void find_projection(Findings *all, const Profile *profile) {
    const Run *run = all->analysis->run;
    const Series *times = times_of(profile);
    const Projection projection = project(run, times, &profile->model, PROJECTION_MAX_N);
    if (isnan(projection.projected_ns) || measured_at(times, PROJECTION_MAX_N)) {
        return;
    }
    claim(all, "node-ns", profile, "", SCOPE_MACHINE, SAMPLED(FORM_NUMBER, profile->model.node_ns), "ns");
    const Backtest test = backtest(run, times, &profile->of[MEASURE_MEMORY]);
    if (!test.allows_projection) {
        return;
    }
    const Value time = ROUNDED(FORM_TIME, projection.projected_ns, 2);
    const Value memory =
        ROUNDED(FORM_BYTES, projection.projected_bytes > 0 ? projection.projected_bytes : NAN, 2);
    if (profile->board == first_board(run) && !profile->fault.fails_main_judge) {
        FIND(all, "projection", ABOUT(profile), {"n", SIZE(projection.n)}, {"time", time}, {"memory", memory},
             {"nodes", COUNT(projection.work)}, {"node_time", SAMPLED(FORM_TIME, profile->model.node_ns)},
             {"error", ROUNDED(FORM_SHARE, board_is_random(profile->board) ? NAN : test.error, 2)},
             {"tested_n", SIZE(test.tested_n)}, {"known_n", SIZE(test.known_n)});
    }
    claim(all, "projected-time", profile, "", SCOPE_MACHINE, time, "ns");
    claim(all, "projected-memory", profile, "", SCOPE_MACHINE, memory, "bytes");
}

static void find_largest(Findings *all, const Profile *profile) {
    const Point *largest = largest_measured(times_of(profile));
    const Point *shown = largest ? largest : ITEMS(const Point, times_of(profile)->points);
    const Point *stopped =
        largest && largest < &LAST(Point, times_of(profile)->points) && largest[1].status != STATUS_SKIPPED
            ? largest + 1
            : NULL;
    const Point *paired = largest_paired(times_of(profile));
    const BoardFacts *facts = run_board_facts(all->analysis->run, profile->board, shown->n);
    FIND(all, board_is_custom(profile->board) ? "custom" : "largest", ABOUT(profile),
         {"complexity", CLASS(&profile->complexity)}, {"n", SIZE(shown->n)},
         {"paths", COUNT(facts ? facts->paths_median : UNKNOWN_COUNT)},
         {"time", SAMPLED(FORM_TIME, shown->value)},
         {"stopped", CODE(stopped ? failure_code(stopped) : NULL)},
         {"stopped_n", SIZE(stopped ? stopped->n : 0)},
         {"failure", CODE(largest ? NULL : failure_code(shown))},
         {"ratio", SAMPLED(FORM_NUMBER, paired ? paired->ratio : NO_ESTIMATE)},
         {"rival", NAME(paired ? profile->yardstick->name : NULL)},
         {"ratio_n", SIZE(paired && paired != largest ? paired->n : 0)});
}

/* Ratios end where the baseline does. */
static void find_lost_baseline(Findings *all) {
    FOR_EACH (const Profile, profile, all->analysis->profiles) {
        const Point *failed = NULL;
        FOR_EACH (const Point, point, times_of(profile)->points) {
            failed = failed || is_measured(point) || point->status == STATUS_NO_BOARD ? failed : point;
        }
        if (failed && profile->solver->name == all->analysis->run->settings.baseline &&
            all->analysis->run->contestants->len > 1) {
            FIND(all, "lost_baseline", ABOUT(profile), {"n", SIZE(failed->n)},
                 {"failure", CODE(failure_code(failed))});
        }
    }
}

void find_timings(Findings *all) {
    const Analysis *analysis = all->analysis;
    FOR_EACH (const Profile, profile, analysis->profiles) {
        const bool on_main = is_studied(analysis->run, profile);
        if (times_of(profile)->points->len > 0 && (on_main || board_is_custom(profile->board))) {
            find_largest(all, profile);
        }
        if (!on_main || !largest_measured(times_of(profile))) {
            continue;
        }
        find_growth(all, profile);
        claim_last_ratio(all, profile);
        find_ratios(all, profile);
        if (known_work(profile->solver) == WORK_NODES) {
            find_crossovers(all, profile);
        }
        find_projection(all, profile);
        FIND(all, "reach", ABOUT(profile), {"in_time", REACH(&profile->time_reach)},
             {"in_memory", REACH(&profile->memory_reach)});
        claim(all, "reach-time", profile, "", SCOPE_MACHINE, REACH(&profile->time_reach), NULL);
        claim(all, "reach-memory", profile, "", SCOPE_MACHINE, REACH(&profile->memory_reach), NULL);
    }
    if (analysis->most_samples > 0 && analysis->run->settings.baseline) {
        find_lost_baseline(all);
    }
    FOR_EACH (const Projection, row, analysis->projections) {
        if (row->n % 4 == 0) {
            FIND(all, "projected", {"solver", NAME(row->solver)}, {"board", BOARD(row->board)},
                 {"n", SIZE(row->n)}, {"nodes", COUNT(row->work)},
                 {"time", ROUNDED(FORM_TIME, row->projected_ns, 2)},
                 {"memory", ROUNDED(FORM_BYTES, row->projected_bytes, 2)},
                 {"stack_only", FLAG(row->projected_bytes == 0)});
        }
    }
}
