#include "bench/report/data_files.h"

#include "bench/base/template.h"
#include "bench/report/phrases.h"
#include "bench/store/benchmark_json.h"

static SummaryRow summary_row(const Analysis *analysis, const FamilyResult *result, const Point *point) {
    const Run *run = analysis->run;
    const Estimate ratio = paired_ratio(
        point, point_at(series_of(analysis, run->settings.baseline, point->board, MEASURE_TIME), point->n));
    const BoardFacts *facts = run_board_facts(run, point->board, point->n);
    const int64_t works[] = {[WORK_CELLS] = (int64_t)point->n * point->n,
                             [WORK_NODES] = is_measured(point) || !facts ? count_or_unknown(point->work)
                                                                         : facts->nodes_median,
                             [WORK_UNKNOWN] = UNKNOWN_COUNT};
    return (SummaryRow){point->solution->name,
                        point->solution->kind,
                        point->board,
                        point->n,
                        point->status,
                        point->samples,
                        point->value.value,
                        point->value.low,
                        point->value.high,
                        run->settings.baseline,
                        ratio.value,
                        ratio.low,
                        ratio.high,
                        works[known_work(point->solution)],
                        count_or_unknown(value_at(result, MEASURE_MEMORY, point->n)),
                        point->over_limit};
}

static FitRow fit_row(const FamilyResult *result) {
    const Fit *fit = &result->fit;
    const Growth *growth = &fit->growth;
    const Point *largest = largest_measured(times_of(result));
    return (FitRow){result->solution->name,
                    result->board,
                    growth->model,
                    growth->value.value,
                    growth->value.low,
                    growth->value.high,
                    growth->coefficient,
                    growth->n_min > 0 ? growth->n_min : UNKNOWN_COUNT,
                    growth->n_max > 0 ? growth->n_max : UNKNOWN_COUNT,
                    fit->by_nodes ? "nodes" : "time",
                    growth->lower_half,
                    growth->upper_half,
                    fit->node_factor,
                    fit->limit_factor,
                    fit->by_nodes ? NAN : growth->floor,
                    growth->doubt == DOUBT_NONE
                        ? NULL
                        : SAY(DOUBT_CODES[growth->doubt], "n", text_format("%d", largest ? largest->n : 0))};
}

ClaimRow claim_row(const Claim *claim) {
    static const char *const SCOPES[] = {"any", "build", "machine"};
    const Value *value = &claim->value;
    ClaimRow row = {claim->key, SCOPES[claim->scope], NULL, NAN, NAN, claim->unit};
    if (!claim->unit || !value_words(value, BARE)) {
        return row;
    }
    if (value->kind == VALUE_ESTIMATE) {
        row.value = text_format("%.10g", value->estimate.value);
        row.low = g_ascii_strtod(text_format("%.10g", value->estimate.low), NULL);
        row.high = g_ascii_strtod(text_format("%.10g", value->estimate.high), NULL);
    } else {
        row.value = value->kind == VALUE_CLASS ? class_name(value->complexity)
                                               : text_format("%" G_GINT64_FORMAT, value->whole);
    }
    return row;
}

static bool write_classes_and_claims(const RunFolder *folder, const Findings *findings, GError **error) {
    static const char *const BASES[] = {NULL, "deduction", "time", "instructions"};
    g_autoptr(GArray) classes = ARRAY_OF(ClassRow);
    g_autoptr(GArray) claims = ARRAY_OF(ClaimRow);
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        const Complexity *complexity = &result->complexity;
        PUSH_IF(!board_is_custom(result->board), ClassRow, classes,
                {result->solution->name, result->board, class_name(complexity), BASES[complexity->basis],
                 formula_words(&complexity->formula, true)});
    }
    FOR_EACH (const Claim, claim, findings->claims) {
        const ClaimRow row = claim_row(claim);
        PUSH_IF(row.value, ClaimRow, claims, row);
    }
    return run_folder_put(folder, "classes.csv", csv_of(&CLASS_SCHEMA, classes), error) &&
           run_folder_put(folder, "claims.csv", csv_of(&CLAIM_SCHEMA, claims), error);
}

bool write_data_files(const RunFolder *folder, const Findings *findings, GError **error) {
    const Analysis *analysis = findings->analysis;
    g_autoptr(GArray) summary = ARRAY_OF(SummaryRow);
    g_autoptr(GArray) fits = ARRAY_OF(FitRow);
    FOR_EACH (const FamilyResult, result, analysis->results) {
        FOR_EACH (const Point, point, times_of(result)->points) {
            PUSH(SummaryRow, summary, summary_row(analysis, result, point));
        }
        PUSH_IF(times_of(result)->points->len > 0, FitRow, fits, fit_row(result));
    }
    return run_folder_put(folder, "summary.csv", csv_of(&SUMMARY_SCHEMA, summary), error) &&
           run_folder_put(folder, "fits.csv", csv_of(&FIT_SCHEMA, fits), error) &&
           run_folder_put(folder, "projections.csv", csv_of(&PROJECTION_SCHEMA, analysis->projections),
                          error) &&
           write_classes_and_claims(folder, findings, error) &&
           run_folder_put(folder, "benchmark.json", benchmark_json(analysis->run), error);
}
