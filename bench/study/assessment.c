#include "bench/study/assessment.h"

#include "bench/measure/counters/callgrind.h"
#include "bench/model/analysis.h"
#include "bench/problem/margin.h"
#include "bench/study/settings.h"

bool assessment_build(Assessment *assessment, const Problem *problem, const Submission *submission,
                      Text dialect, ProgressCallback progress, GError **error) {
    Run *run = &assessment->run;
    *run = run_new(&problem->facts);
    run->start.cpu = FREE_CPU;
    PUSH(Solution, run->solutions,
         {.name = submission->name, .kind = SOLUTION_PROGRAM, .file = submission->file, .dialect = dialect});
    assessment->harness = harness_new(problem, run, memory_recorder(), progress);
    assessment->harness.step_sizes = assessment->counts_steps ? STEPS_AT_LARGEST_SIZE : STEPS_NOWHERE;
    assessment->harness.own_cores = assessment->own_cores;
    Choices choices = USUAL_CHOICES;
    choices.time_limit_ns = GRACE_FACTOR * main_judge(&problem->facts)->time_limit_ns;
    choices.memory_limit_bytes = main_judge(&problem->facts)->memory_limit_bytes;
    return settle_studies(problem, problem->classing_preset, &choices, run, error) &&
           harness_prepare(&assessment->harness, error);
}

bool assessment_check(Assessment *assessment, GError **error) {
    return stage_checks(&assessment->harness, error);
}

static bool has_class(const Run *run) {
    g_auto(Analysis) analysis = analyze(run);
    return overall_class(&analysis, ITEMS(const Solution, run->solutions))->kind != CLASS_UNKNOWN;
}

static bool time_if_unclassed(Assessment *assessment, GError **error) {
    if (has_class(&assessment->run)) {
        return true;
    }
    return stage_pilot(&assessment->harness, error) && stage_rounds(&assessment->harness, error);
}

bool assessment_measure_class_beside(Assessment *assessment, Meanwhile meanwhile, void *context,
                                     GError **error) {
    Run *run = &assessment->run;
    if (never_gets_going(run, AT(Solution, run->solutions, 0).name)) {
        stage_counts_end(&assessment->harness);
        return true;
    }
    run->start.valgrind = valgrind_version();
    return stage_counts_beside(&assessment->harness, meanwhile, context, error) &&
           time_if_unclassed(assessment, error);
}

bool assessment_measure_class(Assessment *assessment, GError **error) {
    return assessment_measure_class_beside(assessment, NULL, NULL, error);
}

void assessment_clear(Assessment *assessment) {
    if (assessment->run.solutions) {
        stage_counts_end(&assessment->harness);
        harness_clear(&assessment->harness);
        run_clear(&assessment->run);
    }
    *assessment = (Assessment){0};
}
