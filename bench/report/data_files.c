#include "bench/report/data_files.h"

#include "bench/base/template.h"
#include "bench/report/caveats.h"
#include "bench/report/class_files.h"
#include "bench/report/phrases.h"
#include "bench/store/benchmark_json.h"

/* The known work of a point. For a search that was not run, the nodes of the median input stand in. */
static int64_t work_of(const Run *run, const Point *point) {
    if (known_work(point->solution) == WORK_UNKNOWN) {
        return UNKNOWN_COUNT;
    }
    if (is_measured(point)) {
        return count_or_unknown(point->work);
    }
    const BoardFacts *facts = run_board_facts(run, point->board, point->n);
    return facts && known_work(point->solution) == WORK_NODES ? facts->nodes_median
                                                              : count_or_unknown(point->observations[0].work);
}

static SummaryRow summary_row(const Analysis *analysis, const FamilyResult *result, const Point *point) {
    const Run *run = analysis->run;
    const Series *baseline = series_of(analysis, run->settings.baseline, point->board, MEASURE_TIME);
    const Estimate ratio = paired_ratio(point, point_at(baseline, point->n));
    return (SummaryRow){.solver = point->solution->name,
                        .kind = point->solution->kind,
                        .board = point->board,
                        .n = point->n,
                        .status = point->status,
                        .samples = point->samples,
                        .median_ns = point->value.value,
                        .low_ns = point->value.low,
                        .high_ns = point->value.high,
                        .baseline = run->settings.baseline,
                        .ratio = ratio.value,
                        .ratio_low = ratio.low,
                        .ratio_high = ratio.high,
                        .work = work_of(run, point),
                        .memory_bytes = count_or_unknown(value_at(result, MEASURE_MEMORY, point->n)),
                        .over_limit = point->over_limit};
}

static Text fit_note(const FamilyResult *result) {
    const Doubt doubt = result->fit.growth.doubt;
    if (doubt == DOUBT_NONE) {
        return NULL;
    }
    const Point *largest = largest_measured(times_of(result));
    return SAY(DOUBT_CODES[doubt], "n", text_format("%" G_GINT64_FORMAT, largest ? largest->n : 0));
}

static FitRow fit_row(const FamilyResult *result) {
    const Fit *fit = &result->fit;
    const Growth *growth = &fit->growth;
    return (FitRow){.solver = result->solution->name,
                    .board = result->board,
                    .model = growth->model,
                    .value = growth->value.value,
                    .low = growth->value.low,
                    .high = growth->value.high,
                    .coefficient_ns = growth->coefficient,
                    .n_min = growth->n_min > 0 ? growth->n_min : UNKNOWN_COUNT,
                    .n_max = growth->n_max > 0 ? growth->n_max : UNKNOWN_COUNT,
                    .basis = fit->by_nodes ? "nodes" : "time",
                    .lower_half = growth->lower_half,
                    .upper_half = growth->upper_half,
                    .node_factor = fit->node_factor,
                    .limit_factor = fit->limit_factor,
                    .floor_ns = fit->by_nodes || growth->model == MODEL_INCONCLUSIVE ? NAN : growth->floor,
                    .note = fit_note(result)};
}

/* The digits after these depend on the mathematics library. */
static Text ten_digits(double number) {
    return text_format("%.10g", number);
}

ClaimRow claim_row(const Claim *claim) {
    static const char *const SCOPES[] = {
        [SCOPE_ANY] = "any", [SCOPE_BUILD] = "build", [SCOPE_MACHINE] = "machine"};
    const Value *value = &claim->value;
    ClaimRow row = {
        .claim = claim->key, .scope = SCOPES[claim->scope], .low = NAN, .high = NAN, .unit = claim->unit};
    if (!claim->unit || !value_words(value, BARE)) {
        return row;
    }
    if (value->kind == VALUE_ESTIMATE) {
        row.value = ten_digits(value->estimate.value);
        row.low = g_ascii_strtod(ten_digits(value->estimate.low), NULL);
        row.high = g_ascii_strtod(ten_digits(value->estimate.high), NULL);
    } else if (value->kind == VALUE_CLASS) {
        row.value = class_name(value->complexity);
    } else {
        row.value = text_format("%" G_GINT64_FORMAT, value->whole);
    }
    return row;
}

static Text caveat_of_row(const Findings *findings, Text solver, int64_t n) {
    const Analysis *analysis = findings->analysis;
    return caveat_codes(
        caveats_of(findings->subject, analysis, run_solution(analysis->run, solver), n, true));
}

static GString *summary_csv(const Findings *findings) {
    const Analysis *analysis = findings->analysis;
    g_autoptr(GArray) rows = ARRAY_OF(SummaryRow);
    FOR_EACH (const FamilyResult, result, analysis->results) {
        FOR_EACH (const Point, point, times_of(result)->points) {
            SummaryRow row = summary_row(analysis, result, point);
            row.caveat = caveat_of_row(findings, row.solver, row.n);
            PUSH(SummaryRow, rows, row);
        }
    }
    return csv_of(&SUMMARY_SCHEMA, rows);
}

static GString *fits_csv(const Findings *findings) {
    g_autoptr(GArray) rows = ARRAY_OF(FitRow);
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        if (times_of(result)->points->len > 0) {
            FitRow row = fit_row(result);
            row.caveat = caveat_of_row(findings, row.solver, row.n_max);
            PUSH(FitRow, rows, row);
        }
    }
    return csv_of(&FIT_SCHEMA, rows);
}

static GString *projections_csv(const Findings *findings) {
    g_autoptr(GArray) rows = g_array_copy(findings->analysis->projections);
    FOR_EACH (Projection, row, rows) {
        row->caveat = caveat_of_row(findings, row->solver, row->n);
    }
    return csv_of(&PROJECTION_SCHEMA, rows);
}

static GString *claims_csv(const Findings *findings) {
    g_autoptr(GArray) rows = ARRAY_OF(ClaimRow);
    FOR_EACH (const Claim, claim, findings->claims) {
        ClaimRow row = claim_row(claim);
        if (row.value) {
            row.caveat = caveat_codes(caveats_of_claim(findings, claim));
            PUSH(ClaimRow, rows, row);
        }
    }
    return csv_of(&CLAIM_SCHEMA, rows);
}

bool write_data_files(const RunFolder *folder, const Findings *findings, GError **error) {
    const Analysis *analysis = findings->analysis;
    const Text caveat = caveat_codes((Caveats){.disturbed = is_disturbed(&analysis->steadiness)});
    return run_folder_put(folder, "summary.csv", summary_csv(findings), error) &&
           run_folder_put(folder, "fits.csv", fits_csv(findings), error) &&
           run_folder_put(folder, "projections.csv", projections_csv(findings), error) &&
           write_class_files(folder, analysis, error) &&
           run_folder_put(folder, "claims.csv", claims_csv(findings), error) &&
           run_folder_put(folder, "benchmark.json", benchmark_json(analysis->run, caveat), error);
}
