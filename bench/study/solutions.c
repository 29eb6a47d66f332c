#include "bench/study/solutions.h"

#include "bench/base/files.h"
#include "bench/problem/folder.h"
#include "bench/problem/lists.h"
#include "bench/problem/submissions.h"

#include <string.h>

typedef struct {
    const Problem *problem;
    const Language *language; /* It is null unless the user chose one. */
    Run *run;
} Choosing;

/* Of Text. The name of a built-in solver is taken even if it does not run. */
static GArray *taken_names(const Choosing *choosing) {
    GArray *names = solution_names(choosing->run->solutions);
    FOR_EACH (const Solution, solution, choosing->problem->solutions) {
        if (!is_process(solution)) {
            PUSH(Text, names, solution->name);
        }
    }
    return names;
}

static bool is_name_taken(const Choosing *choosing, Text name) {
    g_autoptr(GArray) taken = taken_names(choosing);
    return text_index(taken, name) >= 0;
}

/* mine.cpp is called "mine". The stem of dp.cpp is taken, so it is called "dp.cpp", and then "2-dp.cpp". */
static Text name_for_file(const Choosing *choosing, const char *path) {
    const Text file = path_as_text(path);
    Text name = name_from(path_stem(file));
    if (is_name_taken(choosing, name)) {
        name = name_from(path_name(file));
    }
    for (int32_t number = 2; is_name_taken(choosing, name); number++) {
        name = name_from(text_format("%d-%s", number, path_name(file)));
    }
    return name;
}

static int32_t next_style(const Choosing *choosing) {
    int32_t style = choosing->problem->first_program_style;
    FOR_EACH (const Solution, solution, choosing->run->solutions) {
        style = MAX(style, solution->style + 1);
    }
    return style;
}

/* Checks the name of a program, and gives it its language and its style. */
static bool add_named(const Choosing *choosing, Solution program, GError **error) {
    if (!name_is_valid(program.name)) {
        return FAIL_INPUT(error,
                          "the name %s is refused: a name has 1 to %d letters, digits, spaces and . _ + -, "
                          "and starts with a letter or digit",
                          text_quoted(program.name), NAME_MAX_CHARACTERS);
    }
    if (is_name_taken(choosing, program.name)) {
        return FAIL_INPUT(error, "the name %s is taken", text_quoted(program.name));
    }
    if (choosing->run->solutions->len >= MAX_SOLUTIONS) {
        return FAIL_INPUT(error, "more than the limit of %d solvers and programs", MAX_SOLUTIONS);
    }
    program.kind = SOLUTION_PROGRAM;
    program.style = next_style(choosing);
    if (program.file) {
        program.dialect = dialect_for(choosing->language, problem_path_of(choosing->problem, &program));
    }
    PUSH(Solution, choosing->run->solutions, program);
    return true;
}

static bool add_folder(const Choosing *choosing, const char *folder, GError **error) {
    g_autoptr(GArray) paths = PUSH(Text, ARRAY_OF(Text), folder);
    g_autoptr(GArray) taken = taken_names(choosing);
    g_autoptr(GArray) found = submissions_in(paths, taken, error);
    if (!found) {
        return false;
    }
    FOR_EACH (const Submission, source, found) {
        const Solution program = {.name = source->name, .file = source->file, .dispensable = true};
        if (!add_named(choosing, program, error)) {
            return false;
        }
    }
    return true;
}

static Text name_before(const char *value, const char *equals) {
    return text_format("%.*s", (int)(equals - value), value);
}

static bool add_command(const Choosing *choosing, const char *value, GError **error) {
    const char *equals = strchr(value, '=');
    if (!equals || equals[1] == '\0') {
        return FAIL_INPUT(error, "%s is not NAME=COMMAND", text_quoted(value));
    }
    return add_named(choosing, (Solution){.name = name_before(value, equals), .command = text_of(equals + 1)},
                     error);
}

static bool add_program(const Choosing *choosing, const char *value, GError **error) {
    if (g_file_test(value, G_FILE_TEST_IS_DIR)) {
        return add_folder(choosing, value, error);
    }
    /* The name of a file may hold an equals sign too. */
    const char *equals = file_exists(value) ? NULL : strchr(value, '=');
    const Text file = text_of(equals ? equals + 1 : value);
    if (*file == '\0' || g_file_test(file, G_FILE_TEST_IS_DIR)) {
        return FAIL_INPUT(error, "%s is not NAME=FILE; a folder takes no name", text_quoted(value));
    }
    const Text name = equals ? name_before(value, equals) : name_for_file(choosing, file);
    return add_named(choosing, (Solution){.name = name, .file = file}, error);
}

static bool add_given(const Choosing *choosing, const ProgramChoice *given, GError **error) {
    if (given->is_command) {
        return add_command(choosing, given->value, error) || FAIL_AT(error, "--command: ");
    }
    return add_program(choosing, given->value, error) || FAIL_AT(error, "--program: ");
}

static bool add_own_solution(const Choosing *choosing, const Solution *own, GError **error) {
    if (is_process(own)) {
        return add_named(choosing, *own, error);
    }
    PUSH(Solution, choosing->run->solutions, *own);
    return true;
}

/* `item` is the name of one of the problem's solutions, "all" or "none". */
static bool add_own_solutions(const Choosing *choosing, Text item, GError **error) {
    const bool is_all = text_equal(item, "all");
    g_autoptr(GArray) known = solution_names(choosing->problem->solutions);
    if (!is_all && !text_equal(item, "none") && text_index(known, item) < 0) {
        return FAIL_INPUT(error, "unknown solver %s; the problem has %s", text_quoted(item),
                          known->len > 0 ? text_list(known) : "none");
    }
    FOR_EACH (const Solution, own, choosing->problem->solutions) {
        const bool is_wanted =
            (is_all || text_equal(own->name, item)) && !run_solution(choosing->run, own->name);
        if (is_wanted && !add_own_solution(choosing, own, error)) {
            return false;
        }
    }
    return true;
}

static bool add_listed(const Choosing *choosing, const char *list, GError **error) {
    g_autoptr(GArray) items = split_list(list, error);
    if (!items) {
        return false;
    }
    FOR_EACH (const Text, item, items) {
        if (!add_own_solutions(choosing, *item, error)) {
            return false;
        }
    }
    return true;
}

/* An example is left out if the run is full. */
static void add_examples(const Choosing *choosing, const Example *examples, bool are_references) {
    for (const Example *example = examples; example->name; example++) {
        const Solution program = {.name = name_for_file(choosing, example->name),
                                  .example = text_of(example->file),
                                  .dialect = text_of(example->dialect),
                                  .reference = are_references,
                                  .dispensable = true};
        add_named(choosing, program, NULL);
    }
}

bool choose_solutions(const Problem *problem, const Preset *preset, const Choices *choices, Run *run,
                      GError **error) {
    const Choosing choosing = {.problem = problem, .language = choices->language, .run = run};
    if (!add_listed(&choosing, choices->solvers ? choices->solvers : preset->solvers, error)) {
        return FAIL_AT(error, "--solvers: ");
    }
    add_examples(&choosing, preset->examples, false);
    FOR_EACH (const ProgramChoice, given, choices->programs) {
        if (!add_given(&choosing, given, error)) {
            return false;
        }
    }
    if (run->solutions->len == 0 && problem->solutions->len == 0) {
        return FAIL_INPUT(error, "there is nothing to study; put source files in %s, or add a --program",
                          path_join(problem->folder, SOLUTIONS_FOLDER));
    }
    if (run->solutions->len == 0) {
        return FAIL_INPUT(error, "--solvers none leaves nothing to measure; add a --program or a --command");
    }
    if (!is_process(ITEMS(const Solution, run->solutions)) && is_process(&LAST(Solution, run->solutions))) {
        add_examples(&choosing, preset->references, true);
    }
    return true;
}
