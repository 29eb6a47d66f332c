/* Tries each point once, to decide how far each solution goes and how many rounds each point gets. */
#include "bench/measure/predict.h"
#include "bench/measure/sampling.h"
#include "bench/measure/spread.h"
#include "bench/measure/stages.h"
#include "bench/process/signals.h"

/* A point whose samples cost more than this takes fewer of them, but enough for a 95% interval. */
#define USUAL_SAMPLE_NS (100 * MILLISECOND_NS)
enum { FEWEST_ROUNDS = 6 };

/* One solution on one family, and what its smaller sizes have shown. */
typedef struct {
    Harness *harness;
    const GArray *typical_rounds; /* Of TypicalRound. */
    const Study *study;
    const Runner *runner;
    Text family;
    SearchCost search_cost;
    double bytes_per_cell; /* A table solver needed this much at the size before. */
    double start_up_ns;    /* This is its time at the first size. */
    double planned_ns;     /* The points so far will take this long, apart from their start-up. */
    int32_t exceeded_at_n; /* It first exceeded a limit at this size. That is 0 if it has not. */
    bool finished;
} PilotSeries;

static PlanPoint point_to_try(const PilotSeries *series, int32_t n) {
    const Work work = series->runner->work;
    PlanPoint point = {.solver = series->runner->name,
                       .board = series->family,
                       .n = n,
                       .time_limit_ns = study_limit_for(series->harness->run, series->study, work, n),
                       .warm_bytes = UNKNOWN_COUNT,
                       .node_ns = NAN,
                       .level_node_bytes = NAN};
    if (work == WORK_NODES) {
        /* A search is not skipped here, because each of its samples is predicted from its own nodes. */
        point.node_ns = series->search_cost.node_ns;
        point.level_node_bytes = series->search_cost.level_node_bytes;
    } else if (work == WORK_CELLS) {
        point.warm_bytes = (int64_t)(series->bytes_per_cell * n * n);
        if (series->exceeded_at_n > 0) {
            point.outcome = STATUS_SKIPPED;
            point.note = text_format("predicted to exceed a limit, as at N=%d", series->exceeded_at_n);
        }
    }
    return point;
}

/* The point gets one row in samples.csv, and is not run again. */
static void plan_failed_point(PlanPoint *point, const Sample *trial) {
    const bool ran = trial->status != STATUS_SKIPPED && trial->status != STATUS_NO_BOARD;
    point->outcome = trial->status;
    point->note = ran ? text_format("in the pilot, %s", trial->note) : trial->note;
    point->rounds = PUSH(int32_t, ARRAY_OF(int32_t), trial->round);
    point->sample_ns = 0;
}

static void plan_rounds(PilotSeries *series, PlanPoint *point, const Sample *trial) {
    const Study *study = series->study;
    /* The pilot's lower limit only decides which sizes are measured. A round that exceeded it would leave the
     * interval of its point without an upper end. */
    point->time_limit_ns = study->time_limit_ns;
    const double affordable_rounds = study->rounds * USUAL_SAMPLE_NS / point->sample_ns;
    const int32_t rounds = (int32_t)fmin(fmax(affordable_rounds, FEWEST_ROUNDS), study->rounds);
    point->rounds = spread_rounds(point->board, point->n, rounds, series->harness->run->settings.rounds);
    /* Start-up is left out of the budget, or a slow runtime would stop before the sizes that show its growth.
     */
    if (series->start_up_ns == 0) {
        series->start_up_ns = trial->cpu_ns;
    }
    series->planned_ns += (rounds + 1) * fmax(trial->cpu_ns - series->start_up_ns, 0);
}

static void learn_costs(PilotSeries *series, PlanPoint *point, const Sample *trial, const InputList *list) {
    const Work work = series->runner->work;
    if (work == WORK_CELLS && trial->status == STATUS_OK) {
        point->warm_bytes = trial->memory_bytes;
        series->bytes_per_cell = (double)trial->memory_bytes / (double)trial->work;
    } else if (work == WORK_NODES && trial->status == STATUS_OK) {
        search_cost_learn(&series->search_cost, series->harness->problem, ITEMS(const Input, list->inputs),
                          (Values){.cpu_ns = trial->cpu_ns, .memory_bytes = trial->memory_bytes});
    } else if (work == WORK_NODES && trial->status == STATUS_TIMEOUT) {
        const double least_node_ns = point->time_limit_ns / (double)trial->work;
        series->search_cost.node_ns = fmax(series->search_cost.node_ns, least_node_ns);
    }
}

static void decide_whether_to_go_on(PilotSeries *series, const Sample *trial) {
    if (status_is_over_limit(trial->status) && series->exceeded_at_n == 0) {
        series->exceeded_at_n = trial->n;
    }
    const bool failed = trial->status != STATUS_OK && trial->status != STATUS_NO_BOARD;
    const double budget_ns = series->study->budget_ns / series->study->boards->len;
    series->finished = (series->runner->is_process && failed) || series->planned_ns > budget_ns;
}

static int32_t typical_round(const PilotSeries *series, int32_t n) {
    FOR_EACH (const TypicalRound, typical, series->typical_rounds) {
        if (typical->family == series->family && typical->n == n) {
            return typical->round;
        }
    }
    return 1;
}

static bool try_size(PilotSeries *series, int32_t n, GError **error) {
    Harness *harness = series->harness;
    const int32_t round = typical_round(series, n);
    g_auto(InputList) list = {0};
    if (!harness_inputs(harness, series->family, n, round, series->runner->work == WORK_CELLS, &list,
                        error)) {
        return false;
    }
    PlanPoint point = point_to_try(series, n);
    Sample trial = {0};
    /* If pipebench was suspended meanwhile, the clock has counted that as the point's cost. */
    int32_t continuations_before = 0;
    do {
        continuations_before = continuation_count();
        const double start_ns = monotonic_ns();
        if (!take_sample(harness, &point, round, &list, &trial, error)) {
            return false;
        }
        point.sample_ns = fmax(monotonic_ns() - start_ns, trial.cpu_ns);
    } while (continuation_count() != continuations_before);

    if (trial.status == STATUS_OK) {
        plan_rounds(series, &point, &trial);
    } else {
        plan_failed_point(&point, &trial);
    }
    learn_costs(series, &point, &trial, &list);
    decide_whether_to_go_on(series, &trial);
    PUSH(PlanPoint, harness->run->plan, point);
    return true;
}

static bool try_sizes(PilotSeries *series, GError **error) {
    const Harness *harness = series->harness;
    if (series->runner->work == WORK_NODES &&
        !search_cost_calibrate(harness->problem, series->runner->timed, harness->run->start.cpu,
                               &series->search_cost, error)) {
        return false;
    }
    g_autoptr(GArray) sizes = study_sizes(harness->run, series->study, series->family);
    for (guint i = 0; i < sizes->len && !series->finished; i++) {
        if (!try_size(series, AT(int32_t, sizes, i), error)) {
            return false;
        }
    }
    return true;
}

static bool survey_inputs(Harness *harness, GArray *typical_rounds, GError **error) {
    const Problem *problem = harness->problem;
    if (!problem->operations->survey) {
        return true;
    }
    return problem->operations->survey(problem, harness->run, typical_rounds, harness->progress, error) &&
           harness_save(harness, RAW_BOARDS, error) && harness_save(harness, RAW_VISITS, error) &&
           harness_save(harness, RAW_OVERFLOWS, error);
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
    FOR_EACH (const Study, study, run->studies) {
        FOR_EACH (const Text, family, study->boards) {
            FOR_EACH (const Text, solver, study->solvers) {
                PUSH(PilotSeries, all_series,
                     {.harness = harness,
                      .typical_rounds = typical_rounds,
                      .study = study,
                      .runner = harness_runner(harness, *solver),
                      .family = *family});
            }
        }
    }
    for (guint i = 0; i < all_series->len; i++) {
        harness->progress("pilot", (double)i / all_series->len);
        if (!try_sizes(&AT(PilotSeries, all_series, i), error)) {
            return false;
        }
    }
    return !harness->folder || run_folder_save_run(harness->folder, run, error);
}
