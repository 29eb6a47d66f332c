#include "bench/problem/description/lines.h"

#include "bench/problem/description/formula.h"

#include <string.h>

bool add_variable(Description *description, Variable model, int32_t *index, GError **error) {
    if (description->variable_count == MAX_VARIABLES) {
        return FAIL_HERE(model.place, error, "the description has more than the limit of %d variables",
                         MAX_VARIABLES);
    }
    if (strlen(model.name) > NAME_MAX_CHARACTERS) {
        return FAIL_HERE(model.place, error, "this name is longer than the limit of %d characters",
                         NAME_MAX_CHARACTERS);
    }
    *index = description->variable_count++;
    model.scale = NO_VARIABLE;
    FOR_EACH_OF (int32_t, gap, model.exceeds, MAX_VARIABLES) {
        *gap = UNORDERED;
    }
    description->variables[*index] = model;
    description->singles |= model.role == ROLE_SINGLE ? only_variable(*index) : 0;
    return true;
}

typedef struct {
    Description *description;
    const Token *next;
    bool repeated; /* The part has "lines:". */
    GError **error;
} Reading;

static Block *this_block(const Reading *reading) {
    return &LAST(Block, reading->description->blocks);
}

static Alternative *this_alternative(const Reading *reading) {
    return &LAST(Alternative, this_block(reading)->alternatives);
}

/* Adds a column that is not printed, and has the values from `low` to `high`. */
static bool add_hidden_column(const Reading *reading, Rule rule, Wide low, const Expression *high,
                              int32_t *index) {
    Description *description = reading->description;
    const Variable column = {.name = rule == RULE_LINE_NUMBER ? "i" : "",
                             .place = reading->next->place,
                             .role = ROLE_COLUMN,
                             .block = description->blocks->len - 1,
                             .rules = rule,
                             .low = expression_number(description->pool, low),
                             .high = high};
    return add_variable(description, column, index, reading->error);
}

static const Expression *read_list_length(Reading *reading) {
    Description *description = reading->description;
    const Token *first = reading->next;
    const bool is_unknown =
        first->kind == TOKEN_NAME && variable_named(description, first->text) == NO_VARIABLE;
    if (is_unknown && reading->repeated && text_equal(first->text, "i")) {
        int32_t index = NO_VARIABLE;
        if (!add_hidden_column(reading, RULE_LINE_NUMBER, 1, this_block(reading)->count, &index)) {
            return NULL;
        }
        reading->next++;
        return expression_variable(description->pool, index);
    }
    if (is_unknown && is_sign(first + 1, "]")) {
        report_at(first->place, reading->error,
                  "the input has no %s before this; a word whose length is not given is S, with |S| <= 100",
                  first->text);
        return NULL;
    }
    const Expression *length = read_formula(description, &reading->next, reading->error);
    if (!length || (length->uses & ~description->singles) == 0) {
        return length;
    }
    if (length->variable == NO_VARIABLE || description->variables[length->variable].role != ROLE_COLUMN ||
        !has_variable(this_alternative(reading)->variables, length->variable)) {
        report_at(first->place, reading->error,
                  "a length is made of single numbers, or is just an earlier number of its own line");
        return NULL;
    }
    return length;
}

static bool read_name(Reading *reading) {
    Description *description = reading->description;
    const Token *name = reading->next++;
    Variable variable = {.name = name->text,
                         .place = name->place,
                         .role = reading->repeated ? ROLE_COLUMN : ROLE_SINGLE,
                         .block = description->blocks->len - 1};
    if (take_sign(&reading->next, "[")) {
        variable.role = ROLE_LIST;
        variable.length = read_list_length(reading);
        if (!variable.length) {
            return false;
        }
        if (!take_sign(&reading->next, "]")) {
            return FAIL_EXPECTING(reading->next, "']'", reading->error);
        }
        if (is_sign(reading->next, "[")) {
            return FAIL_HERE(reading->next->place, reading->error, "write a table as N lines: %s[M]",
                             name->text);
        }
    }
    Alternative *alternative = this_alternative(reading);
    int32_t index = variable_named(description, name->text);
    if (index == NO_VARIABLE) {
        if (!add_variable(description, variable, &index, reading->error)) {
            return false;
        }
    } else {
        /* Alternatives may share a column, as in "push" X | "erase" X. */
        const Variable *earlier = &description->variables[index];
        if (earlier->role != ROLE_COLUMN || variable.role != ROLE_COLUMN ||
            earlier->block != variable.block || has_variable(alternative->variables, index)) {
            return FAIL_HERE(name->place, reading->error, "the input has %s already; give this another name",
                             name->text);
        }
    }
    alternative->variables |= only_variable(index);
    PUSH(Item, alternative->items, {.variable = index});
    return true;
}

static bool read_alternative(Reading *reading) {
    PUSH(Alternative, this_block(reading)->alternatives, {.items = ARRAY_OF(Item)});
    do {
        const Token *token = reading->next;
        if (token->kind == TOKEN_QUOTED || token->kind == TOKEN_NUMBER) {
            PUSH(Item, this_alternative(reading)->items, {.word = token->text, .variable = NO_VARIABLE});
            reading->next++;
        } else if (token->kind != TOKEN_NAME) {
            return FAIL_EXPECTING(token, "a name or a word in quotes", reading->error);
        } else if (!read_name(reading)) {
            return false;
        }
        take_sign(&reading->next, ",");
    } while (reading->next->kind != TOKEN_END && !is_sign(reading->next, "|"));
    return true;
}

static void alternative_clear(void *alternative) {
    g_array_unref(((Alternative *)alternative)->items);
}

static bool read_block(Reading *reading, const Expression *count, Place place) {
    Description *description = reading->description;
    PUSH(Block, description->blocks,
         {.count = count, .alternatives = ARRAY_OF(Alternative), .choice = NO_VARIABLE, .place = place});
    Block *block = this_block(reading);
    g_array_set_clear_func(block->alternatives, alternative_clear);
    do {
        if (!read_alternative(reading)) {
            return false;
        }
        if (!reading->repeated && is_sign(reading->next, "|")) {
            return FAIL_HERE(reading->next->place, reading->error,
                             "alternatives need a count before them, such as Q lines:");
        }
    } while (take_sign(&reading->next, "|"));
    const guint last = block->alternatives->len - 1;
    return last == 0 || add_hidden_column(reading, RULE_CHOICE, 0, expression_number(description->pool, last),
                                          &block->choice);
}

/* The line of T is no part of a test case, so it is taken out of the blocks. */
static bool begin_cases(Description *description, const Expression *count, Place place, GError **error) {
    const bool is_first_line =
        description->cases == NO_VARIABLE && description->blocks->len == 1 &&
        description->variable_count == 1 && count->variable == 0 &&
        ITEMS(Alternative, ITEMS(Block, description->blocks)->alternatives)->items->len == 1;
    if (!is_first_line) {
        return FAIL_HERE(place, error,
                         "test cases come after a first line with just their number: T; T cases:");
    }
    description->cases = 0;
    g_array_set_size(description->blocks, 0);
    return true;
}

static bool has_count(const Token *tokens) {
    while (tokens->kind != TOKEN_END && tokens->kind != TOKEN_LINES && tokens->kind != TOKEN_CASES) {
        tokens++;
    }
    return tokens->kind != TOKEN_END;
}

bool read_lines(Description *description, const Token *tokens, GError **error) {
    Reading reading = {.description = description, .next = tokens, .error = error};
    if (!has_count(tokens)) {
        return read_block(&reading, expression_number(description->pool, 1), tokens->place);
    }
    const Expression *count = read_formula(description, &reading.next, error);
    if (!count) {
        return false;
    }
    if (count->uses & ~description->singles) {
        return FAIL_HERE(tokens->place, error, "a count is made of single numbers, not of lists or columns");
    }
    const Token *keyword = reading.next++;
    if (keyword->kind == TOKEN_CASES) {
        return begin_cases(description, count, tokens->place, error) &&
               (reading.next->kind == TOKEN_END || read_lines(description, reading.next, error));
    }
    reading.repeated = true;
    return keyword->kind == TOKEN_LINES ? read_block(&reading, count, tokens->place)
                                        : FAIL_EXPECTING(keyword, "'lines:'", error);
}
