#include "bench/problem/answers/outputs.h"

#include "bench/base/files.h"

#include <math.h>
#include <string.h>
#include <sys/wait.h>

enum { CHARACTERS_SHOWN = 40, LONGEST_NUMBER = 400 };
/* These are the exit codes of testlib's checkers, and of the validators of Kattis. */
enum { CHECKER_FAILED = 3, KATTIS_ACCEPTED = 42, KATTIS_REJECTED = 43 };

/* Goes through a text word by word. */
typedef struct {
    const char *word, *end_of_text;
    size_t length; /* It is 0 at the end of the text. */
    int64_t line, word_in_line;
} WordReader;

static WordReader reader_of(GBytes *text) {
    size_t size = 0;
    const char *start = g_bytes_get_data(text, &size);
    if (!start) {
        start = "";
    }
    return (WordReader){.word = start, .end_of_text = start + size, .line = 1};
}

static void read_word(WordReader *reader) {
    const char *at = reader->word + reader->length;
    for (; at < reader->end_of_text && g_ascii_isspace(*at); at++) {
        if (*at == '\n') {
            reader->line++;
            reader->word_in_line = 0;
        }
    }
    reader->word = at;
    while (at < reader->end_of_text && !g_ascii_isspace(*at)) {
        at++;
    }
    reader->length = (size_t)(at - reader->word);
    reader->word_in_line++;
}

/* The word as a string, which the caller frees. It is empty if the word cannot be a number. */
static char *number_word(const WordReader *reader) {
    const bool may_be_number = reader->length <= LONGEST_NUMBER && !memchr(reader->word, 0, reader->length);
    return g_strndup(reader->word, may_be_number ? reader->length : 0);
}

/* The digits of a whole number, without its sign and its leading zeros. It is null for any other word. */
static const char *digits_of(const char *word) {
    const char *digits = *word == '-' || *word == '+' ? word + 1 : word;
    return *digits && consists_of(digits, G_CSET_DIGITS) ? digits + strspn(digits, "0") : NULL;
}

bool is_32_bit_overflow(const char *printed, const char *exact) {
    int64_t wrapped = 0;
    const char *digits = digits_of(exact);
    if (!digits || g_ascii_string_to_signed(exact, 10, INT32_MIN, INT32_MAX, NULL, NULL) ||
        !g_ascii_string_to_signed(printed, 10, INT32_MIN, UINT32_MAX, &wrapped, NULL)) {
        return false;
    }
    uint32_t lowest_bits = 0;
    for (const char *digit = digits; *digit; digit++) {
        lowest_bits = 10 * lowest_bits + (uint32_t)(*digit - '0');
    }
    const bool is_equal = wrapped == g_ascii_strtoll(exact, NULL, 10);
    return !is_equal && (uint32_t)wrapped == (*exact == '-' ? -lowest_bits : lowest_bits);
}

static bool words_agree(const WordReader *printed, const WordReader *expected, double tolerance) {
    if (printed->length == expected->length && memcmp(printed->word, expected->word, printed->length) == 0) {
        return true;
    }
    g_autofree char *printed_word = number_word(printed);
    g_autofree char *expected_word = number_word(expected);
    double printed_number = 0;
    double expected_number = 0;
    if (tolerance == 0 || !parse_decimal(printed_word, &printed_number) ||
        !parse_decimal(expected_word, &expected_number)) {
        return false;
    }
    /* A whole number is a count or an index, which is right or wrong. A double has too few digits for it. */
    if (digits_of(printed_word) && digits_of(expected_word)) {
        return printed_number == expected_number &&
               text_equal(digits_of(printed_word), digits_of(expected_word));
    }
    return fabs(printed_number - expected_number) <= tolerance * fmax(1, fabs(expected_number));
}

static Text shown_word(const WordReader *reader) {
    return text_excerpt(reader->word, reader->length, CHARACTERS_SHOWN);
}

Cause first_difference(GBytes *output, GBytes *answer, double tolerance) {
    WordReader printed = reader_of(output);
    WordReader expected = reader_of(answer);
    bool is_first_word = true;
    do {
        read_word(&printed);
        read_word(&expected);
        if (!words_agree(&printed, &expected, tolerance)) {
            const WordReader *place = printed.length > 0 ? &printed : &expected;
            g_autofree char *printed_word = number_word(&printed);
            g_autofree char *expected_word = number_word(&expected);
            return (Cause){.code = is_32_bit_overflow(printed_word, expected_word) ? CAUSE_OVERFLOW
                                                                                   : CAUSE_OUTPUT,
                           .expected = shown_word(&expected),
                           .printed = shown_word(&printed),
                           .word = is_first_word ? 0 : place->word_in_line,
                           .output_line = is_first_word ? 0 : place->line};
        }
        is_first_word = false;
    } while (expected.length > 0);
    return (Cause){0};
}

static Comparison failure_of_checker(Text message) {
    return (Comparison){.objection = {.code = CAUSE_CHECKER, .message = message}, .checker_failed = true};
}

Text describe_objection(const Comparison *comparison) {
    return comparison->checker_failed ? comparison->objection.message : cause_note(&comparison->objection);
}

/* testlib says so on standard error, and may exit with 0 for no points. Others print a share of the points.
 */
static bool gives_score(const ProcessEnd *end) {
    double share = 0;
    g_autofree char *printed = g_strstrip(g_strdup(end->output->str));
    const bool prints_share =
        end->status == STATUS_OK && parse_decimal(printed, &share) && share >= 0 && share < 1;
    return prints_share || g_regex_match_simple("^(partially correct\\b|points -?\\d)", end->errors->str,
                                                G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

/* A garbled output can make a checker raise many an exception, but not one of these. */
static bool has_bug(const ProcessEnd *end) {
    return g_regex_match_simple("^(Name|Import|ModuleNotFound)Error: ", last_line_of(end->errors),
                                G_REGEX_RAW, 0);
}

static Comparison comparison_by_checker(const ProcessEnd *end) {
    const Text reason = *last_line_of(end->errors) ? last_line_of(end->errors) : last_line_of(end->output);
    if (gives_score(end)) {
        return failure_of_checker(
            text_format("it gives a score (%s), but a verdict is only right or wrong; make "
                        "it exit with 0 for a fully right output, and else with 1",
                        reason));
    }
    if (end->status == STATUS_OK) {
        return (Comparison){0};
    }
    const bool exited = end->status == STATUS_CRASH && end->start_error == 0 && WIFEXITED(end->wait_status);
    const int code = exited ? WEXITSTATUS(end->wait_status) : CHECKER_FAILED;
    if (code == KATTIS_ACCEPTED || code == KATTIS_REJECTED) {
        return failure_of_checker(text_format("exit code %d, as from a Kattis validator, which is not "
                                              "supported; a checker gets INPUT OUTPUT ANSWER, and accepts "
                                              "with exit code 0",
                                              code));
    }
    if (code == CHECKER_FAILED || has_bug(end)) {
        return failure_of_checker(describe_failure(end));
    }
    return (Comparison){.objection = {.code = CAUSE_CHECKER, .message = reason}};
}

static bool write_text(const char *path, GBytes *text, GError **error) {
    size_t size = 0;
    const char *data = g_bytes_get_data(text, &size);
    return g_file_set_contents_full(path, data ? data : "", (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600,
                                    error);
}

static bool run_checker(const OutputRules *rules, GBytes *input, GBytes *output, GBytes *answer,
                        Comparison *comparison, GError **error) {
    static gint calls = 0;
    const Text folder = text_format("%s/check-%d", rules->scratch_folder, g_atomic_int_add(&calls, 1));
    const Text files[] = {path_join(folder, "input"), path_join(folder, "output"),
                          path_join(folder, "answer")};
    g_autoptr(GArray) arguments = g_array_new(TRUE, TRUE, sizeof(Text));
    g_array_append_vals(arguments, rules->checker.words + 1, g_strv_length(rules->checker.words + 1));
    g_array_append_vals(arguments, files, G_N_ELEMENTS(files));

    g_auto(ProcessEnd) end = {0};
    const bool ran = folder_create(folder, error) && write_text(files[0], input, error) &&
                     write_text(files[1], output, error) && write_text(files[2], answer, error) &&
                     problem_command_run(&rules->checker, ITEMS(const char *const, arguments), &end, error);
    folder_remove(folder);
    if (ran) {
        *comparison = comparison_by_checker(&end);
    }
    return ran;
}

bool compare_outputs(const OutputRules *rules, GBytes *input, GBytes *output, GBytes *answer,
                     Comparison *comparison, GError **error) {
    if (!rules->checker.words) {
        *comparison = (Comparison){.objection = first_difference(output, answer, rules->tolerance)};
        return true;
    }
    if (!run_checker(rules, input, output, answer, comparison, error)) {
        return false;
    }
    if (outputs_agree(comparison) || comparison->checker_failed || g_bytes_equal(output, answer)) {
        return true;
    }
    /* A checker that crashes on this input exits like one that rejects the output. */
    Comparison of_answer;
    if (!run_checker(rules, input, answer, answer, &of_answer, error)) {
        return false;
    }
    if (!outputs_agree(&of_answer)) {
        *comparison = failure_of_checker(
            text_format("it does not accept the right answer itself: %s", of_answer.objection.message));
    }
    return true;
}

Text excerpt_of(GBytes *text) {
    WordReader reader = reader_of(text);
    read_word(&reader);
    if (reader.length == 0) {
        return "(nothing)";
    }
    return text_excerpt(reader.word, (size_t)(reader.end_of_text - reader.word), CHARACTERS_SHOWN);
}

Text cell_of(GBytes *text) {
    const Text excerpt = excerpt_of(text);
    double number = 0;
    const bool could_be_formula = strchr("=+-@", *excerpt) && !parse_decimal(excerpt, &number);
    return could_be_formula ? text_format("'%s'", excerpt) : excerpt;
}

GString *string_of(GBytes *text) {
    size_t size = 0;
    const char *data = g_bytes_get_data(text, &size);
    return g_string_new_len(data, (gssize)size);
}
