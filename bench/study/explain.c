#include "bench/study/explain.h"

#include "bench/base/console.h"
#include "bench/process/signals.h"
#include "bench/report/class_files.h"
#include "bench/report/explanation.h"
#include "bench/report/findings/program.h"
#include "bench/study/assessment.h"
#include "bench/study/largest_inputs.h"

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

static bool write_files(const RunFolder *folder, const Analysis *analysis, const GString *text,
                        GError **error) {
    const Run *run = analysis->run;
    return run_folder_put(folder, "explanation.txt", g_string_new(text->str), error) &&
           write_class_files(folder, analysis, error) &&
           run_folder_put(folder, PROFILES_FILE, profiles_to_json(run->profiles, run->sources), error);
}

bool explain_program(const ExplainRequest *request, GError **error) {
    Submission submission = {0};
    if (!find_submission(request->file, &submission, error)) {
        return false;
    }
    signals_install();
    g_autoptr(Problem) problem = problem_open(&request->problem, error);
    g_auto(RunFolder) folder = RUN_FOLDER_CLOSED;
    if (!problem || (request->out && !run_folder_create(request->out, &folder, error))) {
        return false;
    }
    use_vocabulary_of(subject_of(&problem->facts));

    g_auto(Assessment) assessment = {0};
    if (!assessment_build(&assessment, problem, &submission, dialect_for(request->language, submission.file),
                          show_progress_on_terminal, error)) {
        return false;
    }
    g_autoptr(GArray) largest = ARRAY_OF(LargestInput);
    /* The inputs that a problem has ready can be harder than the counted ones. No further ones are made. */
    if (!assessment_check(&assessment, error) || !assessment_measure_class(&assessment, error) ||
        !time_largest_inputs(&assessment, largest, error)) {
        return false;
    }
    g_auto(Analysis) analysis = analyze(&assessment.run);
    g_auto(Findings) findings = findings_new(&analysis, subject_of(&problem->facts));
    find_about_program(&findings);
    /* A generator comes with no time limit. */
    find_largest_inputs(&findings, largest, !request->problem.from_options);
    g_autoptr(GString) text = explanation_text(&findings);
    print_result(g_string_new(text->str));
    return !request->out || write_files(&folder, &analysis, text, error);
}
