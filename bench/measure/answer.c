#include "bench/measure/answer.h"

#include <string.h>

#define SPACES " \t\r\n"

static bool is_low_32_bits(const char *word, const mpz_t exact) {
    int64_t printed = 0;
    return g_ascii_string_to_signed(word, 10, INT32_MIN, UINT32_MAX, &printed, NULL) &&
           mpz_sizeinbase(exact, 2) >= 32 && (uint32_t)printed == (uint32_t)mpz_get_ui(exact);
}

static double sum_from(const double *ways, int32_t last) {
    return ways[(last + 1) % DIRECTIONS] + ways[(last + 2) % DIRECTIONS] + ways[last];
}

/* Whether the table in doubles gives this value, whichever of a cell's three directions it adds last. */
static bool is_count_in_doubles(double printed, const Board *board) {
    const int32_t n = board->n;
    bool found = false;
    for (int32_t last = 0; last < DIRECTIONS; last++) {
        double(*rows)[n][DIRECTIONS] = g_malloc0(2 * sizeof *rows);
        for (int32_t r = 0; r < n; r++) {
            double(*row)[DIRECTIONS] = memset(rows[r % 2], 0, sizeof *rows);
            double(*above)[DIRECTIONS] = rows[1 - r % 2];
            row[1][HORIZONTAL] = r == 0;
            for (int32_t c = 2; c < n; c++) {
                const bool open = !is_wall(board, r, c);
                row[c][HORIZONTAL] = open ? row[c - 1][HORIZONTAL] + row[c - 1][DIAGONAL] : 0;
                row[c][VERTICAL] = open ? above[c][VERTICAL] + above[c][DIAGONAL] : 0;
                row[c][DIAGONAL] = open && r > 0 && !is_wall(board, r - 1, c) && !is_wall(board, r, c - 1)
                                       ? sum_from(above[c - 1], last)
                                       : 0;
            }
        }
        for (int32_t final = 0; final < DIRECTIONS; final++) {
            found = found || sum_from(rows[(n - 1) % 2][n - 1], final) == printed;
        }
        g_free(rows);
    }
    return found;
}

/* A double is printed in full, or to at most 17 digits. */
static bool is_rounded_count(const char *word, const Board *board) {
    const double printed = g_ascii_strtod(word, NULL);
    const bool is_double =
        strcmp(word, text_format("%.0f", printed)) == 0 ||
        g_regex_match_simple("^(\\d{1,17}0*(\\.0+)?|\\d(\\.\\d{1,16})?e\\+?\\d+|inf(inity)?)$", word,
                             G_REGEX_CASELESS | G_REGEX_RAW, 0);
    return is_double && printed > 0x1p53 && is_count_in_doubles(printed, board);
}

/* Leaves the outcome alone if the word is the exact count. A cause is named only if it gives that very word.
 */
static void find_fault(const char *word, const Board *board, Outcome *outcome) {
    mpz_t exact;
    mpz_init(exact);
    exact_paths(board, exact);
    const Text expected = decimal_text(exact);
    if (strcmp(word, expected) != 0) {
        outcome->status = STATUS_WRONG;
        outcome->cause = is_low_32_bits(word, exact)     ? CAUSE_OVERFLOW
                         : is_rounded_count(word, board) ? CAUSE_ROUNDING
                         : outcome->answer               ? CAUSE_COUNT
                                                         : CAUSE_NO_COUNT;
        outcome->note = text_format("expected %s, printed %s%s", text_excerpt(expected, strlen(expected), 40),
                                    *word ? text_quoted(word) : "nothing",
                                    outcome->cause == CAUSE_OVERFLOW ? " (32-bit overflow)"
                                    : outcome->cause == CAUSE_ROUNDING
                                        ? " (double overflow: counts past 2^53 are rounded)"
                                        : "");
    }
    mpz_clear(exact);
}

static Outcome read_output(const ProcessEnd *end, const Board *board, uint64_t wrapped_paths) {
    g_autofree char *output = g_strndup(end->output, end->output_bytes);
    const char *start = output + strspn(output, SPACES);
    g_autofree char *word = g_strndup(start, strcspn(start, SPACES));
    const char *rest = start + strlen(word) + strspn(start + strlen(word), SPACES);

    Outcome outcome = outcome_without_values(STATUS_OK, NULL);
    if (g_regex_match_simple("^-?[0-9]+(\\.[0-9]+)?([eE][-+]?[0-9]+)?$", word, G_REGEX_RAW, 0)) {
        outcome.answer = text_of(word);
    }
    if (outcome.answer != text_format("%" G_GUINT64_FORMAT, wrapped_paths) &&
        outcome.answer != text_format("%" G_GINT64_FORMAT, (int64_t)wrapped_paths)) {
        find_fault(word, board, &outcome);
    }
    if (outcome.status != STATUS_OK) {
        outcome.note = *rest ? text_format("%s and then %s", outcome.note, text_quoted(rest)) : outcome.note;
    } else if (*rest || start > output) {
        outcome.misprinted = true;
        outcome.cause = *rest ? CAUSE_TEXT_AFTER : CAUSE_SPACE_BEFORE;
        outcome.note = *rest ? text_format("the count is right, but a judge rejects the text after it: %s",
                                           text_quoted(rest))
                             : "the count is right, but a judge rejects the white space before it";
    }
    return outcome;
}

Outcome read_answer(const ProcessEnd *end, const Job *job) {
    Outcome outcome = outcome_without_values(end->status, NULL);
    outcome.spent_ns = end->cpu_ns;
    if (end->flooded) {
        outcome.status = STATUS_WRONG;
        outcome.cause = CAUSE_FLOOD;
        outcome.note = text_format("stopped after printing more than %s, starting '%s'",
                                   format_bytes(OUTPUT_LIMIT_BYTES, 3),
                                   text_excerpt(end->output, end->output_bytes, 40));
    } else if (end->status == STATUS_OK) {
        outcome = read_output(end, job->boards, job->expected->wrapped_paths);
    } else if (end->status == STATUS_TIMEOUT && end->cpu_ns < job->limits.time_ns) {
        outcome.cause = CAUSE_WAITING;
        outcome.note = "stopped while it waited or slept";
    } else {
        outcome.cause = end->status == STATUS_CRASH ? CAUSE_CRASH : CAUSE_NONE;
        outcome.note = end->status == STATUS_CRASH ? describe_exit(end->wait_status)
                                                   : describe_limit(end->status, &job->limits);
    }
    const Text errors = text_excerpt(end->errors, end->errors_bytes, 240);
    if (outcome.status != STATUS_OK && *errors) {
        outcome.note = text_format("%s; standard error: %s", outcome.note, errors);
    }
    return outcome;
}
