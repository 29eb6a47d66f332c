#include "bench/cli/commands.h"
#include "bench/cli/console.h"
#include "bench/cli/study.h"
#include "bench/pipes/facts.h"
#include "bench/report/report.h"

#include <unistd.h>

static bool compare(const Arguments *arguments, GError **error) {
    g_auto(Run) first = run_new(pipe_facts());
    g_auto(Run) second = run_new(pipe_facts());
    if (!load_run_with_notices(AT(Text, arguments->operands, 0), &first, error) ||
        !load_run_with_notices(AT(Text, arguments->operands, 1), &second, error)) {
        return false;
    }
    g_auto(Analysis) before = analyze(&first);
    g_auto(Analysis) after = analyze(&second);
    g_auto(Comparison) comparison = compare_runs(&before, &after);
    print_result(report_comparison(&comparison, isatty(STDOUT_FILENO) ? CHANGES_ONLY : EVERY_POINT));
    if (!option_value(arguments, OPTION_FAIL_IF_WORSE, NULL)) {
        return true;
    }
    if (nothing_compared(&comparison)) {
        return FAIL_INPUT(error, "--fail-if-worse: the runs have nothing in common to compare");
    }
    return !is_worse(&comparison) || FAIL(error, "the second run is worse");
}

static const Option OPTIONS[] = {
    {OPTION_FAIL_IF_WORSE, "fail-if-worse", NULL,
     "exit 1 if anything is slower, does more work or newly fails"},
    {0},
};

const Command COMPARE_COMMAND = {.name = "compare",
                                 .operands = "DIR DIR",
                                 .min_operands = 2,
                                 .max_operands = 2,
                                 .summary = "Say what changed from the first run to the second.",
                                 .options = OPTIONS,
                                 .examples = "pipebench compare results/reference results/latest\n"
                                             "pipebench compare before after --fail-if-worse",
                                 .run = compare};
