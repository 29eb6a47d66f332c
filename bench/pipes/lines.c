#include "bench/pipes/lines.h"

#include "bench/base/units.h"
#include "solvers/board.h"

#include <string.h>

#define PADDING " \"|[]{}"
#define SEPARATORS PADDING ",;"

/* Baekjoon's page puts its copy button (복사) right after a sample's title. */
#define ANSWER_LABEL                                                                                         \
    "(?:(expected )?(answer|ans|output|result)|expected|정답|답|출력"                                   \
    "|(예제 ?출력|(sample|example) output) ?\\d*+ ?(복사|copy)?)"
static const char NOTE_FORMS[] = "^\\W*(?:" ANSWER_LABEL "|n ?[=:] ?(?<size>\\d+))\\W*$";
/* "answer: 1,234 paths", "Output 2 = 13" or "정답 13"; but "Output 2" is a title, and 3.4e6 is not a count.
 */
static const char ANSWER_FORMS[] =
    "^\\W*+(?:" ANSWER_LABEL
    "(?: ?\\d+)?[ *\"]*(?:[:=,;]|->|→|is)[ *\"`]*|(?:answer|ans|정답|답) +(?=[\\d,]+ *$))"
    "(?<answer>-?[0-9]++(?:,[0-9]{3})*+)(?![.,e^ ][-+0-9])";

static bool is_blank_character(const char *at) {
    const bool is_ascii = (guchar)*at < 0x80;
    if (is_ascii) {
        return g_ascii_iscntrl(*at);
    }
    const gunichar character = g_utf8_get_char(at);
    return g_unichar_isspace(character) || !g_unichar_isgraph(character);
}

/* Spaces of every kind and invisible marks become plain spaces. */
static void flatten_spaces(char *text) {
    for (char *at = text; *at; at = g_utf8_next_char(at)) {
        if (is_blank_character(at)) {
            memset(at, ' ', (size_t)(g_utf8_next_char(at) - at));
        }
    }
}

/* Finds the first # or start of a C comment, or returns null. */
static char *find_comment_mark(char *text) {
    char *mark = strpbrk(text, "#/");
    while (mark && *mark == '/' && mark[1] != '/' && mark[1] != '*') {
        mark = strpbrk(mark + 1, "#/");
    }
    return mark;
}

/* Returns whether there was a comment. The # in "0 # 0", or in a spreadsheet's #REF!, is a bad cell instead.
 */
static bool cut_comment(char *text) {
    char *mark = find_comment_mark(text);
    if (!mark) {
        return false;
    }
    const bool only_cells_follow = consists_of(mark, "#01 ,;") && strpbrk(mark, "01");
    const bool is_among_cells = only_cells_follow && strpbrk(text, "01") < mark;
    const bool is_spreadsheet_error = g_regex_match_simple("^#(N/A|[A-Z][A-Z/0]*[!?])", mark, 0, 0);
    if (is_among_cells || is_spreadsheet_error) {
        return false;
    }
    *mark = '\0';
    return true;
}

static char *without_outer_separators(char *text) {
    for (char *end = strchr(text, '\0'); end > text && strchr(SEPARATORS, end[-1]); end--) {
        end[-1] = '\0';
    }
    return text + strspn(text, SEPARATORS);
}

typedef enum { CELL_FREE, CELL_WALL, CELL_OTHER_NUMBER, CELL_WORD, CELL_KINDS } CellKind;

static CellKind kind_of_number(double value) {
    if (value == 0) {
        return CELL_FREE;
    }
    return value == 1 ? CELL_WALL : CELL_OTHER_NUMBER;
}

/* An empty cell counts as a number, so that "0,,0" is a row with a bad cell and not a note. */
static CellKind kind_of_cell(const char *cell, size_t length) {
    if (length == 0) {
        return CELL_OTHER_NUMBER;
    }
    if (length == 1) {
        return g_ascii_isdigit(*cell) ? kind_of_number(*cell - '0') : CELL_WORD;
    }
    g_autofree char *copy = g_strndup(cell, length);
    double value = 0;
    if (!parse_decimal(copy, &value)) {
        return CELL_WORD;
    }
    /* NumPy writes a wall as 1.0 or 1e+00. But "01" could be two cells, and "1." the number of an item. */
    const bool is_written_as_real = strpbrk(copy, ".eE") && !g_str_has_suffix(copy, ".");
    return is_written_as_real ? kind_of_number(value) : CELL_OTHER_NUMBER;
}

static Text describe_bad_cell(const char *cell, size_t length, int32_t column) {
    const Text found = length > 0 ? text_format("'%s'", text_excerpt(cell, length, 20)) : "empty";
    return text_format("cell %d is %s, not 0 or 1", column, found);
}

/* A row is all numbers, or mostly 0 and 1. A word that starts with 0, such as "0x2", is a row with bad cells.
 * `seen` counts the cells of each kind. */
static bool cells_form_row(const int32_t seen[CELL_KINDS], int32_t count, bool one_word,
                           char first_character) {
    const bool all_numbers = seen[CELL_WORD] == 0;
    if (count < BOARD_MIN_N) {
        return all_numbers && !one_word; /* "0 0" is a row that is too short, but "16" is an N. */
    }
    const bool mostly_valid = 2 * (seen[CELL_FREE] + seen[CELL_WALL]) > count;
    return all_numbers || mostly_valid || (one_word && first_character == '0');
}

/* In a line of one word, each character is a cell. The cells overwrite the text behind the reading position.
 */
static void read_cells(char *text, Line *line) {
    const bool one_word = !strpbrk(text, SEPARATORS);
    const char first_character = *text;
    int32_t seen[CELL_KINDS] = {0};
    int32_t count = 0;
    line->cells = (uint8_t *)text;
    for (const char *at = text; *at; at += strspn(at, PADDING)) {
        const size_t length = one_word ? 1 : strcspn(at, SEPARATORS);
        const CellKind kind = kind_of_cell(at, length);
        if (kind != CELL_FREE && kind != CELL_WALL && !line->mistake) {
            line->mistake = describe_bad_cell(at, length, count + 1);
        }
        at += length + strspn(at + length, PADDING);
        if (*at == ',' || *at == ';') {
            at++;
        }
        seen[kind]++;
        line->cells[count++] = kind == CELL_WALL;
    }
    line->width = cells_form_row(seen, count, one_word, first_character) ? count : 0;
}

/* Sets the kind of a line that is neither a number nor a row. */
static void read_note(Line *line) {
    static GRegex *forms = NULL;
    if (!forms) {
        forms = g_regex_new(NOTE_FORMS, G_REGEX_CASELESS, 0, NULL);
    }
    g_autoptr(GMatchInfo) match = NULL;
    if (consists_of(line->excerpt, "-=*_~`+|: ")) {
        line->kind = LINE_COMMENT;
    } else if (g_regex_match(forms, line->excerpt, 0, &match)) {
        g_autofree char *size = g_match_info_fetch_named(match, "size");
        line->kind = size && *size ? LINE_SIZE_NOTE : LINE_ANSWER_LABEL;
        line->value = size ? g_ascii_strtoll(size, NULL, 10) : 0;
    } else {
        line->kind = LINE_TEXT;
    }
}

/* The number in a note such as "answer: 13", or null. */
static Text answer_in(const char *text) {
    static GRegex *forms = NULL;
    if (!forms) {
        forms = g_regex_new(ANSWER_FORMS, G_REGEX_CASELESS, 0, NULL);
    }
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(forms, text, 0, &match)) {
        return NULL;
    }
    g_autofree char *answer = g_match_info_fetch_named(match, "answer");
    return text_of(answer);
}

/* "100" may be a number or a row, but "010" can only be a row. */
static bool is_whole_number(const char *text) {
    const char *digits = *text == '-' ? text + 1 : text;
    const bool can_only_be_row = *text == '0' && strlen(text) >= BOARD_MIN_N;
    return *digits && consists_of(digits, G_CSET_DIGITS) && !can_only_be_row;
}

/* Returns false for a blank line. */
static bool parse_line(char *text, Line *line) {
    flatten_spaces(text);
    /* The excerpt and the answer come first, because the later steps overwrite the text. */
    line->excerpt = text_excerpt(text, strlen(text), 40);
    line->answer = answer_in(text);
    const bool commented = cut_comment(text);
    text = without_outer_separators(text);
    if (!*text && !commented) {
        return false;
    }
    if (!*text) {
        line->kind = LINE_COMMENT;
        return true;
    }
    const bool is_number = is_whole_number(text);
    line->value = g_ascii_strtoll(text, NULL, 10);
    if (is_number) {
        line->answer = text_of(text);
    }
    /* A number gets cells too, since "100" may turn out to be a row. */
    read_cells(text, line);
    if (is_number) {
        line->kind = LINE_NUMBER;
    } else if (line->width > 0) {
        line->kind = LINE_ROW;
    } else {
        read_note(line);
    }
    return true;
}

/* Ends the line at `start` with a zero byte, and returns the start of the next one. */
static char *cut_line(char *start) {
    char *end = start + strcspn(start, "\r\n");
    if (*end == '\0') {
        return end;
    }
    const bool is_crlf = end[0] == '\r' && end[1] == '\n';
    *end = '\0';
    return end + (is_crlf ? 2 : 1);
}

GArray *lines_of(GString *text) {
    /* A zero byte would hide the rest of the file. */
    for (gsize i = 0; i < text->len; i++) {
        if (text->str[i] == '\0') {
            text->str[i] = '?';
        }
    }
    GArray *lines = ARRAY_OF(Line);
    char *next = text->str;
    int32_t blanks = 0;
    for (int32_t number = 1; *next; number++) {
        char *start = next;
        next = cut_line(start);
        Line line = {.number = number, .blanks_before = blanks};
        if (*start && parse_line(start, &line)) {
            PUSH(Line, lines, line);
            blanks = 0;
        } else {
            blanks++;
        }
    }
    return lines;
}
