#include "bench/problem/description/test_case.h"

#include <string.h>

TestCase *test_case_new(const Description *description, const int64_t *singles) {
    TestCase *test = g_new0(TestCase, 1);
    FOR_EACH_VARIABLE (index, description) {
        test->singles[index] = singles[index];
        if (!has_variable(description->singles, index)) {
            test->values[index] = ARRAY_OF(int64_t);
        }
    }
    return test;
}

void test_case_free(TestCase *test) {
    FOR_EACH_OF (GArray *, values, test->values, MAX_VARIABLES) {
        g_clear_pointer(values, g_array_unref);
    }
    g_free(test);
}

static guint as_count(Wide count) {
    return (guint)CLAMP(count, 0, G_MAXINT);
}

guint line_count(const Block *block, const TestCase *test) {
    return as_count(expression_value(block->count, test->singles));
}

const Alternative *alternative_at(const Block *block, const TestCase *test, guint line) {
    const int64_t choice = block->choice == NO_VARIABLE ? 0 : AT(int64_t, test->values[block->choice], line);
    return &AT(const Alternative, block->alternatives, choice);
}

guint list_length(const Description *description, int32_t list, const TestCase *test, guint line) {
    const Variable *variable = &description->variables[list];
    if (!has_variable(alternative_at(block_of(description, variable), test, line)->variables, list)) {
        return 0;
    }
    if (variable->length->uses & ~description->singles) {
        return as_count(AT(int64_t, test->values[variable->length->variable], line));
    }
    return as_count(expression_value(variable->length, test->singles));
}

Interval bounds_in(const TestCase *test, const Variable *variable) {
    return (Interval){expression_value(variable->low, test->singles),
                      expression_value(variable->high, test->singles)};
}

/* It is followed by a space. With printf, this would take most of the time that an input needs. */
static void print_number(int64_t number, GString *text) {
    char digits[sizeof "-9223372036854775808"];
    char *first = digits + sizeof digits;
    *--first = ' ';
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0) {
        *--first = '-';
    }
    g_string_append_len(text, first, digits + sizeof digits - first);
}

static void print_list(const Variable *list, const int64_t *values, guint count, GString *text) {
    FOR_EACH_OF (const int64_t, value, values, count) {
        if (list->letters) {
            g_string_append_c(text, list->letters[*value]);
        } else {
            print_number(*value, text);
        }
    }
    if (list->letters && count > 0) {
        g_string_append_c(text, ' ');
    }
}

static void end_line(GString *text) {
    if (text->len > 0 && text->str[text->len - 1] == ' ') {
        text->str[text->len - 1] = '\n';
    } else {
        g_string_append_c(text, '\n');
    }
}

void print_test_case(const Description *description, const TestCase *test, int64_t number, GString *text) {
    if (number == 0 && description->cases != NO_VARIABLE) {
        print_number(test->singles[description->cases], text);
        end_line(text);
    }
    guint printed[MAX_VARIABLES] = {0};
    FOR_EACH (const Block, block, description->blocks) {
        const guint lines = line_count(block, test);
        for (guint line = 0; line < lines; line++) {
            const Alternative *alternative = alternative_at(block, test, line);
            FOR_EACH (const Item, item, alternative->items) {
                const int32_t index = item->variable;
                if (item->word) {
                    g_string_append_c(g_string_append(text, item->word), ' ');
                } else if (description->variables[index].role == ROLE_SINGLE) {
                    print_number(test->singles[index], text);
                } else if (description->variables[index].role == ROLE_COLUMN) {
                    print_number(AT(int64_t, test->values[index], line), text);
                } else {
                    const guint count = list_length(description, index, test, line);
                    if (count > 0) {
                        print_list(&description->variables[index],
                                   &AT(int64_t, test->values[index], printed[index]), count, text);
                    }
                    printed[index] += count;
                }
            }
            end_line(text);
        }
    }
}

typedef struct {
    const Description *description;
    const char *at;
    TestCase *test;
    guint line; /* It counts within the block. */
} Reading;

/* The length of the next word of the line, which the reading then stands at. */
static size_t next_word(Reading *reading) {
    reading->at += strspn(reading->at, " \t\r");
    return strcspn(reading->at, " \t\r\n");
}

static bool read_number(Reading *reading, int64_t *number) {
    const size_t length = next_word(reading);
    char *end = NULL;
    *number = length > 0 ? g_ascii_strtoll(reading->at, &end, 10) : 0;
    reading->at += length;
    return length > 0 && end >= reading->at;
}

static bool read_line_end(Reading *reading) {
    if (next_word(reading) > 0) {
        return false;
    }
    reading->at += *reading->at ? 1 : 0;
    return true;
}

static int64_t *place_of(const Reading *reading, int32_t index) {
    GArray *column = reading->test->values[index];
    return column ? &AT(int64_t, column, reading->line) : &reading->test->singles[index];
}

static bool read_list(Reading *reading, int32_t index) {
    const Variable *list = &reading->description->variables[index];
    const int32_t length = list->length->variable;
    if (length != NO_VARIABLE && (reading->description->variables[length].rules & RULE_LENGTH)) {
        *place_of(reading, length) = (int64_t)next_word(reading);
    }
    const guint count = list_length(reading->description, index, reading->test, reading->line);
    if (list->letters && count > 0 && next_word(reading) != count) {
        return false;
    }
    for (guint i = 0; i < count; i++) {
        int64_t value = 0;
        if (list->letters) {
            value = (int64_t)strcspn(list->letters, (const char[]){*reading->at++, '\0'});
        } else if (!read_number(reading, &value)) {
            return false;
        }
        PUSH(int64_t, reading->test->values[index], value);
    }
    return true;
}

static bool read_item(Reading *reading, const Item *item) {
    if (item->word) {
        next_word(reading);
        const size_t length = strlen(item->word);
        if (strncmp(reading->at, item->word, length) != 0) {
            return false;
        }
        reading->at += length;
        return !*reading->at || g_ascii_isspace(*reading->at);
    }
    if (reading->description->variables[item->variable].role == ROLE_LIST) {
        return read_list(reading, item->variable);
    }
    return read_number(reading, place_of(reading, item->variable));
}

/* If the line is not that alternative, the reading and its lists are left as they were. */
static bool read_alternative(Reading *reading, const Alternative *alternative) {
    const char *start = reading->at;
    GArray **values = reading->test->values;
    guint lengths[MAX_VARIABLES] = {0};
    FOR_EACH_VARIABLE (index, reading->description) {
        lengths[index] = values[index] ? values[index]->len : 0;
    }
    bool matches = true;
    FOR_EACH (const Item, item, alternative->items) {
        matches = matches && read_item(reading, item);
    }
    if (matches && read_line_end(reading)) {
        return true;
    }
    reading->at = start;
    FOR_EACH_VARIABLE (index, reading->description) {
        if (values[index]) {
            g_array_set_size(values[index], lengths[index]);
        }
    }
    return false;
}

static bool read_line(Reading *reading, const Block *block) {
    FOR_EACH_VARIABLE (index, reading->description) {
        const Variable *variable = &reading->description->variables[index];
        if (variable->role == ROLE_COLUMN && block_of(reading->description, variable) == block) {
            PUSH(int64_t, reading->test->values[index],
                 variable->rules & RULE_LINE_NUMBER ? reading->line + 1 : 0);
        }
    }
    for (guint choice = 0; *reading->at && choice < block->alternatives->len; choice++) {
        if (block->choice != NO_VARIABLE) {
            *place_of(reading, block->choice) = choice;
        }
        if (read_alternative(reading, &AT(const Alternative, block->alternatives, choice))) {
            return true;
        }
    }
    return false;
}

static bool read_test_case(Reading *reading) {
    FOR_EACH (const Block, block, reading->description->blocks) {
        const guint lines = line_count(block, reading->test);
        for (reading->line = 0; reading->line < lines; reading->line++) {
            if (!read_line(reading, block)) {
                return false;
            }
        }
    }
    return true;
}

GPtrArray *read_test_cases(const Description *description, GBytes *text) {
    g_autofree char *ended = g_strndup(g_bytes_get_data(text, NULL), g_bytes_get_size(text));
    Reading reading = {.description = description, .at = ended ? ended : ""};
    int64_t singles[MAX_VARIABLES] = {0};
    int64_t count = 1;
    if (description->cases != NO_VARIABLE) {
        if (!read_number(&reading, &count) || !read_line_end(&reading) || count < 1) {
            return NULL;
        }
        singles[description->cases] = count;
    }
    g_autoptr(GPtrArray) tests = g_ptr_array_new_with_free_func((GDestroyNotify)test_case_free);
    while (tests->len < count) {
        reading.test = test_case_new(description, singles);
        g_ptr_array_add(tests, reading.test);
        if (!*reading.at || !read_test_case(&reading)) {
            return NULL;
        }
    }
    return consists_of(reading.at, " \t\r\n") ? g_steal_pointer(&tests) : NULL;
}
