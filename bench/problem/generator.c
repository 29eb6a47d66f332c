#include "bench/problem/generator.h"

#include <string.h>
#include <time.h>

/* A generator counts as random if one of this many other seeds changes its output. */
enum { OTHER_SEEDS_TRIED = 2 };
enum { CLOCK_POLL_MICROSECONDS = 10000 };

static Text placeholder_of(const char *name) {
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return text_format("{%s}", lower);
}

static Text capital_placeholder_of(const char *name) {
    g_autofree char *upper = g_ascii_strup(name, -1);
    return text_format("{%s}", upper);
}

bool has_placeholder(const char *line, const char *name) {
    return strstr(line, placeholder_of(name)) || strstr(line, capital_placeholder_of(name)) ||
           strstr(line, text_format("{%s}", name));
}

static GStrv filled_words(const Generator *generator, const Sizes *sizes, int64_t seed) {
    GStrv words = g_strdupv(generator->command.words);
    for (char **word = words; *word; word++) {
        GString *filled = g_string_new(*word);
        for (size_t i = 0; i < sizes->count; i++) {
            const Text name = generator->names.of[i].name;
            const Text value = text_format("%" G_GINT64_FORMAT, sizes->of[i]);
            g_string_replace(filled, placeholder_of(name), value, 0);
            g_string_replace(filled, capital_placeholder_of(name), value, 0);
            g_string_replace(filled, text_format("{%s}", name), value, 0);
        }
        g_string_replace(filled, "{seed}", text_format("%" G_GINT64_FORMAT, seed), 0);
        g_free(*word);
        *word = g_string_free(filled, FALSE);
    }
    return words;
}

GStrv generator_arguments(const Generator *generator, const Sizes *sizes, int64_t seed) {
    g_auto(GStrv) words = filled_words(generator, sizes, seed);
    return g_strdupv(words + 1);
}

static Text command_line_of(const Generator *generator, const Sizes *sizes, int64_t seed) {
    g_auto(GStrv) words = filled_words(generator, sizes, seed);
    g_autofree char *line = g_strjoinv(" ", words);
    return text_quoted(line);
}

GBytes *generator_run(const Generator *generator, const Sizes *sizes, int64_t seed, GError **error) {
    g_auto(GStrv) words = filled_words(generator, sizes, seed);
    g_auto(ProcessEnd) end = {0};
    if (!problem_command_run(&generator->command, (const char *const *)words + 1, &end, error)) {
        return NULL;
    }
    if (end.status == STATUS_OK && end.output->len > 0) {
        return g_bytes_new(end.output->str, end.output->len);
    }
    if (!problem_command_check_machine(&generator->command, error)) {
        return NULL;
    }
    const Text cause = end.status == STATUS_OK ? "it printed nothing" : describe_failure(&end);
    (void)FAIL_INPUT(error, "%s: the generator failed on %s: %s", generator->command.place,
                     command_line_of(generator, sizes, seed), cause);
    return NULL;
}

/* Most generators that exist already take only a seed, and would silently ignore a size. */
static bool check_follows_size(const Generator *generator, const Problem *problem, size_t which,
                               GError **error) {
    Sizes sizes = generator->trial_sizes;
    sizes.of[which] = MAX(generator->names.of[which].min, 1);
    sizes = legal_sizes(problem, sizes, which);
    if (sizes.of[which] == generator->trial_sizes.of[which]) {
        return true;
    }
    g_autoptr(GBytes) smallest = generator_run(generator, &sizes, 1, error);
    if (!smallest) {
        return false;
    }
    if (g_bytes_equal(smallest, generator->trial)) {
        return FAIL_INPUT(error, "%s: the generator ignores %s: %s and %s print the same input",
                          generator->command.place, generator->names.of[which].name,
                          command_line_of(generator, &sizes, 1),
                          command_line_of(generator, &generator->trial_sizes, 1));
    }
    return true;
}

/* Each size must have its placeholder. One letter in braces that is no size was most likely meant as one. */
static bool check_placeholders(const NamedSizes *names, Setting line, GError **error) {
    g_autoptr(GString) example = g_string_new("gen.py");
    const NamedSize *missing = NULL;
    FOR_EACH_OF (const NamedSize, size, names->of, names->count) {
        g_string_append_printf(example, " %s", placeholder_of(size->name));
        missing = missing || has_placeholder(line.value, size->name) ? missing : size;
    }
    if (missing) {
        return FAIL_INPUT(error,
                          "%s: %s has no %s, which tells the generator the size; write it like '%s {seed}'",
                          line.place, text_quoted(line.value), placeholder_of(missing->name), example->str);
    }
    g_auto(GStrv) parts =
        g_regex_split_simple("(?<=\\s)\\{([A-Za-z])\\}(?=\\s|$)", line.value, G_REGEX_RAW, 0);
    for (guint i = 1; i < g_strv_length(parts); i += 2) {
        if (size_named(names, parts[i]) < 0) {
            return FAIL_INPUT(error,
                              "%s: {%s} is no size; give its range with --size %c=1..1000, or under [sizes]",
                              line.place, parts[i], g_ascii_toupper(*parts[i]));
        }
    }
    return true;
}

static bool find_whether_random(Generator *generator, GError **error) {
    for (int64_t seed = 2; seed < 2 + OTHER_SEEDS_TRIED && !generator->random; seed++) {
        g_autoptr(GBytes) other = generator_run(generator, &generator->trial_sizes, seed, error);
        if (!other) {
            return false;
        }
        generator->random = !g_bytes_equal(other, generator->trial);
    }
    return true;
}

bool generator_prepare(Builder *builder, Setting line, const Problem *problem, Generator *generator,
                       GError **error) {
    const NamedSizes *names = &problem->facts.sizes;
    /* The trial is small, but far enough from the smallest size for a generator that rounds N. */
    Sizes trial = {.count = names->count};
    for (size_t i = 0; i < names->count; i++) {
        trial.of[i] = MIN(2 * names->of[i].min + 10, names->of[i].max);
    }
    *generator = (Generator){.names = *names, .trial_sizes = legal_sizes(problem, trial, main_size(names))};
    if (!check_placeholders(names, line, error) ||
        !problem_command_prepare(builder, line, &generator->command, error)) {
        return false;
    }
    generator->trial = generator_run(generator, &generator->trial_sizes, 1, error);
    generator->trial_time = time(NULL);
    for (size_t i = 0; i < names->count; i++) {
        if (!generator->trial || !check_follows_size(generator, problem, i, error)) {
            return false;
        }
    }
    return !strstr(line.value, "{seed}") || find_whether_random(generator, error);
}

bool generator_check_repeatable(const Generator *generator, GError **error) {
    /* A generator that calls srand(time(NULL)) repeats itself within one second. */
    while (time(NULL) == generator->trial_time) {
        g_usleep(CLOCK_POLL_MICROSECONDS);
    }
    g_autoptr(GBytes) again = generator_run(generator, &generator->trial_sizes, 1, error);
    if (!again) {
        return false;
    }
    if (!g_bytes_equal(again, generator->trial)) {
        return FAIL_INPUT(
            error,
            "%s: the generator is not repeatable: %s printed two different inputs; pass it {seed}, "
            "and seed its random numbers with that alone",
            generator->command.place, command_line_of(generator, &generator->trial_sizes, 1));
    }
    return true;
}

void generator_clear(Generator *generator) {
    problem_command_clear(&generator->command);
    g_clear_pointer(&generator->trial, g_bytes_unref);
}
