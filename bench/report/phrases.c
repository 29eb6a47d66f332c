#include "bench/report/phrases.h"

#include "bench/base/template.h"
#include "bench/base/unit_words.h"

#include <float.h>
#include <string.h>

/* An estimate as text. The ends of its interval are rounded outwards, and are null if unknown. */
typedef struct {
    Text value, low, high;
} Rounded;

/* Rounds to a multiple of `step`, with `direction` as round, floor or ceil. */
static Text rounded_to_step(double value, double step, double (*direction)(double)) {
    if (!isfinite(value)) {
        return NULL;
    }
    /* The division can leave an exact multiple a hair off, which must not be rounded a whole step outwards.
     */
    const bool is_multiple = fabs(value / step - round(value / step)) < 1e-9;
    const double steps = is_multiple ? round(value / step) : direction(value / step);
    if (steps == 0) {
        return format_number(value, 1);
    }
    const double digits = floor(log10(fabs(steps))) + 1;
    return format_number(steps * step, (int32_t)fmin(digits, DBL_DIG));
}

/* Keeps as many digits as the interval can back. */
static Rounded rounded_to_uncertainty(Estimate estimate) {
    if (!(estimate.value > 0 && isfinite(estimate.value))) {
        return (Rounded){.value = format_number(estimate.value, 2)};
    }
    const double step = pow(10, floor(log10(estimate.value)) - deserved_digits(estimate) + 1);
    return (Rounded){.value = rounded_to_step(estimate.value, step, round),
                     .low = rounded_to_step(estimate.low, step, floor),
                     .high = rounded_to_step(estimate.high, step, ceil)};
}

Text range_words(int64_t least, int64_t most) {
    return least < most ? text_format("%d–%d", (int)least, (int)most) : text_format("%d", (int)most);
}

static bool is_end_of_interval(Wording wording) {
    return wording == LOW_END || wording == HIGH_END;
}

static Text with_form(Text number, Form form, Unit unit) {
    if (!number || form == FORM_NUMBER) {
        return number;
    }
    return form == FORM_TIME ? number_with_unit(number, unit) : SAY("unit_times", "number", number);
}

/* Words a plain number, a multiple or a time, which are the forms that can have an interval. */
static Text number_words(const Value *value, Wording wording) {
    const Estimate raw = value->estimate;
    const int32_t digits = value->digits > 0 ? value->digits : deserved_digits(raw);
    const Unit unit = value->form == FORM_TIME ? duration_unit(raw.value, digits) : (Unit){.size = 1};
    if (value->digits > 0) {
        const Text number = format_number(raw.value / unit.size, value->digits);
        return is_end_of_interval(wording) ? NULL : with_form(number, value->form, unit);
    }
    const Rounded shown = rounded_to_uncertainty(
        (Estimate){.value = raw.value / unit.size, .low = raw.low / unit.size, .high = raw.high / unit.size});
    if (is_end_of_interval(wording)) {
        return with_form(wording == LOW_END ? shown.low : shown.high, value->form, unit);
    }
    const Text number = with_form(shown.value, value->form, unit);
    if (wording == BARE) {
        return number;
    }
    static const char *const BLOCKS[] = {
        [IN_SENTENCE] = "interval", [IN_TABLE] = "interval_brief", [INTERVAL_ALONE] = "interval_alone"};
    return SAY(BLOCKS[wording], "value", number, "low", shown.low, "high", shown.high);
}

/* Rounds to two digits of the unit in which the number is shown. */
static double rounded_in_unit(double number, double unit, double (*direction)(double)) {
    const double step = unit * pow(10, floor(log10(number / unit)) - 1);
    return number > 0 ? direction(number / step) * step : 0;
}

/* Words a time or a memory that was projected. */
static Text projected_amount(double amount, Form form, double (*direction)(double)) {
    if (form == FORM_BYTES) {
        const double unit = pow(1024, floor(log(fmax(amount, 1)) / log(1024)));
        return format_bytes(rounded_in_unit(amount, unit, direction), 2);
    }
    if (amount >= 1e6 * YEAR_NS) {
        return SAY("beyond_a_million_years");
    }
    const Unit unit = duration_unit(amount, 2);
    return number_with_unit(format_number(rounded_in_unit(amount, unit.size, direction) / unit.size, 2),
                            unit);
}

/* "30 s" before "80 s" is "30". */
static Text without_shared_unit(Text low, Text high) {
    const size_t low_digits = strspn(low, "0123456789.,");
    const bool shares_unit =
        low_digits > 0 && text_equal(low + low_digits, high + strspn(high, "0123456789.,"));
    return shares_unit ? text_format("%.*s", (int)low_digits, low) : low;
}

/* The ends are rounded outwards, and can have different units. */
static Text projection_words(const Value *value, Wording wording) {
    const Estimate range = value->estimate;
    if (wording == BARE || isnan(range.low)) {
        return is_end_of_interval(wording) ? NULL : projected_amount(range.value, value->form, round);
    }
    const Text low = projected_amount(range.low, value->form, floor);
    const Text high = projected_amount(range.high, value->form, ceil);
    if (is_end_of_interval(wording)) {
        return wording == LOW_END ? low : high;
    }
    return text_equal(low, high)
               ? low
               : SAY("projected_range", "low", without_shared_unit(low, high), "high", high);
}

static Text estimate_words(const Value *value, Wording wording) {
    const double number = value->estimate.value;
    if (isnan(number)) {
        return NULL;
    }
    if (value->is_range) {
        return projection_words(value, wording);
    }
    if (value->form != FORM_BYTES && value->form != FORM_SHARE) {
        return number_words(value, wording);
    }
    if (is_end_of_interval(wording)) {
        return NULL;
    }
    if (value->form == FORM_SHARE) {
        return format_percent(number);
    }
    return format_bytes(number, value->digits > 0 ? value->digits : 3);
}

/* Rounds an interpolated size to two digits, or to more if that would carry it past a size that was measured.
 */
static Text rough_size(Reach reach) {
    for (int32_t digits = 2; digits < 4; digits++) {
        const double step = pow(10, floor(log10((double)reach.projected_n)) - digits + 1);
        const double shown = round((double)reach.projected_n / step) * step;
        if (shown >= (double)reach.measured_n && shown < (double)reach.exceeded_n) {
            return format_count((uint64_t)shown);
        }
    }
    return format_count((uint64_t)reach.projected_n);
}

static Text size_words(int64_t n) {
    if (n <= 0) {
        return NULL;
    }
    /* Four digits are easy to read without a comma, and sizes such as 1024 are known in that form. */
    return n < 10000 ? text_format("%" G_GINT64_FORMAT, n) : format_count((uint64_t)n);
}

/* A family keeps its own name, unless the problem's vocabulary has words for it. The number after a colon, as
 * in "random:0.1", is a share. */
static Text board_words(Text board, Wording wording) {
    const size_t kind_length = strcspn(board, ":");
    const Text block = text_format("board_%.*s", (int)kind_length, board);
    if (!template_exists(block)) {
        return board;
    }
    const double share = board[kind_length] == ':' ? g_ascii_strtod(board + kind_length + 1, NULL) : 0;
    return SAY(block, "plural", text_flag(wording == IN_SENTENCE), "percent", format_short(100 * share, 6));
}

/* Rounds outwards to two digits, but not past a size that was measured or stopped. */
static Text projected_reach_words(Reach reach) {
    double low = (double)reach.low_n;
    double high = (double)reach.high_n;
    if (low < high) {
        low = fmax(rounded_in_unit(low, 1, floor), (double)reach.measured_n);
        high = rounded_in_unit(high, 1, ceil);
    }
    if (reach.stopped_n > 0) {
        high = fmin(high, (double)reach.stopped_n - 1);
    }
    const bool has_high = !reach.unbounded && llround(high) > llround(low);
    return SAY("reach_projected", "low", size_words(llround(low)), "high",
               has_high ? size_words(llround(high)) : NULL, "unbounded", text_flag(reach.unbounded),
               "measured", size_words(reach.measured_n));
}

static Text reach_words(Reach reach) {
    const Text measured = size_words(reach.measured_n);
    if (reach.fault.n > 0 && measured) {
        return SAY("reach_fault", "measured", measured, "board", board_words(reach.fault.board, IN_TABLE),
                   "n", reach.fault.on_sample ? NULL : size_words(reach.fault.n), "outgrown",
                   text_flag(reach.fault.beyond_judges));
    }
    if (reach.stopped_n > 0 && (reach.projected_n == 0 || reach.stopped_n == reach.measured_n + 1)) {
        return SAY("reach_stopped", "measured", measured, "n", size_words(reach.stopped_n));
    }
    if (reach.projected_n == 0 || (reach.low_n == reach.measured_n && reach.unbounded)) {
        return SAY("reach_open", "measured", measured);
    }
    if (MAX(reach.projected_n, reach.high_n) == reach.measured_n) {
        return measured;
    }
    if (reach.exceeded_n == 0) {
        return projected_reach_words(reach);
    }
    const bool rough = reach.projected_n > 100;
    return SAY("reach_interpolated", "n", rough ? rough_size(reach) : size_words(reach.projected_n), "rough",
               text_flag(rough), "measured", measured, "exceeded", size_words(reach.exceeded_n));
}

static Text power_words(int32_t degree, bool plain) {
    static const char *const RAISED[] = {"", "", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸"};
    return plain && degree > 1 ? text_format("N^%d", degree) : text_format("N%s", RAISED[degree]);
}

/* Words a term without its sign. */
static Text term_words(const Term *term, bool plain) {
    static const char *const FACTORS[] = {[TIMES_LOG] = "log2(N)",
                                          [TIMES_FLOOR_LOG] = "floor(log2(N))",
                                          [TIMES_CEIL_LOG] = "ceil(log2(N))",
                                          [TIMES_WORK] = "nodes"};
    const double size = fabs(term->coefficient);
    g_autoptr(GArray) parts = ARRAY_OF(Text);
    PUSH(Text, parts, plain ? text_format("%.7g", size) : format_short(size, 4));
    if (term->degree > 0) {
        PUSH(Text, parts, power_words(term->degree, plain));
    }
    if (term->factor != TIMES_ONE) {
        PUSH(Text, parts,
             term->factor == TIMES_WORK && !plain ? SAY("formula_nodes") : FACTORS[term->factor]);
    }
    return text_join(parts, plain ? "*" : "·");
}

Text formula_words(const Formula *formula, bool plain) {
    if (formula->count == 0) {
        return NULL;
    }
    const char *minus = plain ? " - " : " − ";
    g_autoptr(GString) sum = g_string_new("");
    FOR_EACH_OF (const Term, term, formula->terms, formula->count) {
        if (sum->len > 0) {
            g_string_append(sum, term->coefficient >= 0 ? " + " : minus);
        }
        g_string_append(sum, term_words(term, plain));
    }
    return text_of(sum->str);
}

static Text class_words(const Complexity *complexity) {
    static const char *const CODES[] = {[CLASS_UNKNOWN] = "class_unknown",
                                        [CLASS_POLYNOMIAL] = "class_polynomial",
                                        [CLASS_EXPONENTIAL] = "class_exponential",
                                        [CLASS_FACTORIAL] = "class_factorial"};
    if (complexity->kind == CLASS_POWER) {
        return text_format("Θ(%s)", class_symbols(complexity));
    }
    return SAY(CODES[complexity->kind]);
}

Text value_words(const Value *value, Wording wording) {
    if (value->kind == VALUE_ESTIMATE) {
        return estimate_words(value, wording);
    }
    if (is_end_of_interval(wording)) {
        return NULL;
    }
    switch (value->kind) {
    case VALUE_BOARD:
        return value->text ? board_words(value->text, wording) : NULL;
    case VALUE_CODE:
        return value->text ? SAY(value->text) : NULL;
    case VALUE_SIZE:
        return size_words(value->whole);
    case VALUE_COUNT:
        return value->whole >= 0 ? format_count((uint64_t)value->whole) : NULL;
    case VALUE_CLASS:
        return class_words(value->complexity);
    case VALUE_FORMULA:
        return formula_words(value->formula, false);
    case VALUE_REACH:
        return reach_words(*value->reach);
    case VALUE_LIMIT:
        return SAY("unit_s", "number", format_short(value->estimate.value / SECOND_NS, 3));
    default:
        return value->text;
    }
}
