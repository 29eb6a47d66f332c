#include "bench/compare/combine/combination_report.h"

#include "bench/compare/combine/checklist.h"
#include "bench/compare/document.h"
#include "bench/compare/identity.h"
#include "bench/compare/run_figure.h"
#include "bench/report/caveats.h"
#include "bench/report/data_files.h"
#include "bench/report/values.h"

static CombinedRow combined_row(const JointClaim *joint) {
    static const char *const AGREE[] = {[AGREEMENT_CONFIRMED] = "yes", [AGREEMENT_CONTRADICTED] = "no"};
    const ClaimRow row = claim_row(&joint->claim);
    g_autoptr(GArray) numbers = ARRAY_OF(Text);
    g_autoptr(GArray) values = ARRAY_OF(Text);
    Caveats caveats = {0};
    FOR_EACH (const RunValue, value, joint->values) {
        const Caveats own = caveats_of_claim(&value->member->findings, value->claim);
        caveats.disturbed |= own.disturbed;
        caveats.inexact |= own.inexact;
        PUSH(Text, numbers, text_format("%d", value->member->number));
        PUSH(Text, values, claim_row(value->claim).value);
    }
    return (CombinedRow){.claim = row.claim,
                         .scope = row.scope,
                         .value = joint->has_value ? row.value : NULL,
                         .low = row.low,
                         .high = row.high,
                         .unit = row.unit,
                         .runs = joint->values->len,
                         .agree = AGREE[joint->agreement],
                         .run_numbers = text_join(numbers, ";"),
                         .run_values = text_join(values, ";"),
                         .caveat = caveat_codes(caveats)};
}

static GString *claims_csv(const Combination *combination) {
    g_autoptr(GArray) rows = ARRAY_OF(CombinedRow);
    FOR_EACH (const Question, question, combination->questions) {
        FOR_EACH (const JointClaim, joint, question->joints) {
            PUSH(CombinedRow, rows, combined_row(joint));
        }
    }
    return csv_of(&COMBINED_SCHEMA, rows);
}

/* Counts the other runs that have a solution of that name. `all_alike` is cleared if one is another program.
 */
static int32_t count_namesakes(const Combination *combination, const Member *member, const Solution *solution,
                               bool *all_alike) {
    int32_t count = 0;
    FOR_EACH (const Member, other, combination->members) {
        const Solution *namesake = run_solution(&other->run, solution->name);
        if (namesake && other != member && other->copy_of == 0) {
            count++;
            *all_alike = *all_alike && text_equal(source_key(namesake), source_key(solution));
        }
    }
    return count;
}

/* Whether another run has a finding of this name, which is kept apart since the name means something else. */
static bool has_namesake(const Combination *combination, const Question *question) {
    FOR_EACH (const Question, other, combination->questions) {
        if (other != question && text_equal(other->claim->key, question->claim->key)) {
            return true;
        }
    }
    return false;
}

/* Puts what only that run measured, and adds to `ambiguous` its names that stand for several programs. */
static void put_unshared(json_t *item, const Combination *combination, const Member *member,
                         GArray *ambiguous) {
    g_autoptr(GArray) solutions = ARRAY_OF(Text);
    FOR_EACH (const Solution, solution, member->run.solutions) {
        bool all_alike = true;
        if (count_namesakes(combination, member, solution, &all_alike) == 0) {
            PUSH(Text, solutions, solution->name);
        } else if (!all_alike) {
            text_add_once(ambiguous, solution->name);
        }
    }
    int64_t own_findings = 0;
    FOR_EACH (const Question, question, combination->questions) {
        const FamilyResult *about = question->claim->about;
        own_findings += question->match == MATCH_ONE_RUN && question->scope == SCOPE_ANY &&
                        AT(RunValue, question->values, 0).member == member &&
                        !(about && text_index(solutions, about->solution->name) >= 0) &&
                        !has_namesake(combination, question);
    }
    const bool has_any = solutions->len > 0 || own_findings > 0;
    put_flag(item, "unshared", has_any && combination->runs > 1 && member->copy_of == 0);
    put_text(item, "own_solutions", solutions->len > 0 ? text_join(solutions, ", ") : NULL);
    put_value(item, "own_findings", &SIZE(own_findings));
}

static json_t *combination_values(const Combination *combination) {
    const Member *first = &AT(Member, combination->members, 0);
    g_auto(Findings) findings = findings_new(&first->analysis, first->findings.subject);
    find_checklist(&findings, combination);
    find_pooled_times(&findings, combination);
    find_unlike_inputs(&findings, combination->members);
    json_t *values = document_values(&findings, combination->members);
    g_autoptr(GArray) ambiguous = ARRAY_OF(Text);
    for (guint i = 0; i < combination->members->len; i++) {
        put_unshared(json_array_get(json_object_get(values, "runs"), i), combination,
                     &AT(Member, combination->members, i), ambiguous);
    }
    put_text(values, "other_sources", ambiguous->len > 0 ? text_join(ambiguous, ", ") : NULL);
    return values;
}

/* A curve for each run that has this very solution on this very family. */
static RunRow row_of(const Combination *combination, const Member *owner, const FamilyResult *result) {
    const RunRow row = {.curves = ARRAY_OF(RunCurve), .factors = ARRAY_OF(TimeFactor), .with_counts = true};
    FOR_EACH (const Member, member, combination->members) {
        const FamilyResult *match = result_of(&member->analysis, result->solution->name, result->board);
        if (member->copy_of == 0 && match && is_same_family(&owner->run, &member->run, result->board) &&
            text_equal(source_key(match->solution), source_key(result->solution))) {
            const Text label = SAY("run_list", "numbers", text_format("%d", member->number), "several", NULL);
            PUSH(RunCurve, row.curves, {.analysis = &member->analysis, .result = match, .label = label});
        }
    }
    return row;
}

/* Each solution of the first run is drawn on the first family that another run has too. */
static GArray *combination_figures(const Combination *combination) {
    const Member *first = &AT(Member, combination->members, 0);
    g_autoptr(GArray) rows = run_rows_new();
    g_autoptr(GArray) drawn = ARRAY_OF(Text);
    FOR_EACH (const FamilyResult, result, first->analysis.results) {
        PUSH(RunRow, rows, row_of(combination, first, result));
        if (LAST(RunRow, rows).curves->len > 1 && text_index(drawn, result->solution->name) < 0) {
            PUSH(Text, drawn, result->solution->name);
        } else {
            g_array_remove_index(rows, rows->len - 1);
        }
    }
    bool partial = false;
    FOR_EACH (const Member, member, combination->members) {
        partial |= member->copy_of == 0 && member->analysis.partial;
    }
    return run_figures("curves", rows, partial);
}

bool combination_write(const RunFolder *folder, const Combination *combination, Text *notice,
                       GError **error) {
    static const char *const BLOCKS[] = {"combination_title",
                                         "combination_headline",
                                         "table_checklist",
                                         "combination_remarks",
                                         "drawn_figures",
                                         "combination_details",
                                         "each_run",
                                         "table_pooled",
                                         NULL};
    g_autoptr(json_t) values = combination_values(combination);
    g_autoptr(GArray) figures = combination_figures(combination);
    return run_folder_put(folder, "claims.csv", claims_csv(combination), error) &&
           document_write(folder, BLOCKS, values, figures, notice, error);
}

GString *combination_summary(const Combination *combination, const char *out) {
    static const char *const BLOCKS[] = {"combination_headline", "table_checklist",     "each_run",
                                         "combination_remarks",  "written_combination", NULL};
    g_autoptr(json_t) values = combination_values(combination);
    put_text(values, "out", out);
    return document_for_terminal(BLOCKS, values);
}
