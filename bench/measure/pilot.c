#include "bench/measure/predict.h"
#include "bench/measure/sampling.h"
#include "bench/measure/spread.h"
#include "bench/measure/stages.h"
#include "bench/measure/survey.h"
#include "bench/process/signals.h"

/* A point whose samples cost more than this takes fewer of them, but enough for a 95% interval. */
#define SAMPLE_SHARE_NS (100 * MILLISECOND_NS)
enum { FEWEST_ROUNDS = 6 };

/* One solver going up the sizes of one family. */
typedef struct {
    Harness *harness;
    const Study *study;
    const Runner *runner;
    Text board;
    SearchCost cost;
    double bytes_per_cell; /* of a table solver at the size before */
    double start_up_ns, spent_ns;
    int32_t limit_n; /* the size at which it passed a limit, or 0 */
    bool finished;
} Climb;

static PlanPoint point_to_try(const Climb *climb, int32_t n) {
    const Work work = climb->runner->work;
    PlanPoint point = {.solver = climb->runner->name,
                       .board = climb->board,
                       .n = n,
                       .time_limit_ns = study_limit_for(climb->harness->run, climb->study, work, n),
                       .warm_bytes =
                           work == WORK_CELLS ? (int64_t)(climb->bytes_per_cell * n * n) : UNKNOWN_COUNT,
                       .node_ns = work == WORK_NODES ? climb->cost.node_ns : NAN,
                       .level_node_bytes = work == WORK_NODES ? climb->cost.level_node_bytes : NAN};
    /* A search is predicted size by size, from its nodes, which also gives each its own note. */
    if (climb->limit_n > 0 && work == WORK_CELLS) {
        point.outcome = STATUS_SKIPPED;
        point.note = text_format("predicted to pass a limit, as at N=%d", climb->limit_n);
    }
    return point;
}

static void plan_rounds(Climb *climb, PlanPoint *point, const Sample *trial, int32_t round) {
    if (trial->status != STATUS_OK) {
        const bool ran = trial->status != STATUS_SKIPPED && trial->status != STATUS_NO_BOARD;
        point->outcome = trial->status;
        point->note = ran ? text_format("in the pilot, %s", trial->note) : trial->note;
        point->rounds = PUSH(int32_t, ARRAY_OF(int32_t), round);
        point->sample_ns = 0;
        return;
    }
    /* A lower limit only decides which sizes are measured: within one, it would leave intervals open. */
    point->time_limit_ns = climb->study->time_limit_ns;
    const double affordable = climb->study->rounds * SAMPLE_SHARE_NS / point->sample_ns;
    const int32_t count = (int32_t)fmin(fmax(affordable, FEWEST_ROUNDS), climb->study->rounds);
    point->rounds = spread_rounds(point->board, point->n, count, climb->harness->run->settings.rounds);
    /* Start-up is left out, or a slow runtime would end before the sizes that show its growth. */
    climb->start_up_ns = climb->start_up_ns > 0 ? climb->start_up_ns : trial->cpu_ns;
    climb->spent_ns += (count + 1) * fmax(trial->cpu_ns - climb->start_up_ns, 0);
}

static void learn(Climb *climb, PlanPoint *point, const Sample *trial, const Workload *workload) {
    const Work work = climb->runner->work;
    if (status_is_over_limit(trial->status) && climb->limit_n == 0) {
        climb->limit_n = point->n;
    }
    climb->finished =
        (work == WORK_UNKNOWN && trial->status != STATUS_OK && trial->status != STATUS_NO_BOARD) ||
        climb->spent_ns > climb->study->budget_ns / climb->study->boards->len;
    if (trial->status == STATUS_OK && work == WORK_CELLS) {
        point->warm_bytes = trial->memory_bytes;
        climb->bytes_per_cell = (double)trial->memory_bytes / (double)trial->work;
    } else if (trial->status == STATUS_OK && work == WORK_NODES) {
        search_cost_learn(&climb->cost, ITEMS(const Board, workload->list.boards), (uint64_t)trial->work,
                          (Values){.cpu_ns = trial->cpu_ns, .memory_bytes = trial->memory_bytes});
    } else if (work == WORK_NODES && trial->status == STATUS_TIMEOUT) {
        climb->cost.node_ns = fmax(climb->cost.node_ns, point->time_limit_ns / (double)trial->work);
    }
}

static bool try_size(Climb *climb, const Site *site, GError **error) {
    Harness *harness = climb->harness;
    PlanPoint point = point_to_try(climb, site->n);
    g_auto(Workload) workload =
        harness_workload(harness, site->board, site->n, site->typical_round,
                         climb->runner->work == WORK_CELLS ? WHOLE_LIST : FIRST_BOARD);
    Sample trial = {0};
    /* The clock must not count a suspension as the point's cost. */
    for (int32_t continuations = -1; continuations != continuation_count();) {
        continuations = continuation_count();
        const double start_ns = monotonic_ns();
        if (!take_sample(harness, &point, site->typical_round, &workload, &trial, error)) {
            return false;
        }
        point.sample_ns = fmax(monotonic_ns() - start_ns, trial.cpu_ns);
    }
    plan_rounds(climb, &point, &trial, site->typical_round);
    learn(climb, &point, &trial, &workload);
    PUSH(PlanPoint, harness->run->plan, point);
    return true;
}

static bool climb_sizes(Climb *climb, const GArray *sites, GError **error) {
    const Run *run = climb->harness->run;
    if (climb->runner->work == WORK_NODES &&
        !search_cost_calibrate(climb->runner->timed, run->start.cpu, &climb->cost, error)) {
        return false;
    }
    g_autoptr(GArray) sizes = study_sizes(run, climb->study, climb->board);
    FOR_EACH (const int32_t, n, sizes) {
        if (!climb->finished && !try_size(climb, site_at(sites, climb->board, *n), error)) {
            return false;
        }
    }
    return true;
}

bool stage_pilot(Harness *harness, GError **error) {
    Run *run = harness->run;
    if (run->plan->len > 0) {
        return true;
    }
    g_autoptr(GArray) sites = ARRAY_OF(Site);
    if (!survey_boards(harness, sites, error) || !harness_save(harness, RAW_BOARDS, error)) {
        return false;
    }
    g_autoptr(GArray) climbs = ARRAY_OF(Climb);
    FOR_EACH (const Study, study, run->studies) {
        FOR_EACH (const Text, board, study->boards) {
            FOR_EACH (const Text, solver, study->solvers) {
                PUSH(Climb, climbs, {harness, study, harness_runner(harness, *solver), .board = *board});
            }
        }
    }
    for (guint i = 0; i < climbs->len; i++) {
        harness->progress("pilot", (double)i / climbs->len);
        if (!climb_sizes(&AT(Climb, climbs, i), sites, error)) {
            return false;
        }
    }
    return !harness->folder || run_folder_save_run(harness->folder, run, error);
}
