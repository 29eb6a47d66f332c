#include "bench/compare/combine/run_words.h"

#include "bench/base/template.h"
#include "bench/report/data_files.h"
#include "bench/report/phrases.h"

enum { LETTERS = 26, RANGE_DIGITS = 3 };

Text setup_name(int32_t setup) {
    const Text before = setup >= LETTERS ? setup_name(setup / LETTERS - 1) : "";
    return text_format("%s%c", before, 'A' + setup % LETTERS);
}

Text run_list(const GArray *numbers) {
    g_autoptr(GString) list = g_string_new(format_sizes(numbers));
    g_string_replace(list, "..", "–", 0);
    g_string_replace(list, ",", ", ", 0);
    return SAY("run_list", "numbers", list->str, "several", text_flag(numbers->len > 1));
}

static Text claim_words(const Claim *claim, bool in_full) {
    const Value *value = &claim->value;
    if (in_full && value->kind == VALUE_ESTIMATE) {
        return claim_row(claim).value;
    }
    if (value->kind == VALUE_CLASS && claim->scope == SCOPE_MACHINE &&
        value->complexity->kind != CLASS_UNKNOWN) {
        return SAY("class_by_time", "class", value_words(value, BARE));
    }
    return value_words(value, BARE);
}

static GArray *distinct_words(const GArray *values, bool in_full) {
    GArray *distinct = ARRAY_OF(Text);
    FOR_EACH (const RunValue, value, values) {
        text_add_once(distinct, claim_words(value->claim, in_full));
    }
    return distinct;
}

Text values_by_run(const GArray *values, bool in_full) {
    g_autoptr(GArray) distinct = distinct_words(values, in_full);
    g_autoptr(GArray) parts = ARRAY_OF(Text);
    FOR_EACH (const Text, words, distinct) {
        g_autoptr(GArray) numbers = ARRAY_OF(int32_t);
        FOR_EACH (const RunValue, value, values) {
            if (claim_words(value->claim, in_full) == *words) {
                PUSH(int32_t, numbers, value->member->number);
            }
        }
        PUSH(Text, parts, text_format("%s (%s)", *words, run_list(numbers)));
    }
    return text_join(parts, "; ");
}

/* The least and the greatest value of the runs, rounded alike. */
static void find_range(const GArray *values, Value *least, Value *most) {
    const Value *first = &AT(RunValue, values, 0).claim->value;
    *least = ROUNDED(first->form, INFINITY, first->digits > 0 ? first->digits : RANGE_DIGITS);
    *most = ROUNDED(first->form, 0, least->digits);
    FOR_EACH (const RunValue, value, values) {
        least->estimate.value = fmin(least->estimate.value, value->claim->value.estimate.value);
        most->estimate.value = fmax(most->estimate.value, value->claim->value.estimate.value);
    }
}

Text values_of_runs(const GArray *values, int32_t runs, bool in_full) {
    if (values->len == 0) {
        return NULL;
    }
    g_autoptr(GArray) distinct = distinct_words(values, in_full);
    if (distinct->len == 1 && values->len == (guint)runs) {
        return AT(Text, distinct, 0);
    }
    if (distinct->len > 1 && AT(RunValue, values, 0).claim->kind == CLAIM_RATIO) {
        /* Every run has a ratio of its own, and a list of them all would say no more than their range. */
        Value least;
        Value most;
        find_range(values, &least, &most);
        return text_format("%s–%s", value_words(&least, BARE), value_words(&most, BARE));
    }
    return values_by_run(values, in_full);
}

Text pooled_words(const JointClaim *joint) {
    Value pooled = joint->claim.value;
    if (pooled.kind != VALUE_ESTIMATE || joint->values->len == 1) {
        return values_by_run(joint->values, false);
    }
    Value least;
    Value most;
    find_range(joint->values, &least, &most);
    const Text low = value_words(&pooled, LOW_END);
    const Text high = value_words(&pooled, HIGH_END);
    if (!low) {
        /* Without an interval, the range of the runs decides how many digits the value gets. */
        pooled.estimate.low = least.estimate.value;
        pooled.estimate.high = most.estimate.value;
    }
    g_autoptr(GArray) numbers = ARRAY_OF(int32_t);
    FOR_EACH (const RunValue, value, joint->values) {
        PUSH(int32_t, numbers, value->member->number);
    }
    return SAY("pooled_value", "value", value_words(&pooled, BARE), "low", low, "high", high, "least",
               value_words(&least, BARE), "most", value_words(&most, BARE), "runs", run_list(numbers));
}
