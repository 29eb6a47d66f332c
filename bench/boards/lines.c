#include "bench/boards/lines.h"

#include "solvers/board.h"

#include <errno.h>
#include <string.h>

/* Reads a piece at a time: the text of a large board is two to four times the size of the board. */
typedef struct {
    FILE *stream;
    Encoding encoding;
    uint8_t buffer[16384];
    size_t at, length;
    int64_t total_bytes;
    bool after_carriage_return;
} Source;

static int32_t next_byte(Source *source) {
    if (source->at == source->length) {
        source->length = fread(source->buffer, 1, sizeof source->buffer, source->stream);
        source->at = 0;
        if (source->total_bytes == 0) {
            source->encoding = encoding_of(source->buffer, source->length, &source->at);
        }
        source->total_bytes += (int64_t)source->length;
    }
    return source->at < source->length ? source->buffer[source->at++] : EOF;
}

static int32_t next_unit(Source *source) {
    const int32_t first = next_byte(source);
    if (first == EOF || source->encoding == ENCODING_UTF8) {
        return first;
    }
    const int32_t second = next_byte(source);
    if (second == EOF) {
        return '?';
    }
    return source->encoding == ENCODING_UTF16_LE ? second << 8 | first : first << 8 | second;
}

/* One line in UTF-8, whichever of LF, CRLF and CR ends it. False at the end of the file. */
static bool next_line(Source *source, GString *line) {
    g_string_truncate(line, 0);
    int32_t unit = next_unit(source);
    if (unit == '\n' && source->after_carriage_return) {
        unit = next_unit(source);
    }
    for (; unit != EOF && unit != '\n' && unit != '\r' && line->len <= BOARD_FILE_MAX_LINE_BYTES;
         unit = next_unit(source)) {
        if (unit < 0x80 || source->encoding == ENCODING_UTF8) {
            g_string_append_c(line, unit == 0 ? '?' : (char)unit);
        } else {
            g_string_append_unichar(line, (gunichar)unit);
        }
    }
    source->after_carriage_return = unit == '\r';
    return unit != EOF || line->len > 0;
}

/* Blanks out spaces of every kind and invisible marks, byte for byte. */
static void flatten_spaces(char *text) {
    for (char *at = text; *at; at++) {
        if ((uint8_t)*at < 0x80) {
            *at = g_ascii_iscntrl(*at) ? ' ' : *at;
            continue;
        }
        const gunichar character = g_utf8_get_char_validated(at, -1);
        const bool valid = g_unichar_validate(character);
        const size_t length = valid ? (size_t)g_unichar_to_utf8(character, NULL) : 1;
        const bool latin1_space = !valid && (uint8_t)*at == 0xA0;
        if (latin1_space ||
            (valid && (g_unichar_isspace(character) || g_unichar_type(character) == G_UNICODE_FORMAT))) {
            memset(at, ' ', length);
        }
        at += length - 1;
    }
}

/* A # among cells, or a spreadsheet's #REF!, is a bad cell and must be reported as one. */
static bool is_bad_cell(const char *text, const char *hash) {
    const bool among_cells =
        hash[strspn(hash, "#01 ,;")] == '\0' && strpbrk(hash, "01") && strpbrk(text, "01") < hash;
    const char after_word = hash[1 + strspn(hash + 1, G_CSET_A_2_Z "/0")];
    return among_cells || g_str_has_prefix(hash, "#N/A") ||
           (g_ascii_isupper(hash[1]) && (after_word == '!' || after_word == '?'));
}

/* Cuts the line at a comment mark. True if there was one. */
static bool cut_comment(char *text) {
    for (char *at = strpbrk(text, "#/"); at; at = strpbrk(at + 1, "#/")) {
        if (*at == '#' && is_bad_cell(text, at)) {
            return false;
        }
        if (*at == '#' || at[1] == '/' || at[1] == '*') {
            *at = '\0';
            return true;
        }
    }
    return false;
}

static bool is_separator(char c) {
    return c == ' ' || c == ',' || c == ';' || c == '"' || c == '|' || c == '[' || c == ']' || c == '{' ||
           c == '}';
}

typedef struct {
    int32_t count;
    int32_t cell_like; /* how many are 0 or 1 */
    int32_t numeric;
    const char *first;
    size_t first_length;
    Text problem;
} Tokens;

static void add_cell(Tokens *tokens, const char *token, size_t length, GByteArray *cells) {
    double value = length == 1 && g_ascii_isdigit(*token) ? *token - '0' : -1;
    bool numeric = value >= 0;
    if (length > 1) {
        g_autofree char *copy = g_strndup(token, length);
        numeric = parse_decimal(copy, &value);
        value = numeric && strpbrk(copy, ".eE") && copy[length - 1] != '.' ? value : -1; /* 1.0, but not 01 */
    }
    tokens->count++;
    tokens->numeric += numeric;
    if (value == 0 || value == 1) {
        tokens->cell_like++;
    } else if (!tokens->problem) {
        tokens->problem =
            text_format("cell %d is '%s', not 0 or 1", tokens->count, text_excerpt(token, length, 20));
    }
    g_byte_array_append(cells, &(const uint8_t){value == 1}, 1);
}

static Tokens split_cells(const char *text, GByteArray *cells) {
    Tokens tokens = {0};
    int32_t delimiters = 0;
    for (const char *at = text; *at;) {
        if (is_separator(*at)) {
            delimiters += *at == ',' || *at == ';';
            at++;
            continue;
        }
        const char *token = at;
        while (*at && !is_separator(*at)) {
            at++;
        }
        if (tokens.count == 0) {
            tokens.first = token;
            tokens.first_length = (size_t)(at - token);
        } else if (delimiters > 1 && !tokens.problem) {
            tokens.problem = text_format("cell %d is empty, not 0 or 1", tokens.count + 1);
        }
        add_cell(&tokens, token, (size_t)(at - token), cells);
        delimiters = 0;
    }
    return tokens;
}

/* A line of one word is a row without separators, a number, or both. */
static void classify_word(const char *word, size_t length, Line *line, GByteArray *cells) {
    Tokens tokens = {0};
    g_byte_array_set_size(cells, line->first_cell);
    for (size_t i = 0; i < length; i++) {
        add_cell(&tokens, word + i, 1, cells);
    }
    const bool number = tokens.numeric == tokens.count && (word[0] != '0' || length < BOARD_MIN_N);
    const bool row =
        length >= BOARD_MIN_N && (number || word[0] == '0' || 2 * tokens.cell_like > tokens.count);
    line->width = row ? tokens.count : 0;
    line->problem = tokens.problem;
    if (number || (word[0] == '-' && length > 1 && tokens.numeric == tokens.count - 1)) {
        line->kind = LINE_NUMBER;
        line->value = g_ascii_strtoll(word, NULL, 10);
    } else {
        line->kind = row ? LINE_ROW : LINE_TEXT;
    }
}

/* Baekjoon's page puts its copy button (복사) right after a sample's title. */
static const char NOTE_FORMS[] =
    "^\\W*(?:(?<label>(expected )?(answer|ans|output|result)|expected|정답|답|출력"
    "|(예제 ?출력|(sample|example) output) ?\\d* ?(복사|copy)?)|n ?[=:] ?(?<size>\\d+))\\W*$";

static void classify_note(Line *line) {
    static GRegex *forms = NULL;
    forms = forms ? forms : g_regex_new(NOTE_FORMS, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (line->excerpt[strspn(line->excerpt, "-=*_~`+|: ")] == '\0') {
        line->kind = LINE_COMMENT;
    } else if (g_regex_match(forms, line->excerpt, 0, &match)) {
        g_autofree char *size = g_match_info_fetch_named(match, "size");
        line->kind = size && *size ? LINE_SIZE_NOTE : LINE_ANSWER_LABEL;
        line->value = size ? g_ascii_strtoll(size, NULL, 10) : 0;
    }
}

/* Korean Notepad's "ANSI" is CP949. A line with the byte A0 is more likely Latin-1 with a non-breaking space.
 */
static Text excerpt_of(const GString *raw) {
    const bool foreign = !g_utf8_validate(raw->str, -1, NULL) && !strchr(raw->str, '\xA0');
    g_autofree char *korean = foreign ? g_convert(raw->str, -1, "UTF-8", "CP949", NULL, NULL, NULL) : NULL;
    return korean ? text_excerpt(korean, strlen(korean), 40) : text_excerpt(raw->str, raw->len, 40);
}

/* False for a blank line. */
static bool classify(GString *raw, Line *line, GByteArray *cells) {
    g_autofree char *text = g_strdup(raw->str);
    flatten_spaces(text);
    const bool commented = cut_comment(text);
    line->first_cell = cells->len;
    const Tokens tokens = split_cells(text, cells);
    if (tokens.count == 0 && !commented) {
        return false;
    }
    const bool mostly_cells = tokens.count >= BOARD_MIN_N && 2 * tokens.cell_like > tokens.count;
    if (tokens.count == 0) {
        line->kind = LINE_COMMENT;
    } else if (tokens.count == 1) {
        classify_word(tokens.first, tokens.first_length, line, cells);
    } else if (mostly_cells || tokens.numeric == tokens.count) {
        line->kind = LINE_ROW;
        line->width = tokens.count;
        line->problem = tokens.problem;
    } else {
        line->kind = LINE_TEXT;
    }
    if (line->kind != LINE_ROW) {
        line->excerpt = excerpt_of(raw);
    }
    if (line->kind == LINE_TEXT) {
        classify_note(line);
    }
    g_byte_array_set_size(cells, line->first_cell + (guint)line->width);
    return true;
}

bool lines_read(FILE *stream, const char *name, Lines *lines, GError **error) {
    *lines = (Lines){ARRAY_OF(Line), g_byte_array_new()};
    Source source = {.stream = stream};
    g_autoptr(GString) raw = g_string_new("");
    int32_t blanks = 0;
    for (int32_t number = 1; next_line(&source, raw); number++) {
        if (raw->len > BOARD_FILE_MAX_LINE_BYTES) {
            return FAIL_INPUT(error, "%s:%d: the line is longer than the limit of %s", name, number,
                              format_bytes(BOARD_FILE_MAX_LINE_BYTES, 3));
        }
        if (number > BOARD_FILE_MAX_LINES || source.total_bytes > BOARD_FILE_MAX_BYTES) {
            return FAIL_INPUT(error, "%s:%d: the input is longer than the limit of %s lines or %s", name,
                              number, format_count(BOARD_FILE_MAX_LINES),
                              format_bytes(BOARD_FILE_MAX_BYTES, 3));
        }
        Line line = {.number = number, .blanks_before = blanks++};
        if (classify(raw, &line, lines->cells)) {
            PUSH(Line, lines->lines, line);
            blanks = 0;
        }
    }
    return !ferror(stream) || FAIL_INPUT(error, "%s: %s", name, g_strerror(errno));
}

void lines_clear(Lines *lines) {
    g_clear_pointer(&lines->lines, g_array_unref);
    g_clear_pointer(&lines->cells, g_byte_array_unref);
}
