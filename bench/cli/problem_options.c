#include "bench/cli/problem_options.h"

#include "bench/problem/generator.h"

#include <string.h>

enum { DEFAULT_MAX_N = 100000 };

static bool has_family(const ProblemFile *file, Text name) {
    FOR_EACH_OF (const FamilySetting, family, file->families, file->family_count) {
        if (text_equal(family->name, name)) {
            return true;
        }
    }
    return false;
}

/* "tools/gen.py sorted {n} {seed}" is called "gen.py sorted". A name that is taken gives way to a number. */
static Text name_of_family(const ProblemFile *file, const char *command) {
    g_auto(GStrv) words = g_strsplit(command, " ", -1);
    g_autoptr(GArray) kept = ARRAY_OF(Text);
    for (char **word = words; *word; word++) {
        const char *slash = strrchr(*word, '/');
        if (**word && !strchr(*word, '{')) {
            PUSH(Text, kept, slash ? slash + 1 : *word);
        }
    }
    Text name = name_from(text_join(kept, " "));
    for (size_t number = file->family_count + 1; has_family(file, name); number++) {
        name = text_format("input %zu", number);
    }
    return name;
}

static bool read_generators(const Arguments *arguments, ProblemFile *file, GError **error) {
    FOR_EACH (const Given, given, arguments->given) {
        if (given->id != OPTION_GENERATOR) {
            continue;
        }
        if (file->family_count == MAX_FAMILIES) {
            return FAIL_INPUT(error, "--generator: more than the limit of %d input families", MAX_FAMILIES);
        }
        const FamilySetting family = {.name = name_of_family(file, given->value),
                                      .generator = {.value = text_of(given->value), .place = "--generator"}};
        file->families[file->family_count++] = family;
    }
    if (file->family_count == 1) {
        file->families[0].name = text_of("input");
    }
    return true;
}

static bool read_range_of_n(const Arguments *arguments, ProblemFile *file, GError **error) {
    file->max_n = DEFAULT_MAX_N;
    if (!option_integer(arguments, OPTION_MIN_N, 1, LARGEST_N, &file->min_n, error) ||
        !option_integer(arguments, OPTION_MAX_N, 1, LARGEST_N, &file->max_n, error)) {
        return false;
    }
    return file->min_n < file->max_n ||
           FAIL_INPUT(error, "--max-n (%s) must be larger than --min-n (%s)",
                      format_count((uint64_t)file->max_n), format_count((uint64_t)file->min_n));
}

/* N needs no --size: it has its own options, and a usual range if the generator takes it. */
static bool read_sizes(const Arguments *arguments, ProblemFile *file, GError **error) {
    g_autoptr(GArray) sizes = ARRAY_OF(SizeSetting);
    bool implies_n =
        !option_given(arguments, OPTION_SIZE) || has_placeholder(file->families[0].generator.value, "N");
    FOR_EACH (const Given, given, arguments->given) {
        if (given->id != OPTION_SIZE) {
            continue;
        }
        g_auto(GStrv) sides = g_strsplit(given->value, "=", 2);
        if (g_strv_length(sides) != 2) {
            return FAIL_INPUT(error, "--size: %s is not NAME=RANGE, such as M=1..100000",
                              text_quoted(given->value));
        }
        PUSH(SizeSetting, sizes,
             {.name = text_of(g_strstrip(sides[0])),
              .range = {.value = text_of(sides[1]), .place = "--size"}});
        implies_n = implies_n && g_ascii_strcasecmp(sides[0], "N") != 0;
    }
    const bool sets_n = option_given(arguments, OPTION_MIN_N) || option_given(arguments, OPTION_MAX_N);
    if ((implies_n || sets_n) && !read_range_of_n(arguments, file, error)) {
        return false;
    }
    return problem_file_declare_sizes(file, ITEMS(const SizeSetting, sizes), sizes->len, error);
}

/* Without a generator, the options that go with one would silently have no effect. */
static bool check_none_is_stray(const Arguments *arguments, GError **error) {
    const bool is_described = option_given(arguments, OPTION_INPUT);
    const char *source = is_described ? "a description" : "a problem";
    if (option_given(arguments, OPTION_MIN_N) || option_given(arguments, OPTION_MAX_N)) {
        return FAIL_INPUT(error, "--min-n and --max-n need --generator; %s has its own range of N", source);
    }
    if (option_given(arguments, OPTION_SIZE)) {
        return FAIL_INPUT(error, "--size needs --generator; %s has its own sizes", source);
    }
    if (option_given(arguments, OPTION_REFERENCE) && !is_described) {
        return FAIL_INPUT(error, "--reference needs --generator or --input; a problem has its own reference");
    }
    return true;
}

static void begin_from_options(const Arguments *arguments, Text name, ProblemRequest *problem) {
    problem->from_options = true;
    problem->file.name = problem->file.title = name;
    problem->file.reference =
        (Setting){.value = text_of(option_value(arguments, OPTION_REFERENCE, NULL)), .place = "--reference"};
}

bool option_described_problem(const Arguments *arguments, ProblemRequest *problem, GError **error) {
    *problem = (ProblemRequest){.folder = option_value(arguments, OPTION_PROBLEM, NULL),
                                .file = problem_file_defaults(".")};
    FOR_EACH (const Given, given, arguments->given) {
        if (given->id != OPTION_INPUT) {
            continue;
        }
        if (problem->folder) {
            return FAIL_INPUT(error, "give --input or --problem, not both");
        }
        if (g_file_test(given->value, G_FILE_TEST_IS_REGULAR)) {
            return FAIL_INPUT(error, "--input: %s is a file; give the description itself, such as %s",
                              text_quoted(given->value), "'N; A[N]; N <= 1e5; A <= 1e9'");
        }
        begin_from_options(arguments, "description", problem);
        problem_file_add_input(&problem->file, (Setting){.value = text_of(given->value), .place = "--input"});
    }
    return true;
}

bool option_problem(const Arguments *arguments, ProblemRequest *problem, GError **error) {
    if (!option_described_problem(arguments, problem, error)) {
        return false;
    }
    if (!option_given(arguments, OPTION_GENERATOR)) {
        return check_none_is_stray(arguments, error);
    }
    if (problem->folder || problem->from_options) {
        return FAIL_INPUT(error, "give --generator or %s, not both",
                          problem->folder ? "--problem" : "--input");
    }
    begin_from_options(arguments, "generator", problem);
    return read_generators(arguments, &problem->file, error) && read_sizes(arguments, &problem->file, error);
}
