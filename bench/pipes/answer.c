#include "bench/pipes/answer.h"

#include "bench/pipes/search_tree.h"
#include "bench/problem/answers/outputs.h"

#include <string.h>

#define SPACES " \t\r\n"
#define NUMBER_PATTERN "^-?[0-9]+(\\.[0-9]+)?([eE][-+]?[0-9]+)?$"
/* A language that does not print a double in full gives it at most 17 significant digits. */
#define SHORT_DOUBLE_PATTERN "^(\\d{1,17}0*(\\.0+)?|\\d(\\.\\d{1,16})?e\\+?\\d+|inf(inity)?)$"

enum { EXPECTED_DIGITS_SHOWN = 40, PRINTED_CHARACTERS_SHOWN = 60 };

static Text excerpt_of_printed(const char *printed) {
    return text_excerpt(printed, strlen(printed), PRINTED_CHARACTERS_SHOWN);
}

/* A sum of doubles depends on its order, so the caller says which direction is added last. */
static double sum_of_directions(const double *ways, int32_t last) {
    return ways[(last + 1) % DIRECTIONS] + ways[(last + 2) % DIRECTIONS] + ways[last];
}

/* Fills the usual table with doubles, and gives the three entries of the goal. */
static void count_in_doubles(const Board *board, int32_t added_last, double goal[DIRECTIONS]) {
    const int32_t n = board->n;
    double(*rows)[n][DIRECTIONS] = g_malloc0(2 * sizeof *rows);
    for (int32_t r = 0; r < n; r++) {
        double(*row)[DIRECTIONS] = memset(rows[r % 2], 0, sizeof *rows);
        double(*above)[DIRECTIONS] = rows[1 - r % 2];
        row[1][HORIZONTAL] = r == 0 ? 1 : 0;
        for (int32_t c = 2; c < n; c++) {
            if (is_wall(board, r, c)) {
                continue;
            }
            row[c][HORIZONTAL] = row[c - 1][HORIZONTAL] + row[c - 1][DIAGONAL];
            row[c][VERTICAL] = above[c][VERTICAL] + above[c][DIAGONAL];
            if (r > 0 && !is_wall(board, r - 1, c) && !is_wall(board, r, c - 1)) {
                row[c][DIAGONAL] = sum_of_directions(above[c - 1], added_last);
            }
        }
    }
    memcpy(goal, rows[(n - 1) % 2][n - 1], DIRECTIONS * sizeof *goal);
    g_free(rows);
}

/* Whether a table of doubles gives this value, in any order of its additions. */
static bool is_result_in_doubles(double printed, const Board *board) {
    for (int32_t last_in_table = 0; last_in_table < DIRECTIONS; last_in_table++) {
        double goal[DIRECTIONS];
        count_in_doubles(board, last_in_table, goal);
        for (int32_t last_at_goal = 0; last_at_goal < DIRECTIONS; last_at_goal++) {
            if (sum_of_directions(goal, last_at_goal) == printed) {
                return true;
            }
        }
    }
    return false;
}

static bool is_rounded_double(const char *word, const Board *board) {
    const double printed = g_ascii_strtod(word, NULL);
    const bool is_printed_in_full = strcmp(word, text_format("%.0f", printed)) == 0;
    const bool looks_like_double =
        is_printed_in_full ||
        g_regex_match_simple(SHORT_DOUBLE_PATTERN, word, G_REGEX_CASELESS | G_REGEX_RAW, 0);
    return looks_like_double && printed > 0x1p53 && is_result_in_doubles(printed, board);
}

/* A cause is named only if it gives the very word that was printed. */
static void explain_wrong_word(const char *word, const Board *board, const mpz_t exact, OutputCheck *check) {
    const Text expected = decimal_text(exact);
    if (is_32_bit_overflow(word, expected)) {
        check->cause.code = CAUSE_OVERFLOW;
    } else if (is_rounded_double(word, board)) {
        check->cause.code = CAUSE_ROUNDING;
    } else {
        check->cause.code = check->answer ? CAUSE_MISCOUNT : CAUSE_NO_COUNT;
    }
    check->cause.expected = text_excerpt(expected, strlen(expected), EXPECTED_DIGITS_SHOWN);
    check->cause.printed = excerpt_of_printed(word);
}

static OutputCheck check_printed_count(const char *word, const Board *board, uint64_t wrapped_paths) {
    OutputCheck check = {0};
    if (g_regex_match_simple(NUMBER_PATTERN, word, G_REGEX_RAW, 0)) {
        check.answer = text_of(word);
    }
    const Text as_unsigned = text_format("%" G_GUINT64_FORMAT, wrapped_paths);
    const Text as_signed = text_format("%" G_GINT64_FORMAT, (int64_t)wrapped_paths);
    if (text_equal(check.answer, as_unsigned) || text_equal(check.answer, as_signed)) {
        return check;
    }
    mpz_t exact;
    mpz_init(exact);
    exact_paths(board, exact);
    check.wrong = strcmp(word, decimal_text(exact)) != 0;
    if (check.wrong) {
        explain_wrong_word(word, board, exact, &check);
    }
    mpz_clear(exact);
    return check;
}

OutputCheck check_printed_paths(const char *output, const Board *board, uint64_t wrapped_paths) {
    const char *start = output + strspn(output, SPACES);
    g_autofree char *word = g_strndup(start, strcspn(start, SPACES));
    const char *rest = start + strlen(word);
    rest += strspn(rest, SPACES);

    OutputCheck check = check_printed_count(word, board, wrapped_paths);
    if (!check.wrong && (*rest || start > output)) {
        check.misprinted = true;
        check.cause.code = *rest ? CAUSE_TEXT_AFTER : CAUSE_SPACE_BEFORE;
    }
    if (*rest) {
        check.cause.rest = excerpt_of_printed(rest);
    }
    return check;
}
