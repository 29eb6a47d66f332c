#include "bench/problem/description/formula.h"

typedef struct {
    Description *description;
    const Token *next;
    GError **error;
} Reading;

int32_t variable_named(const Description *description, Text name) {
    FOR_EACH_VARIABLE (index, description) {
        const Variable *variable = &description->variables[index];
        if (text_equal(variable->name, name) && !(variable->rules & RULE_LINE_NUMBER)) {
            return index;
        }
    }
    return NO_VARIABLE;
}

static Text advice_on_unknown(const Description *description, Text name) {
    FOR_EACH_VARIABLE (index, description) {
        if (g_ascii_strcasecmp(description->variables[index].name, name) == 0) {
            return text_format("; did you mean %s?", description->variables[index].name);
        }
    }
    return "";
}

bool read_variable(const Description *description, const Token **next, int32_t *variable, GError **error) {
    const Token *name = *next;
    if (name->kind != TOKEN_NAME) {
        return FAIL_EXPECTING(name, "a name", error);
    }
    *variable = variable_named(description, name->text);
    if (*variable == NO_VARIABLE) {
        return FAIL_HERE(name->place, error, "no line of the input has %s%s", name->text,
                         text_equal(name->text, "i") ? "" : advice_on_unknown(description, name->text));
    }
    (*next)++;
    while (description->variables[*variable].role != ROLE_SINGLE && take_sign(next, "[")) {
        if ((*next)->kind != TOKEN_NAME || variable_named(description, (*next)->text) != NO_VARIABLE ||
            !is_sign(*next + 1, "]")) {
            return FAIL_HERE((*next)->place, error, "a bound holds for every value of %s; write just %s",
                             name->text, name->text);
        }
        *next += 2;
    }
    return true;
}

static const Expression *read_sum(Reading *reading);
static const Expression *read_product(Reading *reading);

static const Expression *combine(const Reading *reading, const Expression *left, Operation operation,
                                 const Expression *right) {
    return left && right ? expression_of(reading->description->pool, left, operation, right) : NULL;
}

static const Expression *closed_by(Reading *reading, const char *sign, const Expression *inside) {
    if (inside && !take_sign(&reading->next, sign)) {
        report_unexpected(reading->next, text_quoted(sign), reading->error);
        return NULL;
    }
    return inside;
}

/* Reads the S of |S|. */
static const Expression *read_length(Reading *reading, const char *closing) {
    const Token *name = reading->next;
    int32_t index = NO_VARIABLE;
    if (!read_variable(reading->description, &reading->next, &index, reading->error)) {
        return NULL;
    }
    const Variable *word = &reading->description->variables[index];
    if (!word->letters) {
        report_at(name->place, reading->error, "%s has no length, unless you add %s: letters a-z", word->name,
                  word->name);
        return NULL;
    }
    return closed_by(reading, closing, word->length);
}

/* Each test case gets an equal share of what they may have together. */
static const Expression *read_total(Reading *reading) {
    Description *description = reading->description;
    if (description->cases == NO_VARIABLE) {
        report_at(reading->next->place, reading->error,
                  "a sum goes over test cases, and there is no 'T cases:'");
        return NULL;
    }
    reading->next += text_equal(reading->next[1].text, "of") ? 2 : 1;
    const Expression *each = read_product(reading);
    description->summed |= each ? each->uses & description->singles & ~only_variable(description->cases) : 0;
    return combine(reading, expression_variable(description->pool, description->cases), TIMES, each);
}

static const Expression *read_named(Reading *reading) {
    const Token *name = reading->next;
    const bool is_known = variable_named(reading->description, name->text) != NO_VARIABLE;
    if (!is_known && text_equal(name->text, "sum")) {
        return read_total(reading);
    }
    if (!is_known && text_equal(name->text, "len") && is_sign(name + 1, "(")) {
        reading->next += 2;
        return read_length(reading, ")");
    }
    const bool is_min = text_equal(name->text, "min");
    if (!is_known && (is_min || text_equal(name->text, "max")) && is_sign(name + 1, "(")) {
        reading->next += 2;
        const Expression *first = closed_by(reading, ",", read_sum(reading));
        return first ? combine(reading, first, is_min ? LEAST : GREATEST,
                               closed_by(reading, ")", read_sum(reading)))
                     : NULL;
    }
    int32_t index = NO_VARIABLE;
    if (!read_variable(reading->description, &reading->next, &index, reading->error)) {
        return NULL;
    }
    if (reading->description->variables[index].letters) {
        report_at(name->place, reading->error, "%s is letters, not a number; its length is |%s|", name->text,
                  name->text);
        return NULL;
    }
    return expression_variable(reading->description->pool, index);
}

static const Expression *read_operand(Reading *reading) {
    if (take_sign(&reading->next, "(")) {
        return closed_by(reading, ")", read_sum(reading));
    }
    if (take_sign(&reading->next, "|")) {
        return read_length(reading, "|");
    }
    if (reading->next->kind == TOKEN_NUMBER) {
        return expression_number(reading->description->pool, reading->next++->number);
    }
    if (reading->next->kind == TOKEN_NAME) {
        return read_named(reading);
    }
    report_unexpected(reading->next, "a number or a name", reading->error);
    return NULL;
}

static const Expression *read_power(Reading *reading) {
    if (take_sign(&reading->next, "-")) {
        return combine(reading, expression_number(reading->description->pool, 0), MINUS, read_power(reading));
    }
    const Expression *base = read_operand(reading);
    if (!base || !take_sign(&reading->next, "^")) {
        return base;
    }
    const Place place = reading->next->place;
    const Expression *exponent = read_power(reading);
    if (exponent && exponent->operation == NUMBER && exponent->number < 0) {
        report_at(place, reading->error, "a negative power is not a whole number");
        return NULL;
    }
    return combine(reading, base, POWER, exponent);
}

static const Expression *read_divisor(Reading *reading) {
    const Place place = reading->next->place;
    const Expression *divisor = read_power(reading);
    if (divisor && (divisor->operation != NUMBER || divisor->number <= 0)) {
        report_at(place, reading->error,
                  "only a positive number can divide; write N*M <= 100 for M <= 100/N");
        return NULL;
    }
    return divisor;
}

/* As in 2N and N(N-1), where the sign is left out. */
static bool is_next_factor(const Token *next) {
    return is_sign(next, "(") ||
           (next->kind == TOKEN_NAME && next[-1].kind == TOKEN_NUMBER && next->place.at[-1] != ' ');
}

/* As in 2 x 10^5. */
static bool is_times_letter(const Token *next) {
    return next->kind == TOKEN_NAME && next[-1].kind == TOKEN_NUMBER && next[1].kind == TOKEN_NUMBER &&
           text_equal(next->text, "x");
}

static const Expression *read_product(Reading *reading) {
    const Expression *product = read_power(reading);
    while (product) {
        if (take_sign(&reading->next, "/")) {
            product = combine(reading, product, DIVIDED_BY, read_divisor(reading));
            continue;
        }
        if (is_sign(reading->next, "*") || is_times_letter(reading->next)) {
            reading->next++;
        } else if (!is_next_factor(reading->next)) {
            break;
        }
        product = combine(reading, product, TIMES, read_power(reading));
    }
    return product;
}

static const Expression *read_sum(Reading *reading) {
    const Expression *sum = read_product(reading);
    while (sum && (is_sign(reading->next, "+") || is_sign(reading->next, "-"))) {
        const Operation operation = is_sign(reading->next++, "+") ? PLUS : MINUS;
        sum = combine(reading, sum, operation, read_product(reading));
    }
    return sum;
}

const Expression *read_formula(Description *description, const Token **next, GError **error) {
    Reading reading = {.description = description, .next = *next, .error = error};
    const Expression *formula = read_sum(&reading);
    *next = reading.next;
    return formula;
}
