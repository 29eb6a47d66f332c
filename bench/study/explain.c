#include "bench/study/explain.h"

#include "bench/base/console.h"
#include "bench/process/signals.h"
#include "bench/report/class_files.h"
#include "bench/study/assessment.h"
#include "bench/study/timing.h"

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

/* A search of 17070 gets its sum of nodes, and any other program a forecast. */
static bool time_it(const Assessment *assessment, const Analysis *analysis, TimeForecast *forecast,
                    GArray *sums, GError **error) {
    const Harness *harness = &assessment->harness;
    const Complexity *worst = overall_class(analysis, ITEMS(const Solution, assessment->run.solutions));
    if (worst->follows_nodes && !sum_search(harness, analysis, sums, error)) {
        return false;
    }
    forecast->board = worst->board;
    return sums->len > 0 || forecast_time(harness, worst, forecast, error);
}

/* The forecast is for the largest N of a judge that does not find the program wrong. A generator comes with
 * no time limit. */
static TimeForecast forecast_wanted(const ExplainRequest *request, const Problem *problem, const Run *run) {
    const Judge *judge = main_judge(&problem->facts);
    TimeForecast forecast = {.n = problem->max_n, .time_ns = NAN, .limit_ns = NAN};
    if (problem->facts.judge_count > 1) {
        FOR_EACH_JUDGE (other, &problem->facts) {
            const Verdict verdict = verdict_of(run, AT(Solution, run->solutions, 0).name, other);
            if (other->max_n > judge->max_n && verdict.kind != VERDICT_WRONG) {
                judge = other;
            }
        }
        forecast.n = judge->max_n;
        forecast.judge = judge->name;
    }
    if (!request->problem.generator) {
        forecast.limit_ns = judge->time_limit_ns;
    }
    return forecast;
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
    /* The inputs that a problem has ready can be harder than the counted ones. No further ones are made. */
    if (!assessment_check(&assessment, error) || !assessment_measure_class(&assessment, error)) {
        return false;
    }
    g_auto(Analysis) analysis = analyze(&assessment.run);
    TimeForecast forecast = forecast_wanted(request, problem, &assessment.run);
    g_autoptr(GArray) sums = ARRAY_OF(SearchSum);
    if (!time_it(&assessment, &analysis, &forecast, sums, error)) {
        return false;
    }
    g_autoptr(GString) text = explanation_text(&analysis, &forecast, sums);
    print_result(g_string_new(text->str));
    return !request->out || write_files(&folder, &analysis, text, error);
}
