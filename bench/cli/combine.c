#include "bench/cli/commands.h"
#include "bench/compare/folders.h"

static bool combine(const Arguments *arguments, GError **error) {
    const char *out = option_value(arguments, OPTION_OUT, NULL);
    if (!out) {
        return FAIL_INPUT(error, "combine needs --out DIR, a new or empty folder for its report");
    }
    return option_lang(arguments, error) && combine_folders(arguments->operands, out, error);
}

static const Option OPTIONS[] = {
    {OPTION_OUT, "out", "DIR", "a new or empty folder for the report; required"},
    {OPTION_LANG, "lang", "en|ko", "the language of the report and its figures (en)"},
    {0},
};

const Command COMBINE_COMMAND = {
    .name = "combine",
    .operands = "DIR DIR...",
    .min_operands = 2,
    .max_operands = INT32_MAX,
    .summary = "Check whether several runs agree, and write one report on them all.",
    .options = OPTIONS,
    .examples = "pipebench combine results/reference results/latest --out results/both",
    .run = combine};
