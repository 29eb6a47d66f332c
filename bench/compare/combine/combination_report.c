#include "bench/compare/combine/combination_report.h"

#include "bench/compare/combine/checklist.h"
#include "bench/compare/combine/combination_figures.h"
#include "bench/compare/combine/run_remarks.h"
#include "bench/compare/combine/run_words.h"
#include "bench/compare/document.h"
#include "bench/report/data_files.h"

static CombinedRow combined_row(const JointClaim *joint) {
    static const char *const AGREE[] = {[AGREEMENT_CONFIRMED] = "yes", [AGREEMENT_CONTRADICTED] = "no"};
    const ClaimRow row = claim_row(&joint->claim);
    g_autoptr(GArray) numbers = ARRAY_OF(Text);
    g_autoptr(GArray) values = ARRAY_OF(Text);
    FOR_EACH (const RunValue, value, joint->values) {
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
                         .run_values = text_join(values, ";")};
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

static Text setup_cell(const Question *question, int32_t setup) {
    g_autoptr(GArray) parts = ARRAY_OF(Text);
    FOR_EACH (const JointClaim, joint, question->joints) {
        if (AT(RunValue, joint->values, 0).member->setup == setup) {
            PUSH(Text, parts, pooled_words(joint));
        }
    }
    return text_join(parts, "; ");
}

/* It has a row for each timed claim that several runs make, and a column for each setup. */
static Table setups_table(const Combination *combination) {
    const int32_t setups = count_setups(combination->members);
    g_autofree char *alignment = g_strnfill((gsize)setups + 1, 'l');
    Table table = table_new(text_of(alignment));
    table.caption = SAY("caption_setups");
    TABLE_ADD(&table, SAY("heading_claim"));
    for (int32_t setup = 0; setup < setups; setup++) {
        TABLE_ADD(&table, setup_name(setup));
    }
    FOR_EACH (const Question, question, combination->questions) {
        const Claim *claim = question->claim;
        if (question->match != MATCH_NOT_EXPECTED) {
            continue;
        }
        TABLE_ADD(&table, claim->kind == CLAIM_RATIO
                              ? text_format("%s (× %s)", claim->key, claim->rival->name)
                              : claim->key);
        for (int32_t setup = 0; setup < setups; setup++) {
            TABLE_ADD(&table, setup_cell(question, setup));
        }
    }
    return table;
}

static void put_setups(json_t *values, const Combination *combination) {
    put_number(values, "fewest_runs", FEWEST_RUNS_FOR_INTERVAL);
    for (int32_t setup = 0; setup < count_setups(combination->members); setup++) {
        g_autoptr(GArray) numbers = ARRAY_OF(int32_t);
        FOR_EACH (const Member, member, combination->members) {
            if (member->setup == setup && member->copy_of == 0) {
                PUSH(int32_t, numbers, member->number);
            }
        }
        json_t *item = put_item(values, "setups");
        put_text(item, "setup", setup_name(setup));
        put_text(item, "runs", run_list(numbers));
        put_text(item, "needs_runs", count_words(FEWEST_RUNS_FOR_INTERVAL - (int64_t)numbers->len));
    }
    g_auto(Table) table = setups_table(combination);
    put_table_as(values, "setups_table", &table);
}

static json_t *combination_values(const Combination *combination) {
    json_t *values = json_object();
    put_text(values, "problem", run_of(&AT(Member, combination->members, 0))->problem.title);
    put_flag(values, "one_run", count_runs(combination->members) == 1);
    put_checklist(values, combination);
    put_run_remarks(values, combination);
    put_setups(values, combination);
    return values;
}

bool combination_write(const RunFolder *folder, const Combination *combination, Text *notice,
                       GError **error) {
    g_autoptr(json_t) values = combination_values(combination);
    g_autoptr(GArray) figures = combination_figures(combination);
    put_list(values, "figure_curves");
    put_list(values, "figure_runs");
    return run_folder_put(folder, "claims.csv", claims_csv(combination), error) &&
           write_document(folder, "combination", values, figures, notice, error);
}

GString *combination_summary(const Combination *combination, const char *folder) {
    g_autoptr(json_t) values = combination_values(combination);
    put_text(values, "folder", folder);
    put_paragraphs(values, "combination_headline");
    put_paragraphs(values, "combination_remarks");
    return render_for_terminal("combination_summary", values);
}
