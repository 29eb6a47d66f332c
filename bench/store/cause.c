#include "bench/store/cause.h"

#include "bench/base/template.h"
#include "bench/base/unit_words.h"

static const char *const CODE_NAMES[CAUSE_CODE_COUNT] = {
    [CAUSE_NONE] = "none",
    [CAUSE_MISCOUNT] = "count",
    [CAUSE_NO_COUNT] = "no_count",
    [CAUSE_OVERFLOW] = "overflow",
    [CAUSE_ROUNDING] = "rounding",
    [CAUSE_SPACE_BEFORE] = "space_before",
    [CAUSE_TEXT_AFTER] = "text_after",
    [CAUSE_FLOOD] = "flood",
    [CAUSE_FILES] = "files",
    [CAUSE_CRASH] = "crash",
    [CAUSE_WAITING] = "waiting",
    [CAUSE_OUTPUT] = "output",
    [CAUSE_CHECKER] = "checker",
    [CAUSE_OUTVOTED] = "outvoted",
    [CAUSE_DISPUTED] = "disputed",
    [CAUSE_LIMIT] = "limit",
    [CAUSE_RETURNED] = "returned",
    [CAUSE_PREDICTED] = "predicted",
    [CAUSE_EXCEEDED_BEFORE] = "exceeded_before",
    [CAUSE_NO_INPUT] = "no_input",
    [CAUSE_INSTRUCTION_LIMIT] = "instruction_limit",
    [CAUSE_BYTECODE_LIMIT] = "bytecode_limit",
    [CAUSE_STALLED] = "stalled",
    [CAUSE_ILLEGAL_INSTRUCTION] = "illegal_instruction",
    [CAUSE_NO_COUNTS] = "no_counts",
    [CAUSE_COUNTER_FAILED] = "counter_failed",
    [CAUSE_NO_VALGRIND] = "no_valgrind",
    [CAUSE_NO_CPYTHON] = "no_cpython",
    [CAUSE_NO_ASM] = "no_asm",
    [CAUSE_NO_JDK] = "no_jdk",
};

#define ADVERSARIAL_KIND "adversarial"

typedef enum { MEMBER_TEXT, MEMBER_FLAG, MEMBER_WHOLE, MEMBER_REAL } MemberType;

/* A member has the same name in the struct, in JSON and in the templates. */
typedef struct {
    const char *name;
    size_t offset;
    MemberType type;
} Member;

#define MEMBER(member, type)                                                                                 \
    { #member, offsetof(Cause, member), type }

static const Member MEMBERS[] = {
    MEMBER(limit_ns, MEMBER_REAL),        MEMBER(limit_bytes, MEMBER_REAL), MEMBER(predicted_ns, MEMBER_REAL),
    MEMBER(predicted_bytes, MEMBER_REAL), MEMBER(count, MEMBER_WHOLE),      MEMBER(word, MEMBER_WHOLE),
    MEMBER(output_line, MEMBER_WHOLE),    MEMBER(signal, MEMBER_WHOLE),     MEMBER(exit_code, MEMBER_WHOLE),
    MEMBER(expected, MEMBER_TEXT),        MEMBER(printed, MEMBER_TEXT),     MEMBER(rest, MEMBER_TEXT),
    MEMBER(names, MEMBER_TEXT),           MEMBER(message, MEMBER_TEXT),     MEMBER(in_pilot, MEMBER_FLAG),
    MEMBER(adversarial, MEMBER_FLAG),     MEMBER(exception, MEMBER_TEXT),   MEMBER(file, MEMBER_TEXT),
    MEMBER(line, MEMBER_WHOLE),           MEMBER(errors, MEMBER_TEXT),      MEMBER(old_note, MEMBER_TEXT),
    MEMBER(endless, MEMBER_FLAG),         MEMBER(too_deep, MEMBER_FLAG),    MEMBER(seed, MEMBER_WHOLE),
    MEMBER(sizes, MEMBER_TEXT),
};

static bool is_empty(const Cause *cause) {
    return cause->code == CAUSE_NONE && !cause->old_note;
}

/* The result is null if the member does not apply. */
static json_t *member_to_json(const Member *member, const Cause *cause) {
    const void *value = (const char *)cause + member->offset;
    switch (member->type) {
    case MEMBER_TEXT:
        return *(const Text *)value && **(const Text *)value ? json_text(*(const Text *)value) : NULL;
    case MEMBER_FLAG:
        return *(const bool *)value ? json_true() : NULL;
    case MEMBER_WHOLE:
        return *(const int64_t *)value > 0 ? json_integer(*(const int64_t *)value) : NULL;
    default:
        return *(const double *)value > 0 ? json_real(*(const double *)value) : NULL;
    }
}

json_t *cause_to_json(const Cause *cause) {
    if (is_empty(cause)) {
        return NULL;
    }
    json_t *object = json_pack("{ss}", "code", CODE_NAMES[cause->code]);
    FOR_EACH_OF (const Member, member, MEMBERS, G_N_ELEMENTS(MEMBERS)) {
        json_t *value = member_to_json(member, cause);
        if (value) {
            json_object_set_new(object, member->name, value);
        }
    }
    return object;
}

/* The result is false if the value has another type than the member. */
static bool member_from_json(const Member *member, const json_t *json, Cause *cause) {
    void *value = (char *)cause + member->offset;
    switch (member->type) {
    case MEMBER_TEXT:
        *(Text *)value = text_of(json_string_value(json));
        return json_is_string(json);
    case MEMBER_FLAG:
        *(bool *)value = json_is_true(json);
        return json_is_boolean(json);
    case MEMBER_WHOLE:
        *(int64_t *)value = json_integer_value(json);
        return json_is_integer(json);
    default:
        *(double *)value = json_number_value(json);
        return json_is_number(json);
    }
}

static bool read_code(const char *name, Cause *cause, GError **error) {
    for (CauseCode code = CAUSE_NONE; code < CAUSE_CODE_COUNT; code++) {
        if (g_ascii_strcasecmp(name, CODE_NAMES[code]) == 0) {
            cause->code = code;
            return true;
        }
    }
    return FAIL_INPUT(error, "%s is not the code of a cause", text_quoted(name));
}

bool cause_from_json(const json_t *object, Cause *cause, GError **error) {
    const char *code = json_string_value(json_object_get(object, "code"));
    if (!code) {
        return FAIL_INPUT(error, "a cause must be a JSON object with a code");
    }
    FOR_EACH_OF (const Member, member, MEMBERS, G_N_ELEMENTS(MEMBERS)) {
        const json_t *value = json_object_get(object, member->name);
        if (value && !member_from_json(member, value, cause)) {
            return FAIL_INPUT(error, "the cause's %s has the wrong type", member->name);
        }
    }
    return read_code(code, cause, error);
}

static Text limit_in_words(double ns) {
    const Unit unit = duration_unit(ns, 6);
    return number_with_unit(format_short(ns / unit.size, 6), unit);
}

static Text prediction_in_words(double ns) {
    const Unit unit = duration_unit(ns, 2);
    return number_with_unit(format_number(ns / unit.size, 2), unit);
}

/* Replaces the amounts by their words. */
static void put_amounts(json_t *values, const Cause *cause) {
    put_text(values, "limit_ns", cause->limit_ns > 0 ? limit_in_words(cause->limit_ns) : NULL);
    put_text(values, "predicted_ns",
             cause->predicted_ns > 0 ? prediction_in_words(cause->predicted_ns) : NULL);
    put_text(values, "limit_bytes", cause->limit_bytes > 0 ? format_bytes(cause->limit_bytes, 4) : NULL);
    put_text(values, "predicted_bytes",
             cause->predicted_bytes > 0 ? format_bytes(cause->predicted_bytes, 2) : NULL);
    put_text(values, "count", cause->count > 0 ? format_count((uint64_t)cause->count) : NULL);
    const Text signal_block = text_format("signal_%" G_GINT64_FORMAT, cause->signal);
    put_text(values, "signal_meaning", template_exists(signal_block) ? SAY(signal_block) : NULL);
}

Text cause_phrase(const Cause *cause) {
    if (is_empty(cause)) {
        return NULL;
    }
    g_autoptr(json_t) values = json_object();
    FOR_EACH_OF (const Member, member, MEMBERS, G_N_ELEMENTS(MEMBERS)) {
        json_t *value = member_to_json(member, cause);
        json_object_set_new(values, member->name, value ? value : json_null());
    }
    put_amounts(values, cause);
    const Text block = cause->old_note ? "why_old_note" : text_format("why_%s", CODE_NAMES[cause->code]);
    g_autoptr(GString) what = template_render(block, values, escape_plain);
    put_text(values, "what", what->str);
    g_autoptr(GString) phrase = template_render("why", values, escape_plain);
    return text_of(phrase->str);
}

Text cause_note(const Cause *cause) {
    /* The column `cause` tells of an adversarial input. */
    Cause plain = *cause;
    plain.adversarial = false;
    template_begin_english();
    const Text note = cause_phrase(&plain);
    template_end_english();
    return note;
}

/* The value of the `cause` column, or null. */
static Text kind_of(const Cause *cause) {
    if (cause->adversarial) {
        return ADVERSARIAL_KIND;
    }
    return cause->code > CAUSE_NONE && cause->code < CAUSE_LIMIT ? CODE_NAMES[cause->code] : NULL;
}

const char *cause_label(const Cause *cause) {
    if (cause->endless || cause->too_deep) {
        return cause->endless ? "cause_endless" : "cause_too_deep";
    }
    return kind_of(cause) ? text_format("cause_%s", kind_of(cause)) : NULL;
}

Text cause_cell(CauseColumn column, const Cause *cause) {
    if (column == CAUSE_COLUMN_NOTE) {
        return cause_note(cause);
    }
    if (column == CAUSE_COLUMN_KIND) {
        return kind_of(cause);
    }
    g_autoptr(json_t) object = cause_to_json(cause);
    g_autofree char *json = object ? json_dumps(object, JSON_COMPACT | JSON_REAL_PRECISION(15)) : NULL;
    return text_of(json);
}

bool cause_read_cell(CauseColumn column, const char *cell, Cause *cause, GError **error) {
    if (column == CAUSE_COLUMN_NOTE) {
        g_autofree char *valid = g_utf8_make_valid(cell, -1);
        *cause = (Cause){.old_note = *cell ? text_of(valid) : NULL};
        return true;
    }
    if (*cell == '\0') {
        return true;
    }
    if (column == CAUSE_COLUMN_KIND) {
        cause->adversarial = text_equal(cell, ADVERSARIAL_KIND);
        return cause->adversarial || read_code(cell, cause, error);
    }
    g_autoptr(json_t) object = json_loads(cell, 0, NULL);
    *cause = (Cause){0};
    return cause_from_json(object, cause, error);
}
