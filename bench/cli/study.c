#include "bench/cli/study.h"

#include "bench/analyze/verdicts.h"
#include "bench/base/files.h"
#include "bench/base/template.h"
#include "bench/cli/console.h"
#include "bench/measure/stages.h"
#include "bench/measure/timer.h"
#include "bench/pipes/facts.h"
#include "bench/pipes/stored_run.h"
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
    if (!template_language(lang ? lang : run->start.lang ? run->start.lang : "en", error)) {
        return false;
    }
    show_progress("writing the report", 0);
    g_auto(Analysis) analysis = analyze(run);
    g_auto(Findings) findings = findings_of(&analysis);
    Text notice = NULL;
    const bool written = report_write(folder, &findings, &notice, error);
    print_result(report_summary(&findings, folder->path));
    GString *warnings = report_warnings(&findings);
    print_diagnostics(warnings->len > 0 ? g_string_prepend(warnings, "\nWarnings:\n") : warnings);
    FOR_EACH (const Text, copy, folder->set_aside) {
        print_notice(text_format("an edited file had to be replaced; your version is kept as %s", *copy));
    }
    if (notice) {
        print_notice(notice);
    }
    return written;
}

/* An outside program's fault is a finding; one of our own solvers' is a failure. */
static bool check_own_solvers(const Run *run, GError **error) {
    g_autoptr(GArray) faulty = ARRAY_OF(Text);
    FOR_EACH (const Solution, solution, run->solutions) {
        if (!is_process(solution) && first_fault(run, solution->name).n > 0) {
            PUSH(Text, faulty, solution->name);
        }
    }
    return faulty->len == 0 ||
           FAIL(error, "%s gave a wrong answer or crashed; the other results stand", text_list(faulty));
}

static bool measure(Harness *harness, GError **error) {
    if (!run_folder_begin_samples(harness->folder, harness->run, error)) {
        return false;
    }
    if (!run_is_partial(harness->run)) {
        return true;
    }
    timer_prepare();
    return stage_checks(harness, error) && stage_counts(harness, error) && stage_pilot(harness, error) &&
           stage_rounds(harness, error);
}

static bool advise_resuming(const RunFolder *folder, const GError *cause, GError **error) {
    return FAIL_AS(cause->code, error, "%s; every finished sample is saved. Go on with: %s resume %s",
                   cause->message, shell_word(g_get_prgname()), shell_word(folder->path));
}

bool measure_and_report(Harness *harness, GError **error) {
    g_autoptr(GError) cause = NULL;
    if (!measure(harness, &cause)) {
        return advise_resuming(harness->folder, cause, error);
    }
    /* Reporting from what is on disk makes this report the same as any later one. */
    g_auto(Run) stored = run_new(pipe_facts());
    g_autoptr(GError) failure = NULL;
    const bool reported = report_stored_run(harness->folder, NULL, &stored, &failure);
    if (!not_interrupted(&cause)) {
        return advise_resuming(harness->folder, cause, error);
    }
    return reported ? check_own_solvers(&stored, error) : FAIL(error, "%s", failure->message);
}
