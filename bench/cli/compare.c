#include "bench/cli/commands.h"
#include "bench/cli/console.h"
#include "bench/cli/study.h"
#include "bench/report/report.h"

static bool compare(const Arguments *arguments, GError **error) {
    g_auto(Run) first = run_new();
    g_auto(Run) second = run_new();
    if (!load_aloud(AT(Text, arguments->operands, 0), &first, error) ||
        !load_aloud(AT(Text, arguments->operands, 1), &second, error)) {
        return false;
    }
    g_auto(Analysis) before = analyze(&first);
    g_auto(Analysis) after = analyze(&second);
    g_auto(Comparison) comparison = compare_runs(&before, &after);
    print_result(report_comparison(&before, &after, &comparison));
    return true;
}

const Command COMPARE_COMMAND = {.name = "compare",
                                 .operands = "DIR DIR",
                                 .min_operands = 2,
                                 .max_operands = 2,
                                 .summary = "Say what changed from the first run to the second.",
                                 .examples = "pipebench compare results/reference results/latest",
                                 .run = compare};
