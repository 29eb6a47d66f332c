#include "bench/study/study.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/measure/counters/callgrind.h"
#include "bench/measure/machine.h"
#include "bench/measure/stages.h"
#include "bench/measure/timer.h"
#include "bench/model/verdicts.h"
#include "bench/problem/kept_files.h"
#include "bench/process/signals.h"
#include "bench/study/dry_run.h"
#include "bench/study/settings.h"
#include "bench/study/stored_run.h"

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

bool report_measured_run(const RunFolder *folder, GError **error) {
    /* Reporting from what is on disk makes this report the same as any later one. */
    g_auto(Run) stored = {0};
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

static void record_circumstances(const StudyRequest *request, Run *run) {
    run->start = start_now(g_array_ref(request->command_line));
    run->start.valgrind = run->settings.counts ? valgrind_version() : NULL;
    run->start.lang = text_of(request->lang);
    run->machine = this_machine();
    run->build = this_build();
}

static bool create_empty_folder(const char *out, RunFolder *folder, GError **error) {
    if (out) {
        return run_folder_create(out, folder, error);
    }
    const char *results = g_getenv("PIPEBENCH_RESULTS");
    return run_folder_create_dated(results && *results ? results : "results", folder, error);
}

/* The folder gets all that `resume` needs: the problem's files, the user's inputs, and last of all run.json.
 */
static bool fill_folder(const Problem *problem, const Run *run, const RunFolder *folder, GError **error) {
    if (!copy_kept_files(problem->folder, problem->kept_files, folder, problem->facts.name, error)) {
        return false;
    }
    FOR_EACH (const Input, input, problem->own_inputs) {
        GString *text = input_text(problem, input);
        if (!run_folder_put(folder, custom_board_file(input->name), text, error)) {
            return false;
        }
    }
    return run_folder_save_run(folder, run, error);
}

bool run_study(const StudyRequest *request, GError **error) {
    signals_install();
    g_autoptr(Problem) problem = problem_open(&request->problem, error);
    if (!problem) {
        return false;
    }
    use_vocabulary_of(subject_of(&problem->facts));
    g_auto(Run) run = run_new(&problem->facts);
    if (!settle_run(problem, &request->choices, &run, error) ||
        !problem->operations->prepare_study(problem, &run, error)) {
        return false;
    }
    record_circumstances(request, &run);

    g_auto(RunFolder) folder = RUN_FOLDER_CLOSED;
    g_auto(Harness) harness = harness_new(problem, &run, folder_recorder(&folder), show_progress);
    if (!harness_prepare(&harness, error)) {
        return false;
    }
    FOR_EACH (const Text, message, harness.left_out) {
        print_notice(*message);
    }
    if (!problem->operations->prepare_checks(problem, run.solutions, show_progress, error)) {
        return false;
    }
    if (request->dry_run) {
        return (!request->out || run_folder_could_be_created(request->out, error)) &&
               print_dry_run(&harness, error);
    }
    return harness_unhash_written_files(&harness, error) &&
           create_empty_folder(request->out, &folder, error) && fill_folder(problem, &run, &folder, error) &&
           measure_and_report(&harness, &folder, error);
}
