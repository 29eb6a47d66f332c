/* Tries each point once, to decide how far each solution goes and how many rounds each point gets.
 * Its own times are not reported. It fixes the plan, since only a fixed plan can be shuffled and resumed. */
#include "bench/measure/ladders/timing.h"
#include "bench/measure/predict.h"
#include "bench/measure/sampling.h"
#include "bench/measure/spread.h"
#include "bench/measure/stages.h"
#include "bench/measure/time_limits.h"

/* A point whose samples cost more than this takes fewer of them, but enough for a 95% interval. */
#define USUAL_SAMPLE_NS (100 * MILLISECOND_NS)
enum { FEWEST_ROUNDS = 6 };

/* A study that adds sizes does so this many times over. */
enum { MOST_REFINEMENTS = 5 };

/* One solution on one family, and what its smaller sizes have shown. */
typedef struct {
    Harness *harness;
    const GArray *typical_rounds; /* Of TypicalRound. */
    Study *study;
    const Runner *runner;
    Text family;
    SearchCost search_cost;
    double bytes_per_cell; /* A table solver needed this much at the size before. */
    int64_t exceeded_at_n; /* It first exceeded a limit at this size. That is 0 if it has not. */
    bool took_over_limit; /* A long search has taken longer than the study's limit, and so is the last one. */
    TimingLadder ladder;
    GArray *points; /* Of PlanPoint. */
} PilotSeries;

static PlanPoint point_to_try(const PilotSeries *series, int64_t n, const InputList *list) {
    const Run *run = series->harness->run;
    const Work work = series->runner->work;
    const bool is_long_search =
        !series->took_over_limit && may_be_long_search(run, series->study, work, series->family, n);
    PlanPoint point = {.solver = series->runner->name,
                       .board = series->family,
                       .n = n,
                       .time_limit_ns = pilot_time_limit(run, series->study, work, n, is_long_search),
                       .warm_bytes = UNKNOWN_COUNT,
                       .node_ns = NAN,
                       .level_node_bytes = NAN};
    if (work == WORK_NODES) {
        /* A search is not skipped here, because each of its samples is predicted from its own nodes. */
        point.node_ns = series->search_cost.node_ns;
        point.level_node_bytes = series->search_cost.level_node_bytes;
    } else if (work == WORK_OF_INPUT) {
        const int64_t cells = list->inputs->len > 0 ? AT(Input, list->inputs, 0).cells : 0;
        point.warm_bytes = (int64_t)(series->bytes_per_cell * (double)cells);
        if (series->exceeded_at_n > 0) {
            point.outcome = STATUS_SKIPPED;
            point.cause = (Cause){.code = CAUSE_EXCEEDED_BEFORE, .count = series->exceeded_at_n};
        }
    }
    return point;
}

/* The point gets one row in samples.csv, and is not run again. */
static void plan_failed_point(PlanPoint *point, const Sample *trial) {
    const bool ran = trial->status != STATUS_SKIPPED && trial->status != STATUS_NO_BOARD;
    point->outcome = trial->status;
    point->cause = trial->cause;
    point->cause.in_pilot = ran;
    point->rounds = PUSH(int32_t, ARRAY_OF(int32_t), trial->round);
    point->sample_ns = 0;
}

static int32_t rounds_for(const PilotSeries *series, const PlanPoint *point, const Sample *trial) {
    const Study *study = series->study;
    const double usual_limit_ns =
        pilot_time_limit(series->harness->run, study, series->runner->work, point->n, false);
    if (trial->cpu_ns > usual_limit_ns) {
        return 1; /* It is a long search, and a second sample would cost as much as all the smaller sizes. */
    }
    const double affordable = study->rounds * USUAL_SAMPLE_NS / point->sample_ns;
    return (int32_t)fmin(fmax(affordable, FEWEST_ROUNDS), study->rounds);
}

static void plan_rounds(const PilotSeries *series, PlanPoint *point, const Sample *trial) {
    /* A lower limit in the pilot only decides which sizes are measured. A round that exceeded it would leave
     * the interval of its point without an upper end. */
    point->time_limit_ns = fmax(point->time_limit_ns, series->study->time_limit_ns);
    const int32_t rounds = rounds_for(series, point, trial);
    point->rounds = spread_rounds(point->board, point->n, rounds, series->harness->run->settings.rounds);
}

static void learn_costs(PilotSeries *series, PlanPoint *point, const Sample *trial, const InputList *list) {
    const Work work = series->runner->work;
    if (work == WORK_OF_INPUT && trial->status == STATUS_OK) {
        point->warm_bytes = trial->memory_bytes;
        series->bytes_per_cell = (double)trial->memory_bytes / (double)trial->work;
    } else if (work == WORK_NODES && trial->status == STATUS_OK) {
        search_cost_learn(&series->search_cost, series->harness->problem, ITEMS(const Input, list->inputs),
                          (Values){.cpu_ns = trial->cpu_ns,
                                   .memory_bytes = trial->memory_bytes,
                                   .stack_bytes = trial->stack_bytes});
    } else if (work == WORK_NODES && trial->status == STATUS_TIMEOUT) {
        const double least_node_ns = point->time_limit_ns / (double)trial->work;
        series->search_cost.node_ns = fmax(series->search_cost.node_ns, least_node_ns);
    }
}

static void decide_whether_to_go_on(PilotSeries *series, const Sample *trial) {
    if (status_is_over_limit(trial->status) && series->exceeded_at_n == 0) {
        series->exceeded_at_n = trial->n;
    }
    if (trial->cpu_ns > series->study->time_limit_ns) {
        series->took_over_limit = true;
    }
    const bool failed = trial->status != STATUS_OK && trial->status != STATUS_NO_BOARD;
    if (series->runner->is_process && failed) {
        series->ladder.last_n = trial->n;
    }
}

static int32_t typical_round(const PilotSeries *series, int64_t n) {
    FOR_EACH (const TypicalRound, typical, series->typical_rounds) {
        if (text_equal(typical->family, series->family) && typical->n == n) {
            return typical->round;
        }
    }
    return 1;
}

static void add_point(PilotSeries *series, const PlanPoint *point, double cpu_ns) {
    PUSH(PlanPoint, series->points, *point);
    const int32_t timed_rounds = point->outcome == STATUS_OK ? (int32_t)point->rounds->len : 0;
    timing_ladder_add(&series->ladder, point->n, cpu_ns, timed_rounds);
}

/* No further size depends on the last long search, and it will get only one sample. Trying it first would
 * double its cost, so it is planned from its predicted time. Returns whether this is that point. */
static bool plan_untried(PilotSeries *series, PlanPoint *point, const InputList *list) {
    const Run *run = series->harness->run;
    const Study *study = series->study;
    if (point->n != study->long_search_n || point->time_limit_ns <= study->time_limit_ns) {
        return false;
    }
    const double predicted_ns = (double)AT(Input, list->inputs, 0).nodes * point->node_ns;
    if (predicted_ns <= pilot_time_limit(run, study, WORK_NODES, point->n, false)) {
        return false;
    }
    point->sample_ns = predicted_ns;
    point->rounds = spread_rounds(point->board, point->n, 1, run->settings.rounds);
    add_point(series, point, NAN);
    return true;
}

static bool try_size(PilotSeries *series, int64_t n, GError **error) {
    Harness *harness = series->harness;
    const int32_t round = typical_round(series, n);
    g_auto(InputList) list = {0};
    if (!harness_inputs(harness, series->family, n, round, series->runner->work == WORK_OF_INPUT, &list,
                        error)) {
        return false;
    }
    PlanPoint point = point_to_try(series, n, &list);
    if (plan_untried(series, &point, &list)) {
        return true;
    }
    const bool expects_timeout = is_timeout_expected(&series->ladder, n, point.time_limit_ns);
    Sample trial = {0};
    if (!take_trial(harness, &point, round, &list, expects_timeout, &trial, error)) {
        return false;
    }
    if (trial.status == STATUS_OK) {
        plan_rounds(series, &point, &trial);
    } else {
        plan_failed_point(&point, &trial);
    }
    learn_costs(series, &point, &trial, &list);
    decide_whether_to_go_on(series, &trial);
    add_point(series, &point, trial.status == STATUS_TIMEOUT ? point.time_limit_ns : trial.cpu_ns);
    return true;
}

/* `sizes` is of int32_t, ascending. */
static bool try_sizes(PilotSeries *series, const GArray *sizes, GError **error) {
    FOR_EACH (const int32_t, n, sizes) {
        if (*n <= series->ladder.last_n && !try_size(series, *n, error)) {
            return false;
        }
    }
    return true;
}

static bool try_planned_sizes(PilotSeries *series, GError **error) {
    const Harness *harness = series->harness;
    if (series->runner->work == WORK_NODES &&
        !search_cost_calibrate(harness->problem, series->runner->timed, harness->run->start.cpu,
                               &series->search_cost, error)) {
        return false;
    }
    g_autoptr(GArray) sizes = study_sizes(harness->run, series->study, series->family);
    return try_sizes(series, sizes, error);
}

static bool is_beside(const PilotSeries *series, const PilotSeries *other) {
    return series->study == other->study && text_equal(series->family, other->family);
}

/* Every solution on the family of `first` takes each new size, so that their times can be compared there. */
static bool refine_family(const PilotSeries *first, GArray *all_series, GError **error) {
    for (int32_t pass = 0; pass < MOST_REFINEMENTS; pass++) {
        g_autoptr(GArray) sizes = ARRAY_OF(int32_t);
        FOR_EACH (const PilotSeries, series, all_series) {
            if (is_beside(series, first)) {
                add_sizes_in_jumps(&series->ladder, sizes);
            }
        }
        FOR_EACH (PilotSeries, series, all_series) {
            if (is_beside(series, first) && !try_sizes(series, sizes, error)) {
                return false;
            }
        }
        FOR_EACH (const int32_t, n, sizes) {
            if (!has_int32(first->study->sizes, *n)) {
                PUSH(int32_t, first->study->sizes, *n);
            }
        }
        g_array_sort(first->study->sizes, compare_int32);
    }
    return true;
}

static bool try_all_series(const Harness *harness, GArray *all_series, GError **error) {
    for (guint i = 0; i < all_series->len; i++) {
        harness->progress("pilot", (double)i / all_series->len);
        if (!try_planned_sizes(&AT(PilotSeries, all_series, i), error)) {
            return false;
        }
    }
    for (guint i = 0; i < all_series->len; i++) {
        const PilotSeries *series = &AT(PilotSeries, all_series, i);
        const bool is_first_of_family = i == 0 || !is_beside(series, series - 1);
        if (series->study->adds_sizes && is_first_of_family && !refine_family(series, all_series, error)) {
            return false;
        }
    }
    return true;
}

static bool survey_inputs(Harness *harness, GArray *typical_rounds, GError **error) {
    const Problem *problem = harness->problem;
    if (!problem->operations->survey(problem, harness->run, typical_rounds, harness->progress, error)) {
        return false;
    }
    static const RawTable SURVEYED[] = {RAW_BOARDS, RAW_VISITS, RAW_OVERFLOWS};
    FOR_EACH_OF (const RawTable, table, SURVEYED, G_N_ELEMENTS(SURVEYED)) {
        if (run_table(harness->run, *table)->len > 0 && !harness_save(harness, *table, error)) {
            return false;
        }
    }
    return true;
}

static int compare_sizes(const void *a, const void *b) {
    return COMPARE(((const PlanPoint *)a)->n, ((const PlanPoint *)b)->n);
}

bool stage_pilot(Harness *harness, GError **error) {
    Run *run = harness->run;
    if (run->plan->len > 0) {
        return true;
    }
    g_autoptr(GArray) typical_rounds = ARRAY_OF(TypicalRound);
    if (!survey_inputs(harness, typical_rounds, error)) {
        return false;
    }
    g_autoptr(GArray) all_series = ARRAY_OF(PilotSeries);
    FOR_EACH (Study, study, run->studies) {
        FOR_EACH (const Text, family, study->boards) {
            FOR_EACH (const Text, solver, study->solvers) {
                PUSH(PilotSeries, all_series,
                     {.harness = harness,
                      .typical_rounds = typical_rounds,
                      .study = study,
                      .runner = harness_runner(harness, *solver),
                      .family = *family,
                      .ladder = timing_ladder_new(study),
                      .points = ARRAY_OF(PlanPoint)});
            }
        }
    }
    const bool tried_all = try_all_series(harness, all_series, error);
    /* The run takes over the points, so that it frees them after an error too. */
    FOR_EACH (PilotSeries, series, all_series) {
        g_array_sort(series->points, compare_sizes);
        g_array_append_vals(run->plan, series->points->data, series->points->len);
        g_array_unref(series->points);
        timing_ladder_clear(&series->ladder);
    }
    return tried_all && harness->recorder.save_plan(harness->recorder.place, run, error);
}
