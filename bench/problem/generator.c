#include "bench/problem/generator.h"

#include <string.h>
#include <time.h>

/* A generator counts as random if one of this many other seeds changes its output. */
enum { OTHER_SEEDS_TRIED = 2 };
enum { CLOCK_POLL_MICROSECONDS = 10000 };

static GStrv filled_words(const Generator *generator, int64_t n, int64_t seed) {
    GStrv words = g_strdupv(generator->command.words);
    for (char **word = words; *word; word++) {
        GString *filled = g_string_new(*word);
        g_string_replace(filled, "{n}", text_format("%" G_GINT64_FORMAT, n), 0);
        g_string_replace(filled, "{seed}", text_format("%" G_GINT64_FORMAT, seed), 0);
        g_free(*word);
        *word = g_string_free(filled, FALSE);
    }
    return words;
}

static Text command_line_of(const Generator *generator, int64_t n, int64_t seed) {
    g_auto(GStrv) words = filled_words(generator, n, seed);
    g_autofree char *line = g_strjoinv(" ", words);
    return text_quoted(line);
}

GBytes *generator_run(const Generator *generator, int64_t n, int64_t seed, GError **error) {
    g_auto(GStrv) words = filled_words(generator, n, seed);
    g_auto(ProcessEnd) end = {0};
    if (!problem_command_run(&generator->command, (const char *const *)words + 1, &end, error)) {
        return NULL;
    }
    if (end.status == STATUS_OK && end.output->len > 0) {
        return g_bytes_new(end.output->str, end.output->len);
    }
    const Text cause = end.status == STATUS_OK ? "it printed nothing" : describe_failure(&end);
    (void)FAIL_INPUT(error, "%s: the generator failed on %s: %s", generator->command.place,
                     command_line_of(generator, n, seed), cause);
    return NULL;
}

/* Most generators that exist already take only a seed, and would silently ignore a size. */
static bool check_follows_n(const Generator *generator, int64_t min_n, GError **error) {
    g_autoptr(GBytes) smallest = generator_run(generator, min_n, 1, error);
    if (!smallest) {
        return false;
    }
    if (g_bytes_equal(smallest, generator->trial)) {
        return FAIL_INPUT(error, "%s: the generator ignores N: %s and %s print the same input",
                          generator->command.place, command_line_of(generator, min_n, 1),
                          command_line_of(generator, generator->trial_n, 1));
    }
    return true;
}

static bool find_whether_random(Generator *generator, GError **error) {
    for (int64_t seed = 2; seed < 2 + OTHER_SEEDS_TRIED && !generator->random; seed++) {
        g_autoptr(GBytes) other = generator_run(generator, generator->trial_n, seed, error);
        if (!other) {
            return false;
        }
        generator->random = !g_bytes_equal(other, generator->trial);
    }
    return true;
}

bool generator_prepare(Builder *builder, Setting line, int64_t min_n, int64_t max_n, Generator *generator,
                       GError **error) {
    /* The trial is small, but far enough from the smallest size for a generator that rounds N. */
    *generator = (Generator){.trial_n = MIN(2 * min_n + 10, max_n)};
    if (!strstr(line.value, "{n}")) {
        return FAIL_INPUT(
            error, "%s: %s has no {n}, which tells the generator the size; write it like 'gen.py {n} {seed}'",
            line.place, text_quoted(line.value));
    }
    if (!problem_command_prepare(builder, line, &generator->command, error)) {
        return false;
    }
    generator->trial = generator_run(generator, generator->trial_n, 1, error);
    generator->trial_time = time(NULL);
    if (!generator->trial || !check_follows_n(generator, min_n, error)) {
        return false;
    }
    return !strstr(line.value, "{seed}") || find_whether_random(generator, error);
}

bool generator_check_repeatable(const Generator *generator, GError **error) {
    /* A generator that calls srand(time(NULL)) repeats itself within one second. */
    while (time(NULL) == generator->trial_time) {
        g_usleep(CLOCK_POLL_MICROSECONDS);
    }
    g_autoptr(GBytes) again = generator_run(generator, generator->trial_n, 1, error);
    if (!again) {
        return false;
    }
    if (!g_bytes_equal(again, generator->trial)) {
        return FAIL_INPUT(
            error,
            "%s: the generator is not repeatable: %s printed two different inputs; pass it {seed}, "
            "and seed its random numbers with that alone",
            generator->command.place, command_line_of(generator, generator->trial_n, 1));
    }
    return true;
}

void generator_clear(Generator *generator) {
    problem_command_clear(&generator->command);
    g_clear_pointer(&generator->trial, g_bytes_unref);
}
