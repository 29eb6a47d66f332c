#include "bench/cli/judging.h"

#include "bench/cli/lists.h"
#include "bench/measure/counters/callgrind.h"
#include "bench/measure/stages.h"
#include "bench/model/analysis.h"
#include "bench/pipes/facts.h"
#include "bench/problem/margin.h"
#include "bench/problem/sizes.h"

enum { TIMING_ROUNDS = 5 };
#define TIMING_BUDGET_NS (3 * SECOND_NS)

/* The caller adds its sizes. */
static GArray *add_timing_study(Run *run, const char *family) {
    const Study study = {.name = text_of(family),
                         .solvers = PUSH(Text, ARRAY_OF(Text), AT(Solution, run->solutions, 0).name),
                         .boards = PUSH(Text, ARRAY_OF(Text), text_of(family)),
                         .sizes = ARRAY_OF(int32_t),
                         .rounds = TIMING_ROUNDS,
                         .time_limit_ns = GRACE_FACTOR * main_judge(&run->problem)->time_limit_ns,
                         .budget_ns = TIMING_BUDGET_NS,
                         .search_limit_ns = NAN};
    PUSH(Study, run->studies, study);
    return study.sizes;
}

/* These are what is timed if counts leave the class open. A search shows itself on small open boards, and
 * a table only on boards so large that its work outweighs the program's start. */
static void plan_timing(Run *run) {
    if (is_pipe_problem(&run->problem)) {
        parse_sizes("3,12..18", add_timing_study(run, "open"), NULL);
        parse_sizes("3,256,512,1024,2048", add_timing_study(run, "barrier"), NULL);
        return;
    }
    FOR_EACH_OF (const InputFamily, family, run->problem.families, run->problem.family_count) {
        g_autoptr(GArray) sizes = round_sizes(run->problem.min_n, run->problem.max_n);
        g_array_append_vals(add_timing_study(run, family->name), sizes->data, sizes->len);
    }
}

bool assessment_build(Assessment *assessment, const Problem *problem, const Submission *submission,
                      Text dialect, ProgressCallback progress, GError **error) {
    Run *run = &assessment->run;
    *run = run_new(&problem->facts);
    run->start.cpu = FREE_CPU;
    run->settings = (Settings){.seed = 1,
                               .rounds = TIMING_ROUNDS,
                               .memory_limit_bytes = main_judge(&problem->facts)->memory_limit_bytes,
                               .counts = true};
    PUSH(Solution, run->solutions,
         {.name = submission->name, .kind = SOLUTION_PROGRAM, .file = submission->file, .dialect = dialect});
    plan_timing(run);
    assessment->harness = harness_new(problem, run, memory_recorder(), progress);
    return harness_prepare(&assessment->harness, error);
}

bool assessment_check(Assessment *assessment, GError **error) {
    return stage_checks(&assessment->harness, error);
}

static bool has_class(const Run *run) {
    g_auto(Analysis) analysis = analyze(run);
    return overall_class(&analysis, ITEMS(const Solution, run->solutions))->kind != CLASS_UNKNOWN;
}

static bool count(Assessment *assessment, GError **error) {
    assessment->run.start.valgrind = valgrind_version();
    return stage_counts(&assessment->harness, error);
}

static bool time_if_unclassed(Assessment *assessment, GError **error) {
    if (has_class(&assessment->run)) {
        return true;
    }
    return stage_pilot(&assessment->harness, error) && stage_rounds(&assessment->harness, error);
}

bool assessment_measure_class(Assessment *assessment, GError **error) {
    return count(assessment, error) && time_if_unclassed(assessment, error);
}

/* Returns the error, or null. */
static void *count_in_thread(void *assessment) {
    GError *error = NULL;
    count(assessment, &error);
    return error;
}

/* Checking and counting fill different tables of the run, and neither reads the other's. */
bool assessment_check_and_class(Assessment *assessment, GError **error) {
    GThread *counting = g_thread_new("counting", count_in_thread, assessment);
    const bool checked = assessment_check(assessment, error);
    g_autoptr(GError) counting_error = g_thread_join(counting);
    if (checked && counting_error) {
        g_propagate_error(error, g_steal_pointer(&counting_error));
        return false;
    }
    return checked && time_if_unclassed(assessment, error);
}

void assessment_clear(Assessment *assessment) {
    if (assessment->run.solutions) {
        harness_clear(&assessment->harness);
        run_clear(&assessment->run);
    }
    *assessment = (Assessment){0};
}
