#include "bench/cli/problem_settings.h"

#include "bench/cli/lists.h"
#include "bench/cli/programs.h"
#include "bench/cli/settings.h"
#include "bench/problem/folder.h"
#include "bench/problem/sizes.h"

#include <math.h>
#include <string.h>

/* This is the fewest that give a 95% interval. */
enum { DEFAULT_ROUNDS = 6 };

bool refuse_pipe_options(const Arguments *arguments, GError **error) {
    static const OptionId PIPE_OPTIONS[] = {OPTION_PRESET, OPTION_BOARD_FILE, OPTION_WARMUP, OPTION_MIN_TIME};
    FOR_EACH_OF (const OptionId, id, PIPE_OPTIONS, G_N_ELEMENTS(PIPE_OPTIONS)) {
        if (option_value(arguments, *id, NULL)) {
            (void)FAIL_INPUT(error, "it has no meaning with --problem");
            return blame_option(arguments, *id, error);
        }
    }
    return true;
}

/* Keeps those of `names` that the option lists, in the order of the list. Without the option, all stay. */
static bool choose_names(const Arguments *arguments, OptionId id, GArray *names, GError **error) {
    const char *list = option_value(arguments, id, "all");
    if (strcmp(list, "all") == 0) {
        return true;
    }
    g_autoptr(GArray) known = g_array_copy(names);
    g_array_set_size(names, 0);
    if (id == OPTION_SOLVERS && strcmp(list, "none") == 0) {
        return true;
    }
    g_auto(GStrv) items = g_strsplit(list, ",", -1);
    for (char **item = items; *item; item++) {
        const Text name = text_of(g_strstrip(*item));
        if (text_index(known, name) < 0) {
            (void)FAIL_INPUT(error, "the problem has no %s; it has %s", text_quoted(name),
                             known->len > 0 ? text_list(known) : "none");
            return blame_option(arguments, id, error);
        }
        text_add_once(names, name);
    }
    return true;
}

static bool add_solutions(const Arguments *arguments, const Problem *problem, Run *run, GError **error) {
    const Language *language = NULL;
    if (!option_language(arguments, &language, error)) {
        return false;
    }
    g_autoptr(GArray) own = own_solutions(problem, error);
    if (!own) {
        return false;
    }
    g_autoptr(GArray) names = solution_names(own);
    if (!choose_names(arguments, OPTION_SOLVERS, names, error)) {
        return false;
    }
    FOR_EACH (Solution, solution, own) {
        solution->dialect = dialect_for(language, solution->file);
        if (text_index(names, solution->name) >= 0 && !programs_add(run, *solution, error)) {
            return false;
        }
    }
    if (!programs_add_given(arguments, run, error)) {
        return false;
    }
    if (run->solutions->len == 0) {
        return FAIL_INPUT(error,
                          "there is nothing to study; put source files in %s/" SOLUTIONS_FOLDER
                          ", or add a --program",
                          problem->folder);
    }
    return true;
}

static bool choose_sizes(const Arguments *arguments, const ProblemFacts *facts, Study *study,
                         GError **error) {
    const char *list = option_value(arguments, OPTION_SIZES, NULL);
    if (!list) {
        study->sizes = round_sizes(facts->min_n, facts->max_n);
        study->adds_sizes = true;
        return true;
    }
    /* The smallest size measures a program's start-up. */
    study->sizes = PUSH(int32_t, ARRAY_OF(int32_t), facts->min_n);
    return parse_sizes_within(list, facts->min_n, facts->max_n, study->sizes, error) ||
           blame_option(arguments, OPTION_SIZES, error);
}

static bool add_study(const Arguments *arguments, Run *run, GError **error) {
    const ProblemFacts *facts = &run->problem;
    PUSH(Study, run->studies,
         {.name = text_of("programs"),
          .solvers = solution_names(run->solutions),
          .boards = ARRAY_OF(Text),
          .time_limit_ns = main_judge(facts)->time_limit_ns,
          .budget_ns = NAN,
          .search_limit_ns = NAN});
    Study *study = &LAST(Study, run->studies);
    FOR_EACH_OF (const InputFamily, family, facts->families, facts->family_count) {
        PUSH(Text, study->boards, family->name);
    }
    int64_t rounds = DEFAULT_ROUNDS;
    if (!option_integer(arguments, OPTION_ROUNDS, 1, MAX_ROUNDS, &rounds, error)) {
        return false;
    }
    study->rounds = run->settings.rounds = (int32_t)rounds;
    return option_limits(arguments, &study->time_limit_ns, &run->settings.memory_limit_bytes, error) &&
           choose_names(arguments, OPTION_BOARDS, study->boards, error) &&
           choose_sizes(arguments, facts, study, error);
}

/* Null if the reference is not among the programs that are studied. */
static Text name_of_reference(const Run *run) {
    FOR_EACH (const Solution, solution, run->solutions) {
        if (solution->in_problem && solution->file == run->problem.reference) {
            return solution->name;
        }
    }
    return NULL;
}

bool problem_settings_from_options(const Arguments *arguments, const Problem *problem, Run *run,
                                   GError **error) {
    if (!settings_read_common(arguments, &run->settings, error)) {
        return false;
    }
    run->settings.preset = text_of("problem");
    /* Samples are stopped well above the problem's limit, since a judge allows some languages twice as much.
     */
    run->settings.memory_limit_bytes = 2 * main_judge(&run->problem)->memory_limit_bytes;
    return add_solutions(arguments, problem, run, error) && add_study(arguments, run, error) &&
           settings_choose_baseline(arguments, name_of_reference(run), run, error);
}
