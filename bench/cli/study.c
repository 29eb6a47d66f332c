#include "bench/cli/study.h"

#include "bench/base/files.h"
#include "bench/base/template.h"
#include "bench/cli/console.h"
#include "bench/cli/problems.h"
#include "bench/measure/stages.h"
#include "bench/measure/timer.h"
#include "bench/model/verdicts.h"
#include "bench/pipes/facts.h"
#include "bench/pipes/stored_run.h"
#include "bench/problem/folder.h"
#include "bench/process/signals.h"
#include "bench/report/report.h"

bool load_run_with_notices(const char *path, Run *run, GError **error) {
    if (!run_load_complete(path, run, error)) {
        return false;
    }
    if (run->torn) {
        print_notice(text_format("%s: left out its unfinished last line", path_join(path, SAMPLES_FILE)));
    }
    return true;
}

bool report_stored_run(const RunFolder *folder, const char *lang, Run *run, GError **error) {
    if (!load_run_with_notices(folder->path, run, error)) {
        return false;
    }
    const char *own_lang = run->start.lang ? run->start.lang : "en";
    if (!template_language(lang ? lang : own_lang, error)) {
        return false;
    }
    show_progress("writing the report", 0);
    g_auto(Analysis) analysis = analyze(run);
    g_auto(Findings) findings = findings_of(&analysis, subject_of(&analysis.run->problem));
    Text notice = NULL;
    const bool written = report_write(folder, &findings, &notice, error);
    print_result(report_summary(&findings, folder->path));
    print_diagnostics(report_warnings(&findings));
    FOR_EACH (const Text, copy, folder->set_aside) {
        print_notice(text_format("an edited file had to be replaced; your version is kept as %s", *copy));
    }
    if (notice) {
        print_notice(notice);
    }
    return written;
}

/* An outside program's wrong answer is a finding, but that of a built-in solver is a failure of the run. */
static bool check_built_in_solvers(const Run *run, GError **error) {
    g_autoptr(GArray) faulty = ARRAY_OF(Text);
    FOR_EACH (const Solution, solution, run->solutions) {
        if (!is_process(solution) && first_fault(run, solution->name).n > 0) {
            PUSH(Text, faulty, solution->name);
        }
    }
    if (faulty->len > 0) {
        return FAIL(error, "%s gave a wrong answer or crashed; the other results stand", text_list(faulty));
    }
    return true;
}

static bool measure(Harness *harness, const RunFolder *folder, GError **error) {
    if (!run_folder_begin_samples(folder, harness->run, error)) {
        return false;
    }
    harness->counts_misses = true;
    timer_prepare();
    return stage_checks(harness, error) && stage_counts(harness, error) && stage_pilot(harness, error) &&
           stage_rounds(harness, error);
}

static bool advise_resuming(const RunFolder *folder, const GError *cause, GError **error) {
    if (g_error_matches(cause, PIPEBENCH_ERROR, ERROR_INPUT)) {
        /* The fault is in the problem, and the run has kept a copy of that, so resuming would not help. */
        return FAIL_INPUT(error, "%s; every finished sample is saved in %s", cause->message, folder->path);
    }
    const ErrorCode code = cause->domain == PIPEBENCH_ERROR ? (ErrorCode)cause->code : ERROR_FAILED;
    return FAIL_AS(code, error, "%s; every finished sample is saved. Go on with: %s resume %s",
                   cause->message, shell_word(g_get_prgname()), shell_word(folder->path));
}

bool prepare_problem_for(const Run *run, Problem *problem, GError **error) {
    if (!problem->facts.is_users_own) {
        return true;
    }
    /* A family that --boards left out of the timing is not counted either. */
    g_array_unref(problem->worst_case_families);
    problem->worst_case_families = run_boards(run);
    return problem_prepare_checks(problem, run->solutions, show_progress, error);
}

bool report_measured_run(const RunFolder *folder, GError **error) {
    /* Reporting from what is on disk makes this report the same as any later one. */
    g_auto(Run) stored = run_new(pipe_facts());
    g_autoptr(GError) failure = NULL;
    const bool reported = report_stored_run(folder, NULL, &stored, &failure);
    g_autoptr(GError) interruption = NULL;
    if (!not_interrupted(&interruption)) {
        return advise_resuming(folder, interruption, error);
    }
    if (!reported) {
        return FAIL(error, "%s", failure->message);
    }
    return check_built_in_solvers(&stored, error);
}

bool measure_and_report(Harness *harness, const RunFolder *folder, GError **error) {
    g_autoptr(GError) cause = NULL;
    if (!measure(harness, folder, &cause)) {
        return advise_resuming(folder, cause, error);
    }
    return report_measured_run(folder, error);
}
