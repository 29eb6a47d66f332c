#include "bench/base/console.h"
#include "bench/pipes/commands/commands.h"
#include "bench/pipes/family.h"
#include "bench/pipes/presets.h"
#include "bench/report/table.h"
#include "bench/store/records.h"
#include "solvers/solver.h"

static bool list(const Arguments *arguments G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
    g_auto(Table) solvers = table_new("lll");
    g_auto(Table) families = table_new("ll");
    g_auto(Table) presets = table_new("ll");
    for (const Solver *const *each = all_solvers; *each; each++) {
        const Solver *solver = *each;
        TABLE_ADD(&solvers, text_format("  %s", solver->name), KIND_NAMES[solver->kind],
                  solver->variant ? text_format("%s (here: %s)", solver->summary, solver->variant())
                                  : solver->summary);
    }
    FOR_EACH_OF (const FamilyInfo, family, FAMILIES, FAMILY_COUNT) {
        TABLE_ADD(&families, text_format("  %s", family->name), family->summary);
    }
    for (const Preset *preset = PIPE_PRESETS; preset->name; preset++) {
        TABLE_ADD(&presets, text_format("  %s", preset->name), preset->summary);
    }
    print_result(g_string_new(text_format("Solvers:\n%s\nBoard families:\n%s\nPresets:\n%s",
                                          table_for_terminal(&solvers), table_for_terminal(&families),
                                          table_for_terminal(&presets))));
    return true;
}

const Command LIST_COMMAND = {.name = "list",
                              .summary = "List the solvers, the board families and the presets.",
                              .examples = "pipebench list",
                              .run = list};
