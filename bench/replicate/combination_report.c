#include "bench/replicate/combination_report.h"

#include "bench/base/files.h"
#include "bench/report/data_files.h"
#include "bench/report/figures/folder.h"
#include "bench/report/html.h"
#include "bench/report/phrases.h"
#include "bench/report/table.h"

enum { TERMINAL_WIDTH = 100 };

static CombinedRow combined_row(const JointClaim *joint) {
    static const char *const AGREE[AGREEMENT_COUNT] = {
        [AGREEMENT_CONFIRMED] = "yes", [AGREEMENT_CONTRADICTED] = "no"};
    const ClaimRow row = claim_row(&joint->claim);
    g_autoptr(GArray) numbers = ARRAY_OF(Text);
    g_autoptr(GArray) values = ARRAY_OF(Text);
    FOR_EACH (const Witness, witness, joint->witnesses) {
        PUSH(Text, numbers, text_format("%d", witness->member->number));
        PUSH(Text, values, claim_row(witness->claim).value);
    }
    return (CombinedRow){row.claim,
                         row.scope,
                         joint->valueless ? NULL : row.value,
                         row.low,
                         row.high,
                         row.unit,
                         joint->witnesses->len,
                         AGREE[joint->agreement],
                         text_join(numbers, ";"),
                         text_join(values, ";")};
}

static Text runs_of(const JointClaim *joint) {
    g_autoptr(GArray) numbers = ARRAY_OF(int32_t);
    FOR_EACH (const Witness, witness, joint->witnesses) {
        PUSH(int32_t, numbers, witness->member->number);
    }
    return run_list(numbers);
}

/* A number that is contradicted is given in full, since rounding could hide the difference. */
static Text witness_words(const JointClaim *joint, const Witness *witness) {
    const Value *value = &witness->claim->value;
    if (value->kind == VALUE_CLASS) {
        return SAY("class_by", "class", value_words(value, BARE), "timed",
                   witness->claim->scope == SCOPE_MACHINE && value->complexity->kind != CLASS_UNKNOWN ? ""
                                                                                                      : NULL);
    }
    return joint->valueless && value->kind == VALUE_ESTIMATE ? claim_row(witness->claim).value
                                                             : value_words(value, BARE);
}

/* Each different value, with the runs that gave it. */
static Text testimony(const JointClaim *joint) {
    g_autoptr(GArray) said = ARRAY_OF(Text);
    FOR_EACH (const Witness, witness, joint->witnesses) {
        text_add_once(said, witness_words(joint, witness));
    }
    FOR_EACH (Text, words, said) {
        g_autoptr(GArray) numbers = ARRAY_OF(int32_t);
        FOR_EACH (const Witness, witness, joint->witnesses) {
            PUSH_IF(witness_words(joint, witness) == *words, int32_t, numbers, witness->member->number);
        }
        *words = text_format("%s (%s)", *words, run_list(numbers));
    }
    return text_join(said, "; ");
}

static bool is_unanimous(const Combination *combination, const JointClaim *joint) {
    return joint->agreement == AGREEMENT_CONFIRMED && joint->backers == combination->runs;
}

static void put_agreements(json_t *values, const Combination *combination) {
    static const char *const CODES[AGREEMENT_COUNT] = {NULL, "unconfirmed", "confirmed", "contradicted"};
    int32_t unanimous = 0;
    FOR_EACH (const JointClaim, joint, combination->claims) {
        if (joint->agreement == AGREEMENT_NOT_EXPECTED) {
            continue;
        }
        const bool everywhere = joint->claim.scope == SCOPE_ANY;
        json_t *item = put_item(values, everywhere ? "any_claims" : "build_claims");
        put_text(item, "claim", joint->claim.key);
        put_text(item, "testimony", testimony(joint));
        put_flag(item, "everywhere", everywhere);
        put_flag(item, "unanimous", is_unanimous(combination, joint));
        unanimous += everywhere && is_unanimous(combination, joint);
        put_flag(item, CODES[joint->agreement], true);
        if (joint->agreement == AGREEMENT_CONTRADICTED) {
            json_object_update(put_item(values, "disagreements"), item);
        }
    }
    for (Scope scope = SCOPE_ANY; scope < SCOPE_MACHINE; scope++) {
        const int32_t confirmed = count_claims(combination, scope, AGREEMENT_CONFIRMED);
        const int32_t total = confirmed + count_claims(combination, scope, AGREEMENT_UNCONFIRMED) +
                              count_claims(combination, scope, AGREEMENT_CONTRADICTED);
        const int32_t unconfirmed = count_claims(combination, scope, AGREEMENT_UNCONFIRMED);
        json_t *item = put_item(values, scope == SCOPE_ANY ? "any_tally" : "build_tally");
        put_number(item, "total", total);
        put_text(item, "unanimous_count", unanimous < confirmed ? text_format("%d", unanimous) : NULL);
        put_number(item, "confirmed_count", confirmed);
        put_flag(item, "all_confirmed", total > 0 && confirmed == total);
        put_flag(item, "some_confirmed", confirmed > 0 && confirmed < total);
        put_flag(item, "none_confirmed", confirmed == 0);
        put_flag(item, "none_made", total == 0);
        put_text(item, "unconfirmed_count", unconfirmed > 0 ? text_format("%d", unconfirmed) : NULL);
    }
}

/* What runs too few for an interval show of their spread. */
static Text pooled_words(const JointClaim *joint) {
    const Value *value = &joint->claim.value;
    if (value->kind != VALUE_ESTIMATE || joint->witnesses->len == 1) {
        return testimony(joint);
    }
    Value least = ROUNDED(value->form, INFINITY, value->digits > 0 ? value->digits : 3);
    Value most = ROUNDED(value->form, 0, least.digits);
    FOR_EACH (const Witness, witness, joint->witnesses) {
        least.estimate.value = fmin(least.estimate.value, witness->claim->value.estimate.value);
        most.estimate.value = fmax(most.estimate.value, witness->claim->value.estimate.value);
    }
    const Estimate spread = {value->estimate.value, least.estimate.value, most.estimate.value};
    const Text low = value_words(value, LOW_END);
    return SAY("pooled_value", "value",
               value_words(low || value->digits > 0 ? value : &SAMPLED(value->form, spread), BARE), "low",
               low, "high", value_words(value, HIGH_END), "least", value_words(&least, BARE), "most",
               value_words(&most, BARE), "runs", runs_of(joint));
}

static bool shares_row(const JointClaim *one, const JointClaim *other) {
    return one->claim.key == other->claim.key && g_strcmp0(one->claim.unit, other->claim.unit) == 0;
}

/* Claims down, setups across. */
static Table machine_table(const Combination *combination) {
    g_autofree char *alignment = g_strnfill((gsize)combination->setups + 1, 'l');
    Table table = table_new(text_of(alignment));
    table.caption = SAY("caption_setups");
    TABLE_ADD(&table, SAY("heading_claim"));
    for (int32_t setup = 0; setup < combination->setups; setup++) {
        TABLE_ADD(&table, setup_name(setup));
    }
    const JointClaim *row = NULL;
    FOR_EACH (const JointClaim, joint, combination->claims) {
        if (joint->claim.scope != SCOPE_MACHINE) {
            continue;
        }
        if (!row || !shares_row(row, joint)) {
            row = joint;
            const bool is_ratio = g_str_has_prefix(row->claim.unit, "x ");
            TABLE_ADD(&table, is_ratio ? text_format("%s (× %s)", row->claim.key, row->claim.unit + 2)
                                       : row->claim.key);
            for (int32_t setup = 0; setup < combination->setups; setup++) {
                TABLE_ADD(&table, "");
            }
        }
        Text *cell = &LAST(Text, table.cells) - (combination->setups - 1) +
                     AT(Witness, joint->witnesses, 0).member->setup;
        *cell = text_format("%s%s%s", *cell, **cell ? "; " : "", pooled_words(joint));
    }
    return table;
}

static void put_table(json_t *values, const char *name, Table table) {
    if (table_has_rows(&table)) {
        json_t *item = put_item(values, name);
        put_text(item, "caption", table.caption);
        put_text(item, "markdown", table_for_markdown(&table));
    }
    table_clear(&table);
}

static json_t *combination_values(const Combination *combination) {
    json_t *values = json_object();
    put_members(values, combination);
    put_agreements(values, combination);
    put_number(values, "run_count", combination->runs);
    put_number(values, "setup_count", combination->setups);
    put_flag(values, "one_run", combination->runs == 1);
    put_flag(values, "one_setup", combination->setups == 1);
    put_number(values, "fewest_runs", FEWEST_RUNS_FOR_INTERVAL);
    for (int32_t setup = 0; setup < combination->setups; setup++) {
        int32_t runs = 0;
        FOR_EACH (const Member, member, combination->members) {
            runs += member->setup == setup && member->copy_of == 0;
        }
        json_t *item = put_item(values, "setups");
        put_text(item, "setup", setup_name(setup));
        put_number(item, "has_runs", runs);
        put_text(item, "needs_runs",
                 runs < FEWEST_RUNS_FOR_INTERVAL ? text_format("%d", FEWEST_RUNS_FOR_INTERVAL - runs) : NULL);
    }
    return values;
}

static GString *markdown_of(const Combination *combination, const GArray *figures) {
    static const char *const TABLES[] = {"table_members", "table_any_claims", "table_build_claims"};
    g_autoptr(json_t) values = combination_values(combination);
    for (size_t i = 0; i < G_N_ELEMENTS(TABLES); i++) {
        put_table(values, TABLES[i], table_from(TABLES[i], values));
    }
    put_table(values, "setups_table", machine_table(combination));
    FOR_EACH (const Figure, figure, figures) {
        json_t *item = put_item(values, text_format("figure_%s", figure->name));
        put_text(item, "name", figure->name);
        put_text(item, "alt", figure->alt);
        put_text(item, "caption", figure->caption);
    }
    return template_markdown("combination", values);
}

bool combination_write(const RunFolder *folder, const Combination *combination, Text *notice,
                       GError **error) {
    g_autoptr(GArray) rows = ARRAY_OF(CombinedRow);
    FOR_EACH (const JointClaim, joint, combination->claims) {
        PUSH(CombinedRow, rows, combined_row(joint));
    }
    if (!run_folder_put(folder, "claims.csv", csv_of(&COMBINED_SCHEMA, rows), error)) {
        return false;
    }
    g_autoptr(GArray) figures = combination_figures(combination);
    const bool drawn = draw_figures(folder, figures, notice, error);
    GError **next_error = drawn ? error : NULL;
    g_autoptr(GString) markdown = markdown_of(combination, figures);
    return run_folder_put(folder, "report.md", g_string_new(markdown->str), next_error) &&
           run_folder_put(folder, "report.html",
                          html_of_markdown(markdown, figures, path_join(folder->path, FIGURES_FOLDER)),
                          next_error) &&
           drawn;
}

GString *combination_summary(const Combination *combination, const char *folder) {
    g_autoptr(json_t) values = combination_values(combination);
    put_text(values, "folder", folder);
    g_autoptr(GString) headline = template_render("combination_headline", values, escape_plain);
    g_autoptr(GString) files = template_render("combination_files", values, escape_plain);
    GString *summary = wrap_lines(headline->str, TERMINAL_WIDTH);
    g_string_append_printf(summary, "\n%s\n", files->str);
    g_string_replace(summary, "\n\n\n", "\n\n", 0);
    return summary;
}
