#include "bench/problem/description/rules.h"

#include "bench/problem/description/formula.h"
#include "bench/problem/description/lines.h"

#include <string.h>

typedef enum { FOR_VALUES, FOR_SINGLE, FOR_PAIR, FOR_LETTERS } Subject;

typedef struct {
    const char *name;
    Subject subject;
    uint32_t rules;
} NamedRule;

#define SIMPLE_GRAPH (RULE_GRAPH | RULE_SIMPLE | RULE_DISTINCT | RULE_DIFFERENT)

static const NamedRule RULES[] = {{"distinct", FOR_VALUES, RULE_DISTINCT},
                                  {"sorted", FOR_VALUES, RULE_SORTED},
                                  {"permutation", FOR_VALUES, RULE_PERMUTATION | RULE_DISTINCT},
                                  {"parents", FOR_VALUES, RULE_PARENTS},
                                  {"letters", FOR_LETTERS, 0},
                                  {"ends", FOR_LETTERS, 0},
                                  {"route", FOR_LETTERS, 0},
                                  {"graph", FOR_PAIR, RULE_GRAPH},
                                  {"tree", FOR_PAIR, SIMPLE_GRAPH | RULE_CONNECTED | RULE_TREE},
                                  {"connected", FOR_PAIR, RULE_GRAPH | RULE_CONNECTED},
                                  {"simple", FOR_PAIR, SIMPLE_GRAPH},
                                  {"acyclic", FOR_PAIR, RULE_GRAPH | RULE_ACYCLIC | RULE_DIFFERENT},
                                  {"value", FOR_SINGLE, RULE_VALUE}};

static const NamedRule *rule_named(const char *name) {
    FOR_EACH_OF (const NamedRule, rule, RULES, G_N_ELEMENTS(RULES)) {
        if (g_ascii_strcasecmp(rule->name, name) == 0) {
            return rule;
        }
    }
    return NULL;
}

static Text rule_names(void) {
    g_autoptr(GArray) names = ARRAY_OF(Text);
    FOR_EACH_OF (const NamedRule, rule, RULES, G_N_ELEMENTS(RULES)) {
        PUSH(Text, names, rule->name);
    }
    return text_list(names);
}

bool add_pair(Description *description, Pair pair, GError **error) {
    const Variable *first = &description->variables[pair.first];
    const Variable *second = &description->variables[pair.second];
    if (first->role != ROLE_COLUMN || second->role != ROLE_COLUMN || first->block != second->block ||
        first == second) {
        return FAIL_HERE(pair.place, error,
                         "this needs two numbers of one repeated line, as in M lines: U V");
    }
    Pair *earlier = pair_of(description, pair.first);
    if (earlier != pair_of(description, pair.second)) {
        return FAIL_HERE(pair.place, error, "%s is paired with another number already",
                         earlier ? first->name : second->name);
    }
    if (earlier) {
        earlier->rules |= pair.rules;
    } else {
        PUSH(Pair, description->pairs, pair);
    }
    return true;
}

/* Adds the letters of a word such as a-z0-9, or "ACGT" in quotes. */
static bool add_letters(GString *letters, const char *word, Place place, GError **error) {
    size_t length = strlen(word);
    if (length > 2 && strchr("\"'", word[0]) && word[length - 1] == word[0]) {
        word++;
        length -= 2;
    }
    for (size_t i = 0; i < length; i++) {
        if (!g_ascii_isgraph(word[i]) || word[i] == '"') {
            return FAIL_HERE(place, error, "letters are ASCII characters, other than the space and \"");
        }
        if (i + 2 >= length || word[i + 1] != '-' || !g_ascii_isalnum(word[i]) ||
            !g_ascii_isalnum(word[i + 2])) {
            g_string_append_c(letters, word[i]);
            continue;
        }
        for (char letter = word[i]; letter <= word[i + 2] && g_ascii_isalnum(letter); letter++) {
            g_string_append_c(letters, letter);
        }
        if (word[i] > word[i + 2] || letters->str[letters->len - 1] != word[i + 2]) {
            return FAIL_HERE(place, error, "%.3s is no range of letters, as a-z, A-Z and 0-9 are", word + i);
        }
        i += 2;
    }
    return true;
}

/* People also write "A, C, G, T" and "0 or 1". A comma is a letter unless it stands between letters. */
static bool read_letters(Place place, Text *letters, GError **error) {
    const char *text = place.at + strspn(place.at, " ");
    const bool has_commas = g_regex_match_simple("^[^, ](-[^, ])?(,[^, ](-[^, ])?)+$", text, 0, 0);
    g_auto(GStrv) words = g_regex_split_simple(has_commas ? "," : "(?<=[^ ]), +| +", text, 0, 0);
    g_autoptr(GString) all = g_string_new("");
    for (char **word = words; *word; word++) {
        place.at = strstr(place.at, *word);
        if (g_regex_match_simple("^[A-Za-z][a-z]{4,}$", *word, 0, 0) &&
            g_regex_match_simple("case|digit|letter|alpha|english|latin|binary", *word, G_REGEX_CASELESS,
                                 0)) {
            return FAIL_HERE(place, error, "write the letters themselves, such as a-z, A-Z or 0-9");
        }
        if (rule_named(*word)) {
            return FAIL_HERE(place, error, "letters end at a semicolon; write %s in a part of its own",
                             *word);
        }
        if (text_equal(*word, "#") && word[1] && strlen(word[1]) > 1 && !strchr(word[1], '-')) {
            return FAIL_HERE(place, error, "a description has no comments; if these are letters, join them");
        }
        const bool joins = word != words && word[1] && (text_equal(*word, "or") || text_equal(*word, "and"));
        if (!joins && !add_letters(all, *word, place, error)) {
            return false;
        }
    }
    *letters = text_of(all->str);
    return all->len > 0 || FAIL_HERE(place, error, "the letters are missing, such as a-z or .#");
}

/* A name that stood for one value becomes a word. Its length takes the place that the value had. */
static bool make_word(Description *description, int32_t index, GError **error) {
    Variable *word = &description->variables[index];
    const Variable length = {.name = word->name,
                             .place = word->place,
                             .role = word->role,
                             .block = word->block,
                             .rules = RULE_LENGTH};
    int32_t length_index = NO_VARIABLE;
    if (!add_variable(description, length, &length_index, error)) {
        return false;
    }
    word->role = ROLE_LIST;
    word->length = expression_variable(description->pool, length_index);
    description->singles &= ~only_variable(index);
    FOR_EACH (Alternative, alternative, block_of(description, word)->alternatives) {
        alternative->variables |=
            has_variable(alternative->variables, index) ? only_variable(length_index) : 0;
    }
    return true;
}

static bool is_used_as_number(const Description *description, int32_t index) {
    VariableSet used = 0;
    FOR_EACH (const Block, block, description->blocks) {
        used |= block->count->uses;
    }
    FOR_EACH_VARIABLE (other, description) {
        used |= description->variables[other].length ? description->variables[other].length->uses : 0;
    }
    return has_variable(used, index) || index == description->cases || pair_of(description, index);
}

static bool set_letters(Description *description, int32_t index, const NamedRule *rule, Place place,
                        GError **error) {
    Variable *variable = &description->variables[index];
    Text letters = NULL;
    if (!read_letters((Place){place.part, place.at + strlen(rule->name)}, &letters, error)) {
        return false;
    }
    if (!text_equal(rule->name, "letters")) {
        if (!variable->letters || strlen(letters) != 1 || !strchr(variable->letters, *letters)) {
            return FAIL_HERE(place, error, "%s takes one of the letters that an earlier part gave to %s",
                             rule->name, variable->name);
        }
        variable->ends = *letters;
        variable->has_route = variable->has_route || text_equal(rule->name, "route");
        return true;
    }
    if (variable->letters || is_used_as_number(description, index)) {
        return FAIL_HERE(place, error, "%s %s already", variable->name,
                         variable->letters ? "has its letters" : "is used as a number");
    }
    variable->letters = letters;
    variable->low = expression_number(description->pool, 0);
    variable->high = expression_number(description->pool, (Wide)strlen(letters) - 1);
    return variable->role == ROLE_LIST || make_word(description, index, error);
}

static bool apply_to_variable(Description *description, int32_t index, const NamedRule *rule, Place place,
                              GError **error) {
    Variable *variable = &description->variables[index];
    variable->rule_place = place;
    if (rule->subject == FOR_LETTERS) {
        return set_letters(description, index, rule, place, error);
    }
    if (rule->subject == FOR_PAIR) {
        return FAIL_HERE(place, error, "%s is about the two ends of edges; write it as U V: %s", rule->name,
                         rule->name);
    }
    if (rule->subject == FOR_SINGLE && variable->letters) {
        const int32_t length = variable->length->variable;
        variable = length == NO_VARIABLE ? variable : &description->variables[length];
    }
    if ((rule->subject == FOR_SINGLE) != (variable->role == ROLE_SINGLE)) {
        return FAIL_HERE(place, error, "%s is about %s, and %s is not one", rule->name,
                         rule->subject == FOR_SINGLE ? "a single number" : "a list or a column",
                         variable->name);
    }
    variable->rules |= rule->rules;
    return true;
}

/* The names before a colon. "U V" is a pair, while "A, B" gives the rules to each. */
typedef struct {
    int32_t variables[MAX_VARIABLES];
    size_t count;
    bool has_comma;
} Names;

static bool apply(Description *description, const Names *names, const NamedRule *rule, Place place,
                  GError **error) {
    const bool are_columns = description->variables[names->variables[0]].role == ROLE_COLUMN;
    const bool about_rows = rule->rules == RULE_DISTINCT && are_columns && !names->has_comma;
    if (names->count == 2 && (rule->subject == FOR_PAIR || about_rows)) {
        return add_pair(description, (Pair){names->variables[0], names->variables[1], rule->rules, place},
                        error);
    }
    if (names->count > 1 && rule->subject == FOR_VALUES && are_columns && !names->has_comma) {
        return FAIL_HERE(place, error,
                         "%s cannot hold for these together; put commas between them if it holds "
                         "for each",
                         rule->name);
    }
    FOR_EACH_OF (const int32_t, index, names->variables, names->count) {
        if (!apply_to_variable(description, *index, rule, place, error)) {
            return false;
        }
    }
    return true;
}

bool read_rules(Description *description, const Token *tokens, GError **error) {
    Names names = {0};
    do {
        if (!read_variable(description, &tokens, &names.variables[names.count++], error)) {
            return false;
        }
        names.has_comma |= take_sign(&tokens, ",");
    } while (tokens->kind == TOKEN_NAME && names.count < MAX_VARIABLES);
    if (tokens->kind != TOKEN_RULES) {
        return FAIL_EXPECTING(tokens, "':'", error);
    }
    Place place = {tokens->place.part, tokens->place.at + 1};
    do {
        place.at += strspn(place.at, " ,");
        g_autofree char *name = g_strndup(place.at, strcspn(place.at, " ,.:"));
        const NamedRule *rule = rule_named(name);
        if (!rule) {
            return FAIL_HERE(place, error, "this is no rule; the rules are %s", rule_names());
        }
        if (!apply(description, &names, rule, place, error)) {
            return false;
        }
        place.at += rule->subject == FOR_LETTERS ? strlen(place.at) : strlen(name);
        place.at += g_str_has_prefix(place.at, " and ") ? strlen(" and ") : strspn(place.at, ".");
    } while (*place.at);
    return true;
}
