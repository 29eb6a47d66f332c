#include "bench/base/console.h"
#include "bench/cli/commands.h"
#include "bench/cli/problem_options.h"

#include <string.h>

/* An example is small, and its sizes differ, so that a reader can tell them apart. */
static const int64_t EXAMPLE_SIZES[MAX_NAMED_SIZES] = {5, 3, 2};

static const Option OPTIONS[] = {
    INPUT_OPTION,
    {OPTION_PROBLEM, "problem", "DIR", "a problem's folder, in place of 17070"},
    {OPTION_SIZE, "size", "N", "the size, or one of several, such as M=10; for 17070, from 3 to 8192 (5)"},
    {OPTION_BOARD, "board", "FAMILY",
     "for 17070: open (the default), random:P, walled-goal, sealed-goal, walled-start or barrier"},
    {OPTION_BOARD, "shape", "FAMILY",
     "the same, for a description: random (the default), equal, path and so on"},
    {OPTION_SEED, "seed", "NUMBER", "the run's seed (1)"},
    {OPTION_ROUND, "round", "NUMBER", "the round, from 1 (1)"},
    {0},
};

/* Reads "16" or "M=16" into `sizes`. */
static bool read_size(const Problem *problem, const char *value, Sizes *sizes, GError **error) {
    const NamedSizes *names = &problem->facts.sizes;
    const char *equals = strchr(value, '=');
    size_t which = main_size(names);
    if (equals) {
        g_autofree char *name = g_strndup(value, (size_t)(equals - value));
        const int32_t named = size_named(names, g_strstrip(name));
        if (named < 0) {
            return FAIL_INPUT(error, "the problem has no size named %s", text_quoted(name));
        }
        which = (size_t)named;
    }
    const bool is_main = which == main_size(names);
    return parse_integer(equals ? equals + 1 : value, is_main ? problem->min_n : names->of[which].min,
                         is_main ? problem->max_n : names->of[which].max, &sizes->of[which], error);
}

/* With only the main size given, the others are those that a run has with it. */
static bool choose_sizes(const Arguments *arguments, const Problem *problem, Sizes *sizes, GError **error) {
    const NamedSizes *names = &problem->facts.sizes;
    const size_t main = main_size(names);
    Sizes asked = {.of = {ANY_SIZE, ANY_SIZE, ANY_SIZE}, .count = MAX(names->count, 1)};
    FOR_EACH (const Given, given, arguments->given) {
        if (given->id == OPTION_SIZE && !read_size(problem, given->value, &asked, error)) {
            return blame_option(arguments, OPTION_SIZE, error);
        }
    }
    Sizes usual = {.count = asked.count};
    memcpy(usual.of, EXAMPLE_SIZES, sizeof usual.of);
    usual.of[main] = CLAMP(usual.of[main], problem->min_n, problem->max_n);
    usual = asked.of[main] == ANY_SIZE ? usual : sizes_at(problem, asked.of[main]);
    *sizes = asked.count == 1 ? usual : asked;
    for (size_t which = 0; asked.count > 1 && which < asked.count; which++) {
        int64_t min = 0;
        int64_t max = 0;
        const bool has_range = problem->operations->size_range(problem, sizes, which, &min, &max);
        if (!has_range || (asked.of[which] != ANY_SIZE && (asked.of[which] < min || asked.of[which] > max))) {
            return FAIL_INPUT(error, "--size: the problem has no input with these sizes together");
        }
        sizes->of[which] = asked.of[which] == ANY_SIZE ? CLAMP(usual.of[which], min, max) : asked.of[which];
    }
    return true;
}

static bool choose_family(const Arguments *arguments, const Problem *problem, Text *family, GError **error) {
    g_autoptr(GArray) names = ARRAY_OF(Text);
    const char *typed = option_value(arguments, OPTION_BOARD, problem->facts.families[0].name);
    if (!problem->operations->add_families(problem, typed, names, error)) {
        return blame_option(arguments, OPTION_BOARD, error);
    }
    *family = AT(Text, names, 0);
    return names->len == 1 ||
           FAIL_INPUT(error, "generate prints one input; choose among %s", text_list(names));
}

static bool generate(const Arguments *arguments, GError **error) {
    ProblemRequest chosen;
    InputRequest request = {.seed = 1};
    int64_t round = 1;
    if (arguments->given->len == 0) {
        return FAIL_INPUT(error,
                          "generate needs --size N for a board, or --input TEXT for any other problem");
    }
    if (!option_described_problem(arguments, &chosen, error) ||
        !option_integer(arguments, OPTION_SEED, 0, INT64_MAX, &request.seed, error) ||
        !option_integer(arguments, OPTION_ROUND, 1, MAX_ROUNDS, &round, error)) {
        return false;
    }
    request.round = (int32_t)round;
    g_autoptr(Problem) problem = problem_open(&chosen, error);
    g_auto(InputList) list = {0};
    if (!problem || !choose_sizes(arguments, problem, &request.sizes, error) ||
        !choose_family(arguments, problem, &request.family, error) ||
        !problem_make_inputs(problem, &request, &list, error)) {
        return false;
    }
    if (list.inputs->len == 0) {
        use_vocabulary_of(subject_of(&problem->facts));
        return FAIL(error, "no %s input of %s: %s", request.family,
                    sizes_text(&problem->facts.sizes, &request.sizes), cause_phrase(&list.why_empty));
    }
    print_result(input_text(problem, ITEMS(const Input, list.inputs)));
    return true;
}

const Command GENERATE_COMMAND = {
    .name = "generate",
    .summary = "Print an input: a board of 17070, or an example of a description.",
    .options = OPTIONS,
    .examples = "pipebench generate --size 16 --board walled-goal\n"
                "pipebench generate --size 16 --board random:0.1 --seed 1 --round 3\n"
                "pipebench generate --input 'N; N-1 lines: U V; N <= 1e5; U V: tree' --shape path",
    .run = generate};
