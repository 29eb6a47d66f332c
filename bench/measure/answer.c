#include "bench/measure/answer.h"

#include <math.h>
#include <string.h>

#define SPACES " \t\r\n"

static bool is_low_bits_of(const mpz_t exact, const char *word, mp_bitcnt_t bits) {
    mpz_t printed;
    const bool same = mpz_init_set_str(printed, word, 10) == 0 && mpz_sizeinbase(printed, 2) <= bits &&
                      mpz_sizeinbase(exact, 2) >= bits && mpz_congruent_2exp_p(printed, exact, bits);
    mpz_clear(printed);
    return same;
}

/* Null unless the printed value shows which number type ran out. */
static const char *overflow_in(const char *word, const mpz_t exact) {
    if (is_low_bits_of(exact, word, 32)) {
        return "32-bit overflow";
    }
    if (is_low_bits_of(exact, word, 64)) {
        return "64-bit overflow";
    }
    const size_t bits = mpz_sizeinbase(exact, 2);
    const double printed = g_ascii_strtod(word, NULL);
    const bool close = bits > DBL_MAX_EXP ? isinf(printed) : fabs(printed / mpz_get_d(exact) - 1) < 1e-9;
    return bits > DBL_MANT_DIG && close ? "double overflow: counts past 2^53 are rounded" : NULL;
}

/* Null if the word is the exact count. */
static Text fault_in(const char *word, const Board *board) {
    mpz_t exact;
    mpz_init(exact);
    census_exact_paths(board, exact);
    const Text expected = decimal_text(exact);
    const char *overflow = overflow_in(word, exact);
    mpz_clear(exact);
    if (strcmp(word, expected) == 0) {
        return NULL;
    }
    return text_format("expected %s, printed %s%s", text_excerpt(expected, strlen(expected), 40),
                       *word ? text_quoted(word) : "nothing", overflow ? text_format(" (%s)", overflow) : "");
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
    if (outcome.answer != text_format("%" G_GUINT64_FORMAT, wrapped_paths)) {
        outcome.note = fault_in(word, board);
    }
    if (outcome.note) {
        outcome.status = STATUS_WRONG;
        outcome.note = *rest ? text_format("%s and then %s", outcome.note, text_quoted(rest)) : outcome.note;
    } else if (*rest) {
        outcome.misprinted = true;
        outcome.note =
            text_format("the count is right, but a judge rejects the text after it: %s", text_quoted(rest));
    }
    return outcome;
}

Outcome read_answer(const ProcessEnd *end, const Job *job) {
    Outcome outcome = outcome_without_values(end->status, NULL);
    outcome.spent_ns = end->cpu_ns;
    if (end->flooded) {
        outcome.status = STATUS_WRONG;
        outcome.note = text_format("stopped after printing more than %s, starting '%s'",
                                   format_bytes(OUTPUT_LIMIT_BYTES, 3),
                                   text_excerpt(end->output, end->output_bytes, 40));
    } else if (end->status == STATUS_OK) {
        outcome = read_output(end, job->boards, job->expected->wrapped_paths);
    } else {
        outcome.note = end->status == STATUS_CRASH ? describe_exit(end->wait_status)
                                                   : describe_limit(end->status, &job->limits);
    }
    const Text errors = text_excerpt(end->errors, end->errors_bytes, 240);
    if (outcome.status != STATUS_OK && *errors) {
        outcome.note = text_format("%s; standard error: %s", outcome.note, errors);
    }
    return outcome;
}
