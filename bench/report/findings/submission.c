#include "bench/report/findings/submission.h"

#include "bench/base/files.h"
#include "bench/base/public_paths.h"
#include "bench/base/template.h"
#include "bench/report/advice/advice.h"
#include "bench/report/excerpt.h"
#include "bench/report/findings/program.h"
#include "bench/report/findings/verdicts.h"
#include "bench/store/folder.h"

#include <string.h>

enum { SHOWN_ERROR_CHARACTERS = 80 };

/* The first error that a compiler's output names, or else its first line. */
static Text first_error(const char *output) {
    g_autoptr(GRegex) pattern = g_regex_new("\\berror(?:\\[\\w+\\])?: \\K.*|^\\w+Error: .*",
                                            G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *line = g_regex_match(pattern, output, 0, &match)
                                ? g_match_info_fetch(match, 0)
                                : g_strndup(output, strcspn(output, "\n"));
    return text_excerpt(line, strlen(line), SHOWN_ERROR_CHARACTERS);
}

/* The message without the file's name, with which it begins. */
static Text build_message(const Judged *judged) {
    const char *message = judged->build_error->message;
    const Text prefix = text_format("%s: ", submission_of(judged->run)->file);
    const char *rest = g_str_has_prefix(message, prefix) ? message + strlen(prefix) : message;
    /* A compiler quotes the source, which must stay as it is. */
    return has_error(judged, ERROR_COMPILATION) ? text_of(rest) : with_paths_hidden(rest);
}

/* compile.h has the form of the message. The reader's language changes while verdicts.csv is written. */
static Text compiler_output(const Judged *judged) {
    const Text message = build_message(judged);
    const char *colon = strchr(message, ':');
    const char *output = strchr(message, '\n') + 1;
    const int length = (int)(output - colon) - (int)strlen(": \n");
    return length > 0
               ? SAY("build_refusal", "english", output, "translated", text_format("%.*s", length, colon + 2))
               : output;
}

static const char *const LACK_CODES[] = {[LACK_EMPTY] = "lack_empty",
                                         [LACK_OTHER_FILES] = "lack_other_files",
                                         [LACK_BROKEN_LINK] = "lack_broken_link",
                                         [LACK_CIRCULAR_LINK] = "lack_circular_link",
                                         [LACK_OUTWARD_LINK] = "lack_outward_link",
                                         [LACK_ARCHIVE] = "lack_archive",
                                         [LACK_UNKNOWN_LANGUAGE] = "lack_unknown_language",
                                         [LACK_EXTRA_EXTENSION] = "lack_extra_extension"};

static void add_why_not_judged(Findings *findings, const Judged *judged) {
    const Submission *submission = judged->submission;
    const bool is_machine_fault = has_error(judged, ERROR_MACHINE);
    const bool has_no_turn = has_error(judged, ERROR_INTERRUPTED);
    ADD_FACTS(findings, {"no_verdict", FLAG(is_machine_fault || has_no_turn)},
              {"machine_fault", NAME(is_machine_fault ? build_message(judged) : NULL)},
              {"unreached", FLAG(has_no_turn && submission->lack == LACK_NONE)},
              {"lack", CODE(LACK_CODES[submission->lack])},
              {"instead", NAME(submission->instead ? text_quoted(path_as_text(submission->instead)) : NULL)});
}

static void find_build_failure(Findings *findings, const Judged *judged) {
    const Solution *submission = submission_of(judged->run);
    const Language *language = language_of(submission);
    const char *output = has_error(judged, ERROR_COMPILATION) ? compiler_output(judged) : NULL;
    const bool old_toolchain = output && language && toolchain_is_old(language, submission->toolchain);
    FIND(findings, "unbuilt", {"package", NAME(language ? language->package : NULL)},
         {"no_toolchain", FLAG(has_error(judged, ERROR_NO_TOOLCHAIN))},
         {"unreadable", NAME(has_error(judged, ERROR_INPUT) ? build_message(judged) : NULL)},
         {"compile_error", FLAG(output)}, {"first_error", NAME(output ? first_error(output) : NULL)},
         {"compiler_output", NAME(excerpt_of_start(output))},
         {"needed_version", NAME(old_toolchain ? language->oldest_good_version : NULL)},
         {"download", NAME(old_toolchain ? language->download : NULL)});
    add_why_not_judged(findings, judged);
}

static void find_counterexample(Findings *findings, const Judged *judged) {
    const Text name = submission_of(judged->run)->name;
    const Text file = failing_board_file(name);
    const Fault fault = first_fault(judged->run, name);
    const OutputExcerpts outputs =
        excerpts_of_difference(judged->expected_output, judged->printed_output, &fault.cause);
    FIND(findings, "counterexample", {"failing_input", NAME(excerpt_of_start(judged->failing_input))},
         {"expected_output", NAME(outputs.expected)}, {"printed_output", NAME(outputs.printed)},
         {"saved",
          NAME(judged->folder ? path_join(with_paths_hidden(path_as_text(judged->folder)), file) : NULL)});
}

static bool is_too_slow_somewhere(const Run *run) {
    FOR_EACH_JUDGE (judge, &run->problem) {
        if (verdict_in(run, judge).kind == VERDICT_TOO_SLOW) {
            return true;
        }
    }
    return false;
}

void find_about_submission(Findings *findings, const Judged *judged) {
    DECLARE_TOPICS(findings, "submission", "unbuilt", "counterexample", "the_program", "overall_class");
    const Solution *submission = submission_of(judged->run);
    const Language *language = language_of(submission);
    const Language *untried = is_too_slow_somewhere(judged->run) ? judged->untried : NULL;
    FIND(findings, "submission", {"name", NAME(submission->name)},
         {"file", NAME(with_paths_hidden(path_as_text(submission->file)))},
         {"language", NAME(language ? language->name : NULL)}, {"was_retried", FLAG(judged->faster_run)},
         {"untried", NAME(untried ? untried->name : NULL)},
         {"untried_package", NAME(untried ? untried->package : NULL)});
    if (judged->build_error) {
        find_build_failure(findings, judged);
    }
    if (judged->failing_input) {
        find_counterexample(findings, judged);
    }
    if (judged->is_counted) {
        find_about_program(findings);
        find_advice_by_verdicts(findings);
    }
    find_unverified(findings);
}

bool faster_run_adds_something(const Judged *judged, const Judge *judge) {
    const VerdictKind kind = verdict_in(judged->run, judge).kind;
    if (!judged->faster_run || kind == VERDICT_PASSES) {
        return false;
    }
    return kind != VERDICT_WRONG || verdict_in(judged->faster_run, judge).kind != VERDICT_WRONG;
}

void find_submission_verdicts(Findings *findings, const Judged *judged, const Judge *judge) {
    const Run *run = judged->run;
    const bool is_retried = faster_run_adds_something(judged, judge);
    const bool retry_passes = is_retried && verdict_in(judged->faster_run, judge).kind == VERDICT_PASSES;
    find_verdict(findings, run, submission_of(run), judge);
    ADD_FACTS(findings, {"is_retry", FLAG(false)},
              {"is_first_failure", FLAG(judge == first_judge_failed(run, submission_of(run)))},
              {"passes_as", NAME(retry_passes ? submission_of(judged->faster_run)->dialect : NULL)});
    if (is_retried) {
        find_verdict(findings, judged->faster_run, submission_of(judged->faster_run), judge);
        ADD_FACTS(findings, {"is_retry", FLAG(true)}, {"is_first_failure", FLAG(false)},
                  {"passes_as", NAME(NULL)});
    }
}
