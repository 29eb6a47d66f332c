#include "bench/study/explain.h"

#include "bench/base/console.h"
#include "bench/problem/margin.h"
#include "bench/process/signals.h"
#include "bench/report/class_files.h"
#include "bench/report/explanation.h"
#include "bench/report/findings/explained.h"
#include "bench/report/judgement.h"
#include "bench/study/assessment.h"
#include "bench/study/largest_inputs.h"

#include <unistd.h>

/* A largest input may run at least this long. What takes longer is projected. */
#define LEAST_RUN_NS (2 * SECOND_NS)
/* These stand in for limits that nobody gave. No run that is timed comes near the first. The second keeps the
 * machine from swapping, and is less on a small one. */
#define UNSTATED_TIME_LIMIT_NS (8 * SECOND_NS)
#define MOST_MEMORY_BYTES (4096 * MIB)

static bool find_submission(Text path, Submission *submission, GError **error) {
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        return FAIL_INPUT(error, "%s is a folder; explain takes one file, and judge takes many",
                          text_quoted(path));
    }
    g_autoptr(GArray) paths = PUSH(Text, ARRAY_OF(Text), path);
    g_autoptr(GArray) taken = ARRAY_OF(Text);
    g_autoptr(GArray) found = submissions_in(paths, taken, error);
    if (found) {
        *submission = AT(Submission, found, 0);
    }
    return found != NULL;
}

static int64_t spare_memory_bytes(void) {
    return MIN(MOST_MEMORY_BYTES, (int64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) / 2);
}

/* A problem that is made from options has only the limits that were given with them. */
static LargestInputs settle_limits(const ExplainRequest *request, Problem *problem) {
    const bool has_own = !request->problem.from_options;
    const LargestInputs largest = {.has_time_limit = has_own || request->time_limit_ns > 0,
                                   .has_memory_limit = has_own || request->memory_limit_bytes > 0,
                                   .has_shapes = problem->counting.probes_shapes};
    ProblemFacts *facts = &problem->facts;
    if (request->time_limit_ns > 0 || !has_own) {
        set_time_limits(facts, largest.has_time_limit ? request->time_limit_ns : UNSTATED_TIME_LIMIT_NS);
    }
    if (request->memory_limit_bytes > 0 || !has_own) {
        set_memory_limits(facts,
                          largest.has_memory_limit ? request->memory_limit_bytes : spare_memory_bytes());
    }
    return largest;
}

/* A run may go well beyond the judge's limits, so that a miss shows its margin. Returns its time limit. */
static double widen_limits_of_runs(Assessment *assessment, const LargestInputs *largest) {
    Run *run = &assessment->run;
    const Judge *judge = main_judge(&run->problem);
    const int64_t allowed_bytes = memory_limit_for(judge, assessment->harness.runners[0].language);
    run->settings.memory_limit_bytes =
        MAX(spare_memory_bytes(), largest->has_memory_limit ? allowed_bytes : 0);
    const double limit_ns =
        fmax(LEAST_RUN_NS, largest->has_time_limit ? GRACE_FACTOR * judge->time_limit_ns : 0);
    FOR_EACH (Study, study, run->studies) {
        study->time_limit_ns = limit_ns;
    }
    return limit_ns;
}

static bool write_verdicts(const RunFolder *folder, const Submission *submission, Run *run,
                           const LargestInputs *largest, GError **error) {
    const VerdictKind kind = verdict_of(run, submission->name, main_judge(&run->problem)).kind;
    if (kind != VERDICT_WRONG && told_verdict(largest, kind) == VERDICT_NOT_MEASURED) {
        g_array_set_size(run->checks, 0);
    }
    g_autoptr(GArray) submissions = PUSH(Submission, ARRAY_OF(Submission), *submission);
    g_autoptr(GArray) passed_over = ARRAY_OF(Text);
    g_auto(Judgements) all = judgements_new(&(const JudgementsSetting){.problem = &run->problem,
                                                                       .subject = subject_of(&run->problem),
                                                                       .counts = true,
                                                                       .submissions = submissions,
                                                                       .passed_over = passed_over});
    judgements_set(&all, 0, &(const Judged){.submission = submission, .run = run, .is_counted = true});
    return judgements_write_rows(&all, folder, error);
}

/* `folder` has a null path if nothing is to be written. */
static bool report(const Assessment *assessment, const LargestInputs *largest, const RunFolder *folder,
                   GError **error) {
    const Run *run = &assessment->run;
    const Problem *problem = assessment->harness.problem;
    const Runner *runner = &assessment->harness.runners[0];
    const Counterexample *failure = &runner->counterexample;
    g_autoptr(GString) failing = failure->input.contents ? input_text(problem, &failure->input) : NULL;
    g_auto(Analysis) analysis = analyze(run);
    g_auto(Findings) findings = findings_new(&analysis, subject_of(&run->problem));
    find_explanation(&findings, largest, failing ? failing->str : NULL);
    g_autoptr(GString) text = explanation_text(&findings);
    print_result(g_string_new(text->str));
    if (!folder->path) {
        return true;
    }
    return run_folder_put(folder, "explanation.txt", g_steal_pointer(&text), error) &&
           write_class_files(folder, &analysis, error) &&
           run_folder_put(folder, PROFILES_FILE, profiles_to_json(run->profiles, run->sources), error) &&
           (!failing || counterexample_save(failure, problem, runner->name, folder, error));
}

bool explain_program(const ExplainRequest *request, GError **error) {
    Submission submission = {0};
    if (!find_submission(request->file, &submission, error)) {
        return false;
    }
    signals_install();
    g_autoptr(Problem) problem = problem_open_unconfirmed(&request->problem, error);
    g_auto(RunFolder) folder = RUN_FOLDER_CLOSED;
    if (!problem || (request->out && !run_folder_create(request->out, &folder, error))) {
        return false;
    }
    use_vocabulary_of(subject_of(&problem->facts));
    g_autoptr(GArray) inputs = ARRAY_OF(LargestInput);
    LargestInputs largest = settle_limits(request, problem);
    largest.inputs = inputs;

    g_auto(Assessment) assessment = {.own_cores = (int32_t)g_get_num_processors(), .counts_steps = true};
    if (!assessment_build(&assessment, problem, &submission, dialect_for(request->language, submission.file),
                          show_progress_on_terminal, error)) {
        return false;
    }
    const double limit_ns = widen_limits_of_runs(&assessment, &largest);
    const bool has_verdicts = request->out && (largest.has_time_limit || largest.has_memory_limit);
    return assess_on_largest_inputs(&assessment, limit_ns, inputs, error) &&
           problem->operations->confirm(problem, error) && report(&assessment, &largest, &folder, error) &&
           (!has_verdicts || write_verdicts(&folder, &submission, &assessment.run, &largest, error));
}
