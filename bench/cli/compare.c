#include "bench/cli/commands.h"
#include "bench/compare/changes/comparison.h"
#include "bench/compare/folders.h"

#include <string.h>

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

static bool compare(const Arguments *arguments, GError **error) {
    CompareChoices choices = {.threshold = DEFAULT_THRESHOLD,
                              .fail_if_worse = option_value(arguments, OPTION_FAIL_IF_WORSE, NULL) != NULL,
                              .out = option_value(arguments, OPTION_OUT, NULL)};
    return option_threshold(arguments, &choices.threshold, error) && option_lang(arguments, error) &&
           compare_folders(arguments->operands, choices, error);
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
