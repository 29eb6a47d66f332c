#include "bench/study/dry_run.h"

#include "bench/base/console.h"
#include "bench/base/template.h"
#include "bench/measure/predict.h"
#include "bench/measure/time_limits.h"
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
        const bool is_long_search = may_be_long_search(harness->run, study, WORK_NODES, family, n);
        const double limit_ns = pilot_time_limit(harness->run, study, WORK_NODES, n, is_long_search);
        const Job job =
            job_on(harness->problem, ITEMS(const Input, list.inputs), harness_limits(harness, limit_ns));
        if (list.inputs->len > 0 && search_predict(&cost, &job).cause.code != CAUSE_NONE) {
            g_array_set_size(sizes, i);
        }
    }
    return true;
}

static Text describe_limits(const Run *run, const Study *study, Work work, Text family) {
    const Text limit = format_exact_duration(study->time_limit_ns);
    const double beyond_ns = pilot_time_limit(run, study, work, run->problem.max_n, false);
    if (beyond_ns == study->time_limit_ns) {
        return limit;
    }
    const bool has_long_search = may_be_long_search(run, study, work, family, run->problem.min_n);
    return text_format("%s; %s beyond N=%d", limit, format_exact_duration(beyond_ns),
                       has_long_search ? study->long_search_n : main_judge(&run->problem)->max_n);
}

static bool add_row(const Harness *harness, const Study *study, const Runner *runner, Text family,
                    Table *table, uint64_t *samples, GError **error) {
    g_autoptr(GArray) sizes = study_sizes(harness->run, study, family);
    if (runner->work == WORK_NODES && !keep_feasible(harness, study, runner, family, sizes, error)) {
        return false;
    }
    TABLE_ADD(table, study->name, runner->name, family, text_format("%d", study->rounds),
              describe_limits(harness->run, study, runner->work, family),
              sizes->len > 0 ? format_sizes(sizes) : "none: predicted to exceed a limit");
    *samples += (uint64_t)sizes->len * (uint64_t)study->rounds;
    return true;
}

/* The checks have tried a generator at their own sizes, but --sizes can name others. */
static bool try_inputs(const Harness *harness, const Study *study, GError **error) {
    FOR_EACH (const Text, family, study->boards) {
        g_autoptr(GArray) sizes = study_sizes(harness->run, study, *family);
        FOR_EACH (const int32_t, n, sizes) {
            g_auto(InputList) list = {0};
            if (!harness_inputs(harness, *family, *n, 1, false, &list, error)) {
                return false;
            }
        }
    }
    return true;
}

/* The table is in English, like every message. */
static Text family_heading(void) {
    template_begin_english();
    const Text heading = SAY("input");
    template_end_english();
    return heading;
}

bool print_dry_run(const Harness *harness, GError **error) {
    timer_prepare();
    g_auto(Table) table = table_new("lllrrl");
    TABLE_ADD(&table, "study", "solver", family_heading(), "rounds", "limit", "sizes");
    uint64_t samples = 0;
    FOR_EACH (const Study, study, harness->run->studies) {
        if (!try_inputs(harness, study, error)) {
            return false;
        }
        FOR_EACH (const Text, solver, study->solvers) {
            FOR_EACH (const Text, family, study->boards) {
                if (!add_row(harness, study, harness_runner(harness, *solver), *family, &table, &samples,
                             error)) {
                    return false;
                }
            }
        }
    }
    print_result(g_string_new(text_format(
        "%s\nThese are ready to run, for about %s samples. A run stops each solution where it gets too\n"
        "slow, and gives slow sizes fewer rounds. Nothing was written.\n",
        table_for_terminal(&table), format_count(samples))));
    return true;
}
