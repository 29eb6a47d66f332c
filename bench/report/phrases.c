#include "bench/report/phrases.h"

#include "bench/base/template.h"
#include "bench/pipes/family.h"

#include <string.h>

typedef struct {
    Text value, low, high; /* the ends are rounded outwards, and null if unknown */
} Rounded;

static Text to_step(double value, double step, double (*direction)(double)) {
    if (!isfinite(value)) {
        return NULL;
    }
    const double steps =
        fabs(value / step - round(value / step)) < 1e-9 ? round(value / step) : direction(value / step);
    if (steps == 0) {
        return format_number(value, 1);
    }
    return format_number(steps * step, (int32_t)fmin(floor(log10(fabs(steps))) + 1, 15));
}

static Rounded rounded(Estimate estimate) {
    if (!(estimate.value > 0 && isfinite(estimate.value))) {
        return (Rounded){format_number(estimate.value, 2), NULL, NULL};
    }
    const double step = pow(10, floor(log10(estimate.value)) - deserved_digits(estimate) + 1);
    return (Rounded){to_step(estimate.value, step, round), to_step(estimate.low, step, floor),
                     to_step(estimate.high, step, ceil)};
}

Text with_unit(Text number, Unit unit) {
    if (unit.size < MINUTE_NS) {
        return text_format("%s %s", number, unit.name);
    }
    return SAY(text_format("unit_%s", unit.name), "number", number, "one",
               strcmp(number, "1") == 0 ? "" : NULL);
}

Text range_words(int64_t least, int64_t most) {
    return least < most ? text_format("%d–%d", (int)least, (int)most) : text_format("%d", (int)most);
}

static Text estimate_words(const Value *value, Setting setting) {
    const Estimate raw = value->estimate;
    if (value->form == FORM_BYTES || value->form == FORM_SHARE) {
        return setting >= LOW_END          ? NULL
               : value->form == FORM_BYTES ? format_bytes(raw.value, value->digits > 0 ? value->digits : 3)
                                           : format_percent(raw.value);
    }
    const Unit unit = value->form == FORM_TIME ? duration_unit(raw.value) : (Unit){NULL, 1};
    const Rounded shown =
        value->digits > 0
            ? (Rounded){.value = format_number(raw.value / unit.size, value->digits)}
            : rounded((Estimate){raw.value / unit.size, raw.low / unit.size, raw.high / unit.size});
    Text number = setting == LOW_END ? shown.low : setting == HIGH_END ? shown.high : shown.value;
    if (number && value->form != FORM_NUMBER) {
        number = unit.name ? with_unit(number, unit) : SAY("unit_times", "number", number);
    }
    if (setting >= BARE || value->digits > 0) {
        return number;
    }
    return SAY(setting == IN_TABLE ? "interval_brief" : "interval", "value", number, "low", shown.low, "high",
               shown.high);
}

/* Two digits, or more where rounding would carry it past a size that was measured. */
static Text rough_size(Reach reach) {
    for (int32_t digits = 2; digits < 4; digits++) {
        const double step = pow(10, floor(log10(reach.projected_n)) - digits + 1);
        const double shown = round(reach.projected_n / step) * step;
        if (shown >= reach.measured_n && (reach.exceeded_n == 0 || shown < reach.exceeded_n)) {
            return format_count((uint64_t)shown);
        }
    }
    return format_count((uint64_t)reach.projected_n);
}

static Text size_words(int64_t n) {
    return n > 0 ? text_format("%d", (int)n) : NULL;
}

static Text reach_words(Reach reach) {
    const Text measured = size_words(reach.measured_n);
    if (reach.fault.n > 0 && measured) {
        return SAY("reach_fault", "measured", measured, "board",
                   value_words(&BOARD(reach.fault.board), IN_TABLE), "n", size_words(reach.fault.n),
                   "outgrown", reach.fault.beyond_judges ? "" : NULL);
    }
    if (reach.stopped_n > 0 && (reach.projected_n == 0 || reach.stopped_n == reach.measured_n + 1)) {
        return SAY("reach_stopped", "measured", measured, "n", size_words(reach.stopped_n));
    }
    if (reach.projected_n == 0 || (reach.projected_n == reach.measured_n && reach.unbounded)) {
        return SAY("reach_open", "measured", measured);
    }
    if (reach.projected_n == reach.measured_n) {
        return measured;
    }
    const bool rough = !reach.unbounded && reach.projected_n > 100;
    return SAY("reach_projected", "n", rough ? rough_size(reach) : size_words(reach.projected_n), "rough",
               rough ? "" : NULL, "unbounded", reach.unbounded ? "" : NULL, "measured", measured, "exceeded",
               size_words(reach.exceeded_n));
}

static Text board_words(Text board, Setting setting) {
    Family family;
    if (!family_parse(board, &family, NULL)) {
        return board;
    }
    const Text kind = family.kind == FAMILY_RANDOM ? "random" : family.name;
    return SAY(text_format("board_%s", kind), "plural", setting == IN_SENTENCE ? "" : NULL, "percent",
               format_short(100.0 * family.density / DENSITY_SCALE, 6));
}

static Text power_words(int32_t degree, bool plain) {
    static const char *const RAISED[] = {"", "", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸"};
    return plain && degree > 1 ? text_format("N^%d", degree) : text_format("N%s", RAISED[degree]);
}

Text formula_words(const Formula *formula, bool plain) {
    static const char *const FACTORS[] = {NULL, "log2(N)", "floor(log2(N))", "ceil(log2(N))", "nodes"};
    g_autoptr(GString) sum = g_string_new("");
    FOR_EACH_OF (const Term, term, formula->terms, formula->count) {
        const double size = fabs(term->coefficient);
        g_autoptr(GArray) parts =
            PUSH(Text, ARRAY_OF(Text), plain ? text_format("%.7g", size) : format_short(size, 4));
        PUSH_IF(term->degree > 0, Text, parts, power_words(term->degree, plain));
        PUSH_IF(term->factor != TIMES_ONE, Text, parts, FACTORS[term->factor]);
        g_string_append(sum, sum->len == 0 ? "" : term->coefficient >= 0 ? " + " : plain ? " - " : " − ");
        g_string_append(sum, text_join(parts, plain ? "*" : "·"));
    }
    return formula->count > 0 ? text_of(sum->str) : NULL;
}

static Text class_words(const Complexity *complexity) {
    static const char *const CODES[] = {"class_unknown", "class_polynomial", NULL, "class_exponential"};
    return complexity->kind != CLASS_POWER ? SAY(CODES[complexity->kind])
                                           : text_format("Θ(%s%s)", power_words(complexity->degree, false),
                                                         complexity->logarithm ? " log N" : "");
}

Text value_words(const Value *value, Setting setting) {
    if (value->kind == VALUE_ESTIMATE) {
        return isnan(value->estimate.value) ? NULL : estimate_words(value, setting);
    }
    if (setting >= LOW_END) {
        return NULL;
    }
    switch (value->kind) {
    case VALUE_BOARD:
        return value->text ? board_words(value->text, setting) : NULL;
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
    default:
        return value->text;
    }
}
