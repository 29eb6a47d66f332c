#include "bench/cli/programs.h"

#include "bench/base/files.h"
#include "bench/problem/folder.h"
#include "solvers/solver.h"

#include <string.h>

/* The styles before this one belong to the built-in solvers of 17070. */
enum { FIRST_PROGRAM_STYLE = 8 };

GArray *solution_names(const GArray *solutions) {
    GArray *names = ARRAY_OF(Text);
    FOR_EACH (const Solution, solution, solutions) {
        PUSH(Text, names, solution->name);
    }
    return names;
}

/* Of Text. In a run of 17070 the name of every built-in solver is taken, even if it does not run. */
static GArray *taken_names(const Run *run) {
    GArray *names = solution_names(run->solutions);
    if (!run->problem.is_users_own) {
        for (const Solver *const *solver = all_solvers; *solver; solver++) {
            PUSH(Text, names, text_of((*solver)->name));
        }
    }
    return names;
}

static bool is_name_taken(const Run *run, Text name) {
    g_autoptr(GArray) taken = taken_names(run);
    return text_index(taken, name) >= 0;
}

/* mine.cpp is called "mine". The stem of dp.cpp is taken, so it is called "dp.cpp", and then "2-dp.cpp". */
static Text name_for_file(const Run *run, const char *file) {
    Text name = name_from(path_stem(file));
    if (is_name_taken(run, name)) {
        name = name_from(path_name(file));
    }
    for (int32_t number = 2; is_name_taken(run, name); number++) {
        name = name_from(text_format("%d-%s", number, path_name(file)));
    }
    return name;
}

static int32_t next_style(const Run *run) {
    int32_t style = run->problem.is_users_own ? 0 : FIRST_PROGRAM_STYLE;
    FOR_EACH (const Solution, solution, run->solutions) {
        style = MAX(style, solution->style + 1);
    }
    return style;
}

bool programs_add(Run *run, Solution program, GError **error) {
    if (!name_is_valid(program.name)) {
        return FAIL_INPUT(error,
                          "the name %s is refused: a name has 1 to %d letters, digits, spaces and . _ + -, "
                          "and starts with a letter or digit",
                          text_quoted(program.name), NAME_MAX_CHARACTERS);
    }
    if (is_name_taken(run, program.name)) {
        return FAIL_INPUT(error, "the name %s is taken", text_quoted(program.name));
    }
    if (run->solutions->len >= MAX_SOLUTIONS) {
        return FAIL_INPUT(error, "more than the limit of %d solvers and programs", MAX_SOLUTIONS);
    }
    program.kind = SOLUTION_PROGRAM;
    program.style = next_style(run);
    PUSH(Solution, run->solutions, program);
    return true;
}

static bool add_folder(Run *run, const char *folder, const Language *chosen, GError **error) {
    g_autoptr(GArray) paths = PUSH(Text, ARRAY_OF(Text), folder);
    g_autoptr(GArray) taken = taken_names(run);
    g_autoptr(GArray) found = submissions_in(paths, taken, error);
    if (!found) {
        return false;
    }
    FOR_EACH (const Submission, source, found) {
        const Solution program = {.name = source->name,
                                  .file = source->file,
                                  .dialect = dialect_for(chosen, source->file),
                                  .dispensable = true};
        if (!programs_add(run, program, error)) {
            return false;
        }
    }
    return true;
}

static Text name_before(const char *value, const char *equals) {
    return text_format("%.*s", (int)(equals - value), value);
}

static bool add_command(Run *run, const char *value, GError **error) {
    const char *equals = strchr(value, '=');
    if (!equals || equals[1] == '\0') {
        return FAIL_INPUT(error, "%s is not NAME=COMMAND", text_quoted(value));
    }
    return programs_add(run, (Solution){.name = name_before(value, equals), .command = text_of(equals + 1)},
                        error);
}

static bool add_program(Run *run, const char *value, const Language *chosen, GError **error) {
    if (g_file_test(value, G_FILE_TEST_IS_DIR)) {
        return add_folder(run, value, chosen, error);
    }
    /* The name of a file may hold an equals sign too. */
    const char *equals = file_exists(value) ? NULL : strchr(value, '=');
    const Text file = text_of(equals ? equals + 1 : value);
    if (*file == '\0' || g_file_test(file, G_FILE_TEST_IS_DIR)) {
        return FAIL_INPUT(error, "%s is not NAME=FILE; a folder takes no name", text_quoted(value));
    }
    const Text name = equals ? name_before(value, equals) : name_for_file(run, file);
    return programs_add(run, (Solution){.name = name, .file = file, .dialect = dialect_for(chosen, file)},
                        error);
}

bool programs_add_given(const Arguments *arguments, Run *run, GError **error) {
    const Language *chosen = NULL;
    if (!option_language(arguments, &chosen, error)) {
        return false;
    }
    FOR_EACH (const Given, given, arguments->given) {
        if (given->id == OPTION_PROGRAM && !add_program(run, given->value, chosen, error)) {
            return blame_option(arguments, given->id, error);
        }
        if (given->id == OPTION_COMMAND && !add_command(run, given->value, error)) {
            return blame_option(arguments, given->id, error);
        }
    }
    return true;
}

void programs_add_reference(Run *run) {
    const Solution reference = {.name = name_for_file(run, "reference.cpp"),
                                .example = text_of("dp.cpp"),
                                .reference = true,
                                .dispensable = true};
    programs_add(run, reference, NULL);
}

typedef struct {
    const char *suffix; /* This ends the names of its programs, as in "dp-python". */
    const char *extension, *dialect;
} ExampleLanguage;

void programs_add_examples(Run *run) {
    static const char *const ALGORITHMS[] = {"dp", "memo", "bfs", "dfs"};
    static const ExampleLanguage EXAMPLE_LANGUAGES[] = {
        {.suffix = "cpp", .extension = "cpp", .dialect = "C++17"},
        {.suffix = "java", .extension = "java", .dialect = "Java"},
        {.suffix = "python", .extension = "py", .dialect = "CPython"},
        {.suffix = "pypy", .extension = "py", .dialect = "PyPy"}};
    FOR_EACH_OF (const ExampleLanguage, language, EXAMPLE_LANGUAGES, G_N_ELEMENTS(EXAMPLE_LANGUAGES)) {
        for (size_t i = 0; i < G_N_ELEMENTS(ALGORITHMS); i++) {
            const Solution example = {.name = text_format("%s-%s", ALGORITHMS[i], language->suffix),
                                      .example = text_format("%s.%s", ALGORITHMS[i], language->extension),
                                      .dialect = text_of(language->dialect),
                                      .dispensable = true};
            programs_add(run, example, NULL);
        }
    }
}

GArray *own_solutions(const Problem *problem, GError **error) {
    const Text folder = path_join(problem->folder, SOLUTIONS_FOLDER);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        return ARRAY_OF(Solution);
    }
    g_autoptr(GArray) paths = PUSH(Text, ARRAY_OF(Text), folder);
    g_autoptr(GArray) taken = ARRAY_OF(Text);
    g_autoptr(GArray) found = submissions_in(paths, taken, error);
    if (!found) {
        return NULL;
    }
    GArray *solutions = ARRAY_OF(Solution);
    FOR_EACH (const Submission, source, found) {
        PUSH(Solution, solutions,
             {.name = source->name,
              .file = text_format(SOLUTIONS_FOLDER "%s", source->file + strlen(folder)),
              .in_problem = true,
              .dispensable = true});
    }
    return solutions;
}
