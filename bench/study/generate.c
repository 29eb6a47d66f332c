#include "bench/study/generate.h"

#include "bench/base/console.h"

#include <string.h>

/* An example is small, and its sizes differ, so that a reader can tell them apart. */
static const int64_t EXAMPLE_SIZES[MAX_NAMED_SIZES] = {5, 3, 2};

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
static bool choose_sizes(const GArray *typed, const Problem *problem, Text family, Sizes *sizes,
                         GError **error) {
    const NamedSizes *names = &problem->facts.sizes;
    const size_t main = main_size(names);
    Sizes asked = {.of = {ANY_SIZE, ANY_SIZE, ANY_SIZE}, .count = MAX(names->count, 1)};
    FOR_EACH (const Text, size, typed) {
        if (!read_size(problem, *size, &asked, error)) {
            return FAIL_AT(error, "--size: ");
        }
    }
    Sizes usual = {.count = asked.count};
    memcpy(usual.of, EXAMPLE_SIZES, sizeof usual.of);
    usual.of[main] = CLAMP(usual.of[main], problem->min_n, problem->max_n);
    usual = asked.of[main] == ANY_SIZE ? usual : sizes_on(problem, family, asked.of[main]);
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

static bool choose_family(const char *typed, const Problem *problem, Text *family, GError **error) {
    g_autoptr(GArray) names = ARRAY_OF(Text);
    if (!problem->operations->add_families(problem, typed ? typed : problem->facts.families[0].name, names,
                                           error)) {
        return FAIL_AT(error, "--board: ");
    }
    *family = AT(Text, names, 0);
    return names->len == 1 ||
           FAIL_INPUT(error, "generate prints one input; choose among %s", text_list(names));
}

bool print_input(const GenerateRequest *asked, GError **error) {
    InputRequest request = {.seed = asked->seed, .round = (int32_t)asked->round};
    g_autoptr(Problem) problem = problem_open(&asked->problem, error);
    g_auto(InputList) list = {0};
    if (!problem || !choose_family(asked->family, problem, &request.family, error) ||
        !choose_sizes(asked->sizes, problem, request.family, &request.sizes, error) ||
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
