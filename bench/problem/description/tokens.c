#include "bench/problem/description/tokens.h"

#include <string.h>

enum { DESCRIPTION_MAX_BYTES = 2000, SHOWN_EACH_SIDE = 50, MOST_DIGITS = 30 };

void report_at(Place place, GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    const glong at = g_utf8_pointer_to_offset(place.part, place.at);
    const glong first = MAX(at - SHOWN_EACH_SIDE, 0);
    g_autofree char *shown =
        g_utf8_substring(place.part, first, MIN(at + SHOWN_EACH_SIDE, g_utf8_strlen(place.part, -1)));
    int32_t column = 0;
    for (const char *c = g_utf8_offset_to_pointer(place.part, first); c < place.at; c = g_utf8_next_char(c)) {
        column += g_unichar_iswide(g_utf8_get_char(c)) ? 2 : 1;
    }
    (void)FAIL_INPUT(error, "%s\n    %s\n    %*s^", message, shown, column, "");
}

void report_unexpected(const Token *token, const char *wanted, GError **error) {
    if (token->kind == TOKEN_END) {
        report_at(token->place, error, "%s is missing", wanted);
    } else {
        report_at(token->place, error, "expected %s, and found %s", wanted, text_quoted(token->text));
    }
}

static void end_part(GString *part, GArray *parts) {
    if (*g_strstrip(part->str)) {
        PUSH(Text, parts, text_of(part->str));
    }
    g_string_truncate(part, 0);
}

GArray *split_parts(const char *description, GError **error) {
    if (strlen(description) > DESCRIPTION_MAX_BYTES) {
        (void)FAIL_INPUT(error, "the description is longer than the limit of %d bytes",
                         DESCRIPTION_MAX_BYTES);
        return NULL;
    }
    if (!g_utf8_validate(description, -1, NULL)) {
        (void)FAIL_INPUT(error, "the description is not UTF-8 text");
        return NULL;
    }
    GArray *parts = ARRAY_OF(Text);
    g_autoptr(GString) part = g_string_new("");
    bool quoted = false;
    for (const char *at = description; *at; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        if (c == '\n' || c == '\r' || (c == ';' && !quoted)) {
            end_part(part, parts);
            quoted = false;
        } else if (c == '"' || c == U'“' || c == U'”') {
            g_string_append_c(part, '"');
            quoted = !quoted;
        } else if (c == U'‘' || c == U'’') {
            g_string_append_c(part, '\'');
        } else if (g_unichar_isspace(c) || g_unichar_iscntrl(c)) {
            g_string_append_c(part, ' ');
        } else if (g_unichar_type(c) != G_UNICODE_FORMAT) {
            /* That leaves out what cannot be seen: a byte-order mark, or a web page's zero-width space. */
            g_string_append_unichar(part, c);
        }
    }
    end_part(part, parts);
    return parts;
}

/* A form comes before any other that it begins with. An empty sign is skipped. */
static const struct {
    const char *typed, *sign;
} SIGNS[] = {{"<=", "<="},   {"=<", "<="}, {"≤", "<="},   {"≦", "<="},     {"⩽", "<="},     {"\\leq", "<="},
             {"\\le", "<="}, {">=", ">="}, {"≥", ">="},   {"≧", ">="},     {"⩾", ">="},     {"\\geq", ">="},
             {"\\ge", ">="}, {"!=", "!="}, {"≠", "!="},   {"\\neq", "!="}, {"\\ne", "!="},  {"==", "="},
             {"=", "="},     {"<", "<"},   {"\\lt", "<"}, {">", ">"},      {"**", "^"},     {"^", "^"},
             {"*", "*"},     {"×", "*"},   {"·", "*"},    {"⋅", "*"},      {"\\cdot", "*"}, {"\\times", "*"},
             {"-", "-"},     {"−", "-"},   {"–", "-"},    {"+", "+"},      {"/", "/"},      {"(", "("},
             {"{", "("},     {")", ")"},   {"}", ")"},    {"[", "["},      {"]", "]"},      {",", ","},
             {"|", "|"},     {"∣", "|"},   {" ", ""},     {"$", ""}};

typedef struct {
    Text part;
    const char *at;
    GArray *tokens;
} Splitting;

static Place here(const Splitting *splitting) {
    return (Place){splitting->part, splitting->at};
}

static void add_token(Splitting *splitting, TokenKind kind, Text text, Wide number) {
    PUSH(Token, splitting->tokens, {.kind = kind, .text = text, .number = number, .place = here(splitting)});
}

/* What the pattern matches at the present place, or null. */
static Text match(const Splitting *splitting, const char *pattern) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_ANCHORED, 0, NULL);
    g_autoptr(GMatchInfo) found = NULL;
    if (!g_regex_match(regex, splitting->at, 0, &found)) {
        return NULL;
    }
    g_autofree char *matched = g_match_info_fetch(found, 0);
    return text_of(matched);
}

/* Reads 100000, 100,000, 100 000, 100'000, 1e5 or 2.5e5. */
static bool add_number(Splitting *splitting, GError **error) {
    const Text typed = match(splitting, "[0-9]{1,3}(([,'_ ]|\\\\,|\\{,\\})[0-9]{3}(?![0-9]))+|"
                                        "[0-9]+(\\.[0-9]+)?([eE]\\+?[0-9]{1,2})?");
    const char *exponent = strpbrk(typed, "eE");
    const char *point = strchr(typed, '.');
    int64_t zeros = exponent ? g_ascii_strtoll(exponent + 1, NULL, 10) : 0;
    int64_t digits = zeros;
    Wide number = 0;
    for (const char *c = typed; *c && (!exponent || c < exponent); c++) {
        if (g_ascii_isdigit(*c) && ++digits <= MOST_DIGITS) {
            number = number * 10 + (*c - '0');
            zeros -= point && c > point ? 1 : 0;
        }
    }
    if (digits > MOST_DIGITS) {
        return FAIL_HERE(here(splitting), error, "this number is too large; values have at most 64 bits");
    }
    if (zeros < 0) {
        return FAIL_HERE(here(splitting), error, "%s is not written as a whole number", typed);
    }
    for (; zeros > 0; zeros--) {
        number *= 10;
    }
    add_token(splitting, TOKEN_NUMBER, typed, number);
    splitting->at += strlen(typed);
    return true;
}

/* Reads the 5 of 10⁵. */
static void add_raised_number(Splitting *splitting, Text typed) {
    g_autofree char *plain = g_utf8_normalize(typed, -1, G_NORMALIZE_ALL);
    add_token(splitting, TOKEN_SIGN, "^", 0);
    add_token(splitting, TOKEN_NUMBER, typed, g_ascii_strtoll(plain, NULL, 10));
    splitting->at += strlen(typed);
}

static void add_word(Splitting *splitting) {
    const Text lines = match(splitting, "(lines?|rows)\\b *:?");
    const Text cases = match(splitting, "((test ?)?cases|tests)\\b *:?");
    if (lines || cases) {
        add_token(splitting, lines ? TOKEN_LINES : TOKEN_CASES, lines ? lines : cases, 0);
        splitting->at += strlen(lines ? lines : cases);
        return;
    }
    /* A statement writes A_i for each value of A. */
    const char *const subscript = "(_[ijk]{1,2}(?![A-Za-z0-9_])|_\\{[ijk, ]+\\}|[ᵢⱼ]+)?";
    const Text name = match(splitting, "[A-Za-z]([A-Za-z0-9]|_(?![ijk]{1,2}(?![A-Za-z0-9_])|\\{))*");
    add_token(splitting, TOKEN_NAME, name, 0);
    splitting->at += strlen(name);
    splitting->at += strlen(match(splitting, subscript));
}

static bool add_quoted(Splitting *splitting, GError **error) {
    const char *end = strchr(splitting->at + 1, *splitting->at);
    if (!end) {
        return FAIL_HERE(here(splitting), error, "this quote is never closed");
    }
    g_autofree char *word = g_strndup(splitting->at + 1, (size_t)(end - splitting->at - 1));
    if (!*g_strstrip(word)) {
        return FAIL_HERE(here(splitting), error, "there is no word between these quotes");
    }
    add_token(splitting, TOKEN_QUOTED, text_of(word), 0);
    splitting->at = end + 1;
    return true;
}

static bool add_next(Splitting *splitting, GError **error) {
    const char *at = splitting->at;
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNS); i++) {
        if (g_str_has_prefix(at, SIGNS[i].typed)) {
            if (*SIGNS[i].sign) {
                add_token(splitting, TOKEN_SIGN, SIGNS[i].sign, 0);
            }
            splitting->at += strlen(SIGNS[i].typed);
            return true;
        }
    }
    if (g_ascii_isdigit(*at)) {
        return add_number(splitting, error);
    }
    if (*at == '"' || *at == '\'') {
        return add_quoted(splitting, error);
    }
    const Text raised = match(splitting, "[⁰¹²³⁴⁵⁶⁷⁸⁹]+");
    if (raised) {
        add_raised_number(splitting, raised);
    } else if (g_ascii_isalpha(*at)) {
        add_word(splitting);
    } else if (*at == ':') {
        add_token(splitting, TOKEN_RULES, ":", 0);
        splitting->at += strlen(at);
    } else if (text_equal(at, ".")) {
        splitting->at++; /* It ends a sentence that was copied. */
    } else if (match(splitting, "\\.\\.|…|⋯|\\\\[lc]?dots")) {
        return FAIL_HERE(here(splitting), error, "write a list as A[N], and a range as 1 <= A <= 100");
    } else {
        return FAIL_HERE(here(splitting), error, "%s has no meaning here; a fixed word needs quotes",
                         text_quoted(match(splitting, "(?s).")));
    }
    return true;
}

GArray *split_tokens(Text part, GError **error) {
    g_autoptr(GArray) tokens = ARRAY_OF(Token);
    Splitting splitting = {.part = part, .at = part, .tokens = tokens};
    while (*splitting.at) {
        if (!add_next(&splitting, error)) {
            return NULL;
        }
    }
    add_token(&splitting, TOKEN_END, "", 0);
    return g_steal_pointer(&tokens);
}

bool is_sign(const Token *token, const char *sign) {
    return token->kind == TOKEN_SIGN && text_equal(token->text, sign);
}

bool take_sign(const Token **next, const char *sign) {
    if (!is_sign(*next, sign)) {
        return false;
    }
    (*next)++;
    return true;
}
