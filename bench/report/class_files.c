#include "bench/report/class_files.h"

#include "bench/report/phrases.h"

static GString *classes_csv(const Analysis *analysis) {
    static const char *const BASES[] = {
        [BASIS_DEDUCTION] = "deduction", [BASIS_TIME] = "time", [BASIS_INSTRUCTIONS] = "instructions"};
    g_autoptr(GArray) rows = ARRAY_OF(ClassRow);
    FOR_EACH (const FamilyResult, result, analysis->results) {
        const Complexity *complexity = &result->complexity;
        const Complexity *memory = &result->memory.complexity;
        if (!board_is_custom(result->board)) {
            PUSH(ClassRow, rows,
                 {.solver = result->solution->name,
                  .board = result->board,
                  .class = class_name(complexity),
                  .basis = BASES[complexity->basis],
                  .formula = formula_words(&complexity->formula, true),
                  .line = complexity->line != NO_LINE ? complexity->line : UNKNOWN_COUNT,
                  .max_n = complexity->max_n > 0 ? complexity->max_n : UNKNOWN_COUNT,
                  .factor = complexity->factor > 0 ? round(complexity->factor * 1e3) / 1e3 : NAN,
                  .memory_class = result->memory.is_recorded ? class_name(memory) : NULL,
                  .memory_line = memory->line != NO_LINE ? memory->line : UNKNOWN_COUNT});
        }
    }
    return csv_of(&CLASS_SCHEMA, rows);
}

static GString *lines_csv(const Analysis *analysis) {
    g_autoptr(GArray) rows = ARRAY_OF(LineRow);
    FOR_EACH (const FamilyResult, result, analysis->results) {
        if (!result->listing.lines) {
            continue;
        }
        FOR_EACH (const ListedLine, line, result->listing.lines) {
            if (line->counted) {
                PUSH(LineRow, rows,
                     {.solver = result->solution->name,
                      .board = result->board,
                      .line = line->number,
                      .class = class_name(&line->complexity),
                      .share = round(line->share * 1e4) / 1e4});
            }
        }
    }
    return csv_of(&LINE_SCHEMA, rows);
}

bool write_class_files(const RunFolder *folder, const Analysis *analysis, GError **error) {
    return run_folder_put(folder, "classes.csv", classes_csv(analysis), error) &&
           run_folder_put(folder, "lines.csv", lines_csv(analysis), error);
}
