#include "bench/base/console.h"
#include "bench/cli/commands.h"
#include "bench/compare/bytecodes.h"
#include "bench/compare/changes/comparison_report.h"
#include "bench/compare/identity.h"
#include "bench/problems.h"
#include "bench/study/stored_run.h"

#include <string.h>
#include <unistd.h>

enum { MAX_THRESHOLD_PERCENT = 1000 };

static bool option_threshold(const Arguments *arguments, double *threshold, GError **error) {
    const char *given = option_value(arguments, OPTION_THRESHOLD, NULL);
    if (!given) {
        return true;
    }
    g_autofree char *number = g_strndup(given, strlen(given) - (g_str_has_suffix(given, "%") ? 1 : 0));
    double percent = 0;
    if (!parse_decimal(number, &percent) || percent < 0 || percent > MAX_THRESHOLD_PERCENT) {
        return FAIL_INPUT(error, "--threshold: %s is not a percentage from 0 to %d, such as 10 or 2.5",
                          text_quoted(given), MAX_THRESHOLD_PERCENT);
    }
    *threshold = percent / 100;
    return true;
}

/* Prints the comparison, and writes it if --out asks for that. */
static bool report(const Arguments *arguments, const Comparison *comparison, GError **error) {
    const char *out = option_value(arguments, OPTION_OUT, NULL);
    g_auto(RunFolder) folder = RUN_FOLDER_CLOSED;
    if (out && !run_folder_create(out, &folder, error)) {
        return false;
    }
    Text notice = NULL;
    const bool written = !out || comparison_write(&folder, comparison, AT(Text, arguments->operands, 0),
                                                  AT(Text, arguments->operands, 1), &notice, error);
    /* A script may want every point, but they would bury the conclusion on a terminal. */
    print_result(comparison_summary(comparison, !isatty(STDOUT_FILENO), folder.path));
    if (notice) {
        print_notice(notice);
    }
    return written;
}

static bool check_not_worse(const Comparison *comparison, GError **error) {
    if (nothing_compared(comparison)) {
        return FAIL_INPUT(error, "--fail-if-worse: the runs have nothing in common to compare");
    }
    return !is_worse(comparison) || FAIL(error, "the second run is worse");
}

static bool compare(const Arguments *arguments, GError **error) {
    const Text first_folder = AT(Text, arguments->operands, 0);
    const Text second_folder = AT(Text, arguments->operands, 1);
    double threshold = DEFAULT_THRESHOLD;
    g_auto(Run) first = {0};
    g_auto(Run) second = {0};
    if (!option_threshold(arguments, &threshold, error) || !option_lang(arguments, error) ||
        !open_stored_run(first_folder, &first, error) || !open_stored_run(second_folder, &second, error) ||
        !check_same_problem(&first, first_folder, &second, second_folder, error)) {
        return false;
    }
    use_vocabulary_of(subject_of(&first.problem));
    add_bytecode_counts(&first);
    add_bytecode_counts(&second);
    g_auto(Analysis) before = analyze(&first);
    g_auto(Analysis) after = analyze(&second);
    g_auto(Comparison) comparison = compare_runs(&before, &after, threshold);
    if (!report(arguments, &comparison, error)) {
        return false;
    }
    return !option_value(arguments, OPTION_FAIL_IF_WORSE, NULL) || check_not_worse(&comparison, error);
}

static const Option OPTIONS[] = {
    {OPTION_FAIL_IF_WORSE, "fail-if-worse", NULL,
     "exit 1 if anything is slower, does more work or newly fails"},
    {OPTION_THRESHOLD, "threshold", "PERCENT", "a smaller change of time or instructions does not count (5)"},
    {OPTION_OUT, "out", "DIR", "also write a report with a chart into this new or empty folder"},
    {OPTION_LANG, "lang", "en|ko", "the language of the output (en)"},
    {0},
};

const Command COMPARE_COMMAND = {.name = "compare",
                                 .operands = "DIR DIR",
                                 .min_operands = 2,
                                 .max_operands = 2,
                                 .summary = "Say what changed from the first run to the second, and why.",
                                 .options = OPTIONS,
                                 .examples = "pipebench compare before after --out changes\n"
                                             "pipebench compare before after --fail-if-worse --threshold 10",
                                 .run = compare};
