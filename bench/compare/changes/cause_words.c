#include "bench/compare/changes/cause_words.h"

#include "bench/compare/changes/causes.h"
#include "bench/compare/changes/changed_lines.h"
#include "bench/compare/document.h"
#include "bench/report/phrases.h"

#include <string.h>

enum { LINE_CHARACTERS = 64, DIGITS = 3 };

typedef struct {
    MeasureId measure;
    const char *name, *fell, *rose; /* These name blocks of the templates. */
} CauseWords;

static const CauseWords CAUSE_WORDS[] = {
    {MEASURE_INSTRUCTIONS, "measure_instructions", "fewer_instructions", "more_instructions"},
    {MEASURE_CACHE_MISSES, "measure_cache_misses", "fewer_cache_misses", "more_cache_misses"},
    {MEASURE_BRANCH_MISSES, "measure_branch_misses", "fewer_branch_misses", "more_branch_misses"},
    {MEASURE_MEMORY, "measure_memory", "less_memory", "more_memory"},
};

Text signed_percent(double factor) {
    return isfinite(factor) ? text_format("%+.1f%%", 100 * (factor - 1)) : NULL;
}

/* Two digits, or three where two would hide a change of a few percent. */
static Text factor_words(double factor) {
    return format_number(factor, factor < 1.2 ? 3 : 2);
}

/* A large rise reads better as a multiple, and a fall to almost nothing must not read as -100%. */
static Text change_words(double before, double after) {
    const double factor = after / before;
    if (before == after) {
        return SAY("no_change");
    }
    if (factor >= 2 && isfinite(factor)) {
        return text_format("×%s", factor_words(factor));
    }
    return factor <= 0.5 && factor > 0 ? text_format("÷%s", factor_words(1 / factor))
                                       : signed_percent(factor);
}

static Text amount_words(MeasureId measure, double amount) {
    if (measure == MEASURE_TIME) {
        return value_words(&ROUNDED(FORM_TIME, amount, DIGITS), BARE);
    }
    return measure == MEASURE_MEMORY ? format_bytes(amount, DIGITS) : format_count((uint64_t)llround(amount));
}

static void put_measure_row(json_t *item, const char *name, MeasureId measure, MeasureChange change) {
    if (change.n == 0) {
        return;
    }
    json_t *row = put_item(item, "measures");
    put_text(row, "measure", SAY(name));
    put_text(row, "n", count_words(change.n));
    put_text(row, "before", amount_words(measure, change.before));
    put_text(row, "after", amount_words(measure, change.after));
    put_text(row, "change", change_words(change.before, change.after));
}

static void put_time_row(json_t *item, const PointChange *point) {
    if (point) {
        const MeasureChange change = {
            .n = point->before->n, .before = point->before->value.value, .after = point->after->value.value};
        put_measure_row(item, "measure_time", MEASURE_TIME, change);
    }
}

static void put_measures(json_t *item, const Causes *causes) {
    const Complexity *before = &causes->before->complexity;
    const Complexity *after = &causes->after->complexity;
    put_list(item, "measures");
    put_time_row(item, causes->slower);
    put_time_row(item, causes->faster);
    if (!causes->slower && !causes->faster) {
        put_measure_row(item, "measure_time", MEASURE_TIME, causes->of[MEASURE_TIME]);
    }
    FOR_EACH_OF (const CauseWords, words, CAUSE_WORDS, G_N_ELEMENTS(CAUSE_WORDS)) {
        put_measure_row(item, words->name, words->measure, causes->of[words->measure]);
    }
    put_flag(item, "has_class", before->kind != CLASS_UNKNOWN || after->kind != CLASS_UNKNOWN);
    put_flag(item, "class_changed", causes->class_changed);
    put_flag(item, "same_class", class_name(before) == class_name(after));
    put_text(item, "class_before", value_words(&CLASS(before), BARE));
    put_text(item, "class_after", value_words(&CLASS(after), BARE));
    put_table_block(item, "table_causes");
}

/* "fewer cache misses and less memory": the measures that went that way. It is null if none did. */
static Text measures_that_went(const Causes *causes, Shift shift) {
    g_autoptr(GArray) phrases = ARRAY_OF(Text);
    FOR_EACH_OF (const CauseWords, words, CAUSE_WORDS, G_N_ELEMENTS(CAUSE_WORDS)) {
        if (causes->of[words->measure].shift == shift) {
            PUSH(Text, phrases, SAY(shift == SHIFT_UP ? words->rose : words->fell));
        }
    }
    return names_words(phrases);
}

/* Without one size that is clearly slower or faster, the size of the change is that over all sizes. */
static void put_shift(json_t *item, const char *name, const SolutionChange *change, const PointChange *point,
                      Shift shift) {
    put_list(item, name);
    if (!point && !is_clearly(change->overall, shift)) {
        return;
    }
    const double factor = point ? point->test.factor : change->overall.factor;
    json_t *sentence = put_item(item, name);
    put_text(sentence, "n", point ? count_words(point->before->n) : NULL);
    put_text(sentence, "anchor", point ? point->anchor : NULL);
    put_text(sentence, "factor", factor_words(fmax(factor, 1 / factor)));
    /* One size can stand out by chance, so the change over all sizes is given beside it. */
    const double overall = change->overall.factor;
    const bool goes_same_way = point && change->overall.shift == shift;
    put_text(sentence, "overall", goes_same_way ? factor_words(fmax(overall, 1 / overall)) : NULL);
}

static void put_lines(json_t *item, const Comparison *comparison, const FamilyResult *result) {
    const LineChanges changes =
        changed_lines(comparison->before->run, comparison->after->run, result->solution->name, result->board);
    put_text(item, "lines_n", count_words(changes.n));
    put_flag(item, "in_bytecodes", changes.unit == UNIT_BYTECODES);
    put_list(item, "lines");
    FOR_EACH (const LineChange, line, changes.lines) {
        const int64_t gain = llround(line->after - line->before);
        json_t *row = put_item(item, "lines");
        put_text(row, "gain", text_format("%s%s", gain < 0 ? "-" : "+", format_count((uint64_t)llabs(gain))));
        put_text(row, "old_number", count_words(line->old_number));
        put_text(row, "number", count_words(line->number));
        put_text(row, "source", text_excerpt(line->text, strlen(line->text), LINE_CHARACTERS));
    }
    g_array_unref(changes.lines);
    put_table_block(item, "table_changed_lines");
}

static void put_explanation(json_t *item, const Comparison *comparison, const SolutionChange *change) {
    const Causes causes = causes_of(comparison, change);
    const bool is_slower = causes.slower || is_clearly(change->overall, SHIFT_UP);
    const bool is_faster = causes.faster || is_clearly(change->overall, SHIFT_DOWN);
    put_text(item, "solver", change->solution->name);
    put_text(item, "board", inputs_words(causes.before->board));
    put_shift(item, "slower", change, causes.slower, SHIFT_UP);
    put_shift(item, "faster", change, causes.faster, SHIFT_DOWN);
    put_flag(item, "time_changed", is_slower || is_faster);
    /* If it is slower at some sizes and faster at others, the loss is what gets explained. */
    put_text(item, "with_time", measures_that_went(&causes, is_slower ? SHIFT_UP : SHIFT_DOWN));
    put_text(item, "against_time", measures_that_went(&causes, is_slower ? SHIFT_DOWN : SHIFT_UP));
    put_flag(item, "counted", causes.of[MEASURE_INSTRUCTIONS].n > 0);
    put_measures(item, &causes);
    put_lines(item, comparison, causes.before);
    put_paragraphs(item, "change_in_words");
}

void put_causes(json_t *values, const Comparison *comparison) {
    put_list(values, "explained");
    FOR_EACH (const SolutionChange, change, comparison->solutions) {
        if (needs_explaining(change)) {
            put_explanation(put_item(values, "explained"), comparison, change);
        }
    }
}
