#include "bench/cli/programs.h"

#include "bench/base/files.h"
#include "bench/cli/submissions.h"
#include "solvers/solver.h"

#include <string.h>

/* plots/style.gp keeps the styles from here on for programs. */
enum { FIRST_PROGRAM_STYLE = 8 };

static bool is_name_taken(const Run *run, Text name) {
    return run_solution(run, name) || solver_named(name);
}

/* mine.cpp is "mine"; dp.cpp, whose stem is taken, is "dp.cpp". */
static Text name_for_file(const Run *run, const char *file) {
    Text name = name_from(path_stem(file));
    name = is_name_taken(run, name) ? name_from(path_name(file)) : name;
    for (int32_t twin = 2; is_name_taken(run, name); twin++) {
        name = name_from(text_format("%d-%s", twin, path_name(file)));
    }
    return name;
}

static bool enter(Run *run, Solution program, GError **error) {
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
    program.style = FIRST_PROGRAM_STYLE;
    FOR_EACH (const Solution, solution, run->solutions) {
        program.style = MAX(program.style, solution->style + 1);
    }
    return PUSH(Solution, run->solutions, program);
}

static bool add_folder(Run *run, const char *folder, const Language *chosen, GError **error) {
    g_autoptr(GArray) paths = PUSH(Text, ARRAY_OF(Text), folder);
    g_autoptr(GArray) taken = ARRAY_OF(Text);
    for (const Solver *const *solver = all_solvers; *solver; solver++) {
        PUSH(Text, taken, text_of((*solver)->name));
    }
    FOR_EACH (const Solution, solution, run->solutions) {
        PUSH(Text, taken, solution->name);
    }
    g_autoptr(GArray) found = submissions_in(paths, taken, error);
    bool added = found != NULL;
    for (guint i = 0; added && i < found->len; i++) {
        const Submission *each = &AT(Submission, found, i);
        added = enter(run,
                      (Solution){.name = each->name,
                                 .file = each->file,
                                 .dialect = dialect_for(chosen, each->file),
                                 .dispensable = true},
                      error);
    }
    return added;
}

static bool add_given(Run *run, const Given *given, const Language *chosen, GError **error) {
    const bool is_command = given->id == OPTION_COMMAND;
    if (!is_command && g_file_test(given->value, G_FILE_TEST_IS_DIR)) {
        return add_folder(run, given->value, chosen, error);
    }
    const char *equals = !is_command && file_exists(given->value) ? NULL : strchr(given->value, '=');
    if (equals ? !equals[1] || (!is_command && g_file_test(equals + 1, G_FILE_TEST_IS_DIR)) : is_command) {
        return FAIL_INPUT(error, "%s is not %s", text_quoted(given->value),
                          is_command ? "NAME=COMMAND" : "NAME=FILE; a folder takes no name");
    }
    const Text target = text_of(equals ? equals + 1 : given->value);
    const Text name =
        equals ? text_format("%.*s", (int)(equals - given->value), given->value) : name_for_file(run, target);
    return enter(run,
                 is_command
                     ? (Solution){.name = name, .command = target}
                     : (Solution){.name = name, .file = target, .dialect = dialect_for(chosen, target)},
                 error);
}

bool programs_add_given(const Arguments *arguments, Run *run, GError **error) {
    const Language *chosen = NULL;
    if (!option_language(arguments, &chosen, error)) {
        return false;
    }
    FOR_EACH (const Given, given, arguments->given) {
        if ((given->id == OPTION_PROGRAM || given->id == OPTION_COMMAND) &&
            !add_given(run, given, chosen, error)) {
            return blame_option(arguments, given->id, error);
        }
    }
    return true;
}

void programs_add_reference(Run *run) {
    enter(run,
          (Solution){.name = name_for_file(run, "reference.cpp"),
                     .example = text_of("dp.cpp"),
                     .reference = true,
                     .dispensable = true},
          NULL);
}

void programs_add_examples(Run *run) {
    static const char *const ALGORITHMS[] = {"dp", "memo", "bfs", "dfs"};
    static const char *const FORMS[][3] = {{"cpp", "cpp", "C++17"},
                                           {"java", "java", "Java"},
                                           {"python", "py", "CPython"},
                                           {"pypy", "py", "PyPy"}};
    for (size_t form = 0; form < G_N_ELEMENTS(FORMS); form++) {
        for (size_t i = 0; i < G_N_ELEMENTS(ALGORITHMS); i++) {
            enter(run,
                  (Solution){.name = text_format("%s-%s", ALGORITHMS[i], FORMS[form][0]),
                             .example = text_format("%s.%s", ALGORITHMS[i], FORMS[form][1]),
                             .dialect = text_of(FORMS[form][2]),
                             .dispensable = true},
                  NULL);
        }
    }
}
