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

/* Spaces of every kind and invisible marks become plain spaces. */
static void flatten_spaces(char *text) {
    for (char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar wide = *at & 0x80 ? g_utf8_get_char(at) : 0;
        if (wide ? g_unichar_isspace(wide) || !g_unichar_isgraph(wide) : g_ascii_iscntrl(*at)) {
            memset(at, ' ', (size_t)(g_utf8_next_char(at) - at));
        }
    }
}

/* True if there was a comment. A # among cells, or a spreadsheet's #REF!, is a bad cell instead. */
static bool cut_comment(char *text) {
    char *mark = strpbrk(text, "#/");
    while (mark && *mark == '/' && mark[1] != '/' && mark[1] != '*') {
        mark = strpbrk(mark + 1, "#/");
    }
    if (!mark || (!mark[strspn(mark, "#01 ,;")] && strpbrk(mark, "01") && strpbrk(text, "01") < mark) ||
        g_regex_match_simple("^#(N/A|[A-Z][A-Z/0]*[!?])", mark, 0, 0)) {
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

static CellKind kind_of_cell(const char *cell, size_t length) {
    if (length == 1) {
        return g_ascii_isdigit(*cell) ? (CellKind)MIN(*cell - '0', CELL_OTHER_NUMBER) : CELL_WORD;
    }
    g_autofree char *copy = g_strndup(cell, length);
    double value = -1;
    if (length > 0 && !parse_decimal(copy, &value)) {
        return CELL_WORD;
    }
    const bool decimal = strpbrk(copy, ".eE") && !g_str_has_suffix(copy, "."); /* 1.0, but not 01 or 1. */
    return decimal && (value == 0 || value == 1) ? (CellKind)value : CELL_OTHER_NUMBER;
}

/* A row is all numbers, or mostly 0 and 1. In a line of one word, each character is a cell. */
static void read_cells(char *text, Line *line) {
    const bool one_word = !strpbrk(text, SEPARATORS);
    const bool starts_as_row = one_word && *text == '0';
    int32_t seen[CELL_KINDS] = {0};
    int32_t count = 0;
    line->cells = (uint8_t *)text;
    for (const char *at = text; *at; at += strspn(at, PADDING)) {
        const size_t length = one_word ? 1 : strcspn(at, SEPARATORS);
        const CellKind kind = kind_of_cell(at, length);
        if (kind > CELL_WALL && !line->problem) {
            line->problem = text_format("cell %d is %s, not 0 or 1", count + 1,
                                        length ? text_format("'%s'", text_excerpt(at, length, 20)) : "empty");
        }
        at += length + strspn(at + length, PADDING);
        at += *at == ',' || *at == ';';
        seen[kind]++;
        line->cells[count++] = kind == CELL_WALL;
    }
    const bool cell_like = starts_as_row || 2 * (seen[CELL_FREE] + seen[CELL_WALL]) > count;
    const bool row = count >= BOARD_MIN_N ? cell_like || !seen[CELL_WORD] : !one_word && !seen[CELL_WORD];
    line->width = row ? count : 0;
}

static void read_note(Line *line) {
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

static Text answer_in(const char *text) {
    static GRegex *forms = NULL;
    forms = forms ? forms : g_regex_new(ANSWER_FORMS, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *answer =
        g_regex_match(forms, text, 0, &match) ? g_match_info_fetch_named(match, "answer") : NULL;
    return text_of(answer);
}

/* False for a blank line. */
static bool read_line(char *text, Line *line) {
    flatten_spaces(text);
    line->excerpt = text_excerpt(text, strlen(text), 40);
    line->answer = answer_in(text);
    const bool commented = cut_comment(text);
    text = without_outer_separators(text);
    if (!*text) {
        line->kind = LINE_COMMENT;
        return commented;
    }
    const char *digits = text + (*text == '-');
    const bool number = *digits && !digits[strspn(digits, G_CSET_DIGITS)] &&
                        (*text != '0' || strlen(text) < BOARD_MIN_N); /* 000 is only a row */
    line->value = g_ascii_strtoll(text, NULL, 10);
    line->answer = number ? text_of(text) : line->answer;
    read_cells(text, line);
    line->kind = number ? LINE_NUMBER : line->width > 0 ? LINE_ROW : LINE_TEXT;
    if (line->kind == LINE_TEXT) {
        read_note(line);
    }
    return true;
}

GArray *lines_of(GString *text) {
    for (char *nul = text->str; (nul = strchr(nul, '\0')) < text->str + text->len;) {
        *nul = '?';
    }
    GArray *lines = ARRAY_OF(Line);
    char *next = text->str;
    for (int32_t number = 1, blanks = 0; *next; number++) {
        char *start = next;
        char *end = start + strcspn(start, "\r\n");
        next = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        Line line = {.number = number, .blanks_before = blanks++};
        if (*start && read_line(start, &line)) {
            PUSH(Line, lines, line);
            blanks = 0;
        }
    }
    return lines;
}
