#include "bench/cli/console.h"
#include "bench/cli/study.h"
#include "bench/measure/predict.h"
#include "bench/measure/timer.h"
#include "bench/report/table.h"

/* Drops the sizes from the first one at which the search is predicted to exceed a limit in round 1. */
static bool keep_feasible(const Harness *harness, const Study *study, const Runner *search, Text family,
                          GArray *sizes, GError **error) {
    SearchCost cost;
    if (!search_cost_calibrate(harness->problem, search->timed, harness->run->start.cpu, &cost, error)) {
        return false;
    }
    for (guint i = 0; i < sizes->len; i++) {
        const int32_t n = AT(int32_t, sizes, i);
        g_auto(InputList) list = {0};
        if (!harness_inputs(harness, family, n, 1, false, &list, error)) {
            return false;
        }
        const Limits limits = harness_limits(harness, study_limit_for(harness->run, study, WORK_NODES, n));
        const Job job = job_on(harness->problem, ITEMS(const Input, list.inputs), limits);
        if (list.inputs->len > 0 && search_predict(&cost, &job).reason_to_skip) {
            g_array_set_size(sizes, i);
        }
    }
    return true;
}

static Text describe_limits(const Run *run, const Study *study, Work work) {
    const Text limit = format_exact_duration(study->time_limit_ns);
    const double beyond_ns = study_limit_for(run, study, work, run->problem.max_n);
    return beyond_ns == study->time_limit_ns
               ? limit
               : text_format("%s; %s beyond N=%d", limit, format_exact_duration(beyond_ns),
                             main_judge(&run->problem)->max_n);
}

bool print_dry_run(const Harness *harness, GError **error) {
    timer_prepare();
    g_auto(Table) table = table_new("lllrrl");
    TABLE_ADD(&table, "study", "solver", "board", "rounds", "limit", "sizes");
    uint64_t samples = 0;
    FOR_EACH (const Study, study, harness->run->studies) {
        FOR_EACH (const Text, solver, study->solvers) {
            FOR_EACH (const Text, board, study->boards) {
                g_autoptr(GArray) sizes = study_sizes(harness->run, study, *board);
                const Runner *runner = harness_runner(harness, *solver);
                if (runner->work == WORK_NODES &&
                    !keep_feasible(harness, study, runner, *board, sizes, error)) {
                    return false;
                }
                TABLE_ADD(&table, study->name, *solver, *board, text_format("%d", study->rounds),
                          describe_limits(harness->run, study, runner->work),
                          sizes->len > 0 ? format_sizes(sizes) : "none: predicted to exceed a limit");
                samples += (uint64_t)sizes->len * (uint64_t)study->rounds;
            }
        }
    }
    print_result(g_string_new(text_format(
        "%s\nAbout %s samples. This is an estimate: the pilot decides how far searches and programs go,\n"
        "and gives slow points fewer rounds. Nothing was written.\n",
        table_for_terminal(&table), format_count(samples))));
    return true;
}
