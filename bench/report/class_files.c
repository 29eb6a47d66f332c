#include "bench/report/class_files.h"

#include "bench/report/phrases.h"

typedef struct {
    Text solver, board, class, basis, formula;
    int64_t line, max_n;
    double factor;
} FamilyClassRow;

static const Field FAMILY_CLASS_FIELDS[] = {
    FIELD(FamilyClassRow, solver, FIELD_TEXT),
    FIELD(FamilyClassRow, board, FIELD_TEXT),
    FIELD(FamilyClassRow, class, FIELD_TEXT),
    FIELD(FamilyClassRow, basis, FIELD_TEXT, .optional = true),
    FIELD(FamilyClassRow, formula, FIELD_TEXT, .optional = true),
    FIELD(FamilyClassRow, line, FIELD_COUNT, .optional = true),
    FIELD(FamilyClassRow, max_n, FIELD_COUNT, .optional = true),
    FIELD(FamilyClassRow, factor, FIELD_REAL, .optional = true),
};
static const Schema FAMILY_CLASS_SCHEMA = SCHEMA(FamilyClassRow, FAMILY_CLASS_FIELDS);

typedef struct {
    Text solver, board;
    int64_t line;
    Text class;
    double share;
} LineRow;

static const Field LINE_FIELDS[] = {
    FIELD(LineRow, solver, FIELD_TEXT), FIELD(LineRow, board, FIELD_TEXT), FIELD(LineRow, line, FIELD_COUNT),
    FIELD(LineRow, class, FIELD_TEXT),  FIELD(LineRow, share, FIELD_REAL),
};
static const Schema LINE_SCHEMA = SCHEMA(LineRow, LINE_FIELDS);

static GString *classes_csv(const Analysis *analysis) {
    static const char *const BASES[] = {
        [BASIS_DEDUCTION] = "deduction", [BASIS_TIME] = "time", [BASIS_INSTRUCTIONS] = "instructions"};
    g_autoptr(GArray) rows = ARRAY_OF(FamilyClassRow);
    FOR_EACH (const FamilyResult, result, analysis->results) {
        const Complexity *complexity = &result->complexity;
        if (!board_is_custom(result->board)) {
            PUSH(FamilyClassRow, rows,
                 {.solver = result->solution->name,
                  .board = result->board,
                  .class = class_name(complexity),
                  .basis = BASES[complexity->basis],
                  .formula = formula_words(&complexity->formula, true),
                  .line = complexity->line != NO_LINE ? complexity->line : UNKNOWN_COUNT,
                  .max_n = complexity->max_n > 0 ? complexity->max_n : UNKNOWN_COUNT,
                  .factor = complexity->factor > 0 ? round(complexity->factor * 1e3) / 1e3 : NAN});
        }
    }
    return csv_of(&FAMILY_CLASS_SCHEMA, rows);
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
