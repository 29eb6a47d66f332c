#include "bench/cli/commands.h"
#include "bench/study/stored_run.h"

static const Option OPTIONS[] = {
    {OPTION_LANG, "lang", "en|ko", "the language of the report and the figures (the run's own)"},
    {0},
};

static bool rebuild_report(const Arguments *arguments, GError **error) {
    return option_lang(arguments, error) &&
           report_again(AT(Text, arguments->operands, 0), option_value(arguments, OPTION_LANG, NULL), error);
}

const Command REPORT_COMMAND = {
    .name = "report",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Rebuild a run's summary, fits, figures and report from its folder alone.",
    .options = OPTIONS,
    .examples = "pipebench report results/latest\npipebench report results/latest --lang ko",
    .run = rebuild_report};
