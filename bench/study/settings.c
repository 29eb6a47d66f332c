#include "bench/study/settings.h"

#include "bench/base/files.h"
#include "bench/problem/lists.h"
#include "bench/study/solutions.h"

/* Returns null on an error. */
static const Preset *find_preset(const Problem *problem, const char *name, GError **error) {
    if (!name) {
        return problem->usual_preset;
    }
    g_autoptr(GArray) names = ARRAY_OF(Text);
    for (const Preset *preset = problem->presets; preset->name; preset++) {
        if (text_equal(preset->name, name)) {
            return preset;
        }
        PUSH(Text, names, preset->name);
    }
    (void)FAIL_INPUT(error, "--preset: unknown preset %s; the presets are %s", text_quoted(name),
                     text_list(names));
    return NULL;
}

static bool add_families(const Problem *problem, const char *list, GArray *names, GError **error) {
    g_autoptr(GArray) items = split_list(list, error);
    if (!items) {
        return false;
    }
    FOR_EACH (const Text, item, items) {
        if (!problem->operations->add_families(problem, *item, names, error)) {
            return false;
        }
    }
    return names->len <= MAX_FAMILIES ||
           FAIL_INPUT(error, "more than the limit of %d families", MAX_FAMILIES);
}

/* What all studies of one sort of solution are made from. */
typedef struct {
    const Problem *problem;
    const Preset *preset;
    const Choices *choices;
    bool of_programs;
} Sort;

/* Of Text. The user's own programs take part in every study of programs. */
static GArray *members_of(const Sort *sort, const StudyDefaults *defaults, const Run *run) {
    GArray *names = ARRAY_OF(Text);
    FOR_EACH (const Solution, solution, run->solutions) {
        const bool is_users = is_process(solution) && !solution->example;
        const bool is_wanted = is_users || !defaults->only || g_strv_contains(defaults->only, solution->name);
        if (is_process(solution) == sort->of_programs && is_wanted) {
            PUSH(Text, names, solution->name);
        }
    }
    return names;
}

static double positive_or_nan(double value) {
    return value > 0 ? value : NAN;
}

/* A user who names rounds, sizes or a time limit gets exactly those, so no rule that would bend them applies.
 */
static Study study_from(const Sort *sort, const StudyDefaults *defaults) {
    const Choices *choices = sort->choices;
    const bool has_own_rounds = choices->rounds > 0;
    const bool has_own_limit = choices->time_limit_ns > 0;
    const bool has_usual_searches = !choices->sizes && !has_own_limit;
    return (Study){.name = text_of(defaults->name),
                   .boards = ARRAY_OF(Text),
                   .sizes = ARRAY_OF(int32_t),
                   .rounds = has_own_rounds ? choices->rounds : MIN(defaults->rounds, sort->preset->rounds),
                   .time_limit_ns = has_own_limit ? choices->time_limit_ns : defaults->time_limit_ns,
                   .budget_ns = choices->sizes || has_own_rounds ? NAN : positive_or_nan(defaults->budget_ns),
                   .search_limit_ns = has_usual_searches ? positive_or_nan(defaults->search_limit_ns) : NAN,
                   .long_search_n = has_usual_searches ? defaults->long_search_n : 0,
                   .adds_sizes = !choices->sizes && defaults->adds_sizes};
}

/* A study in which no solution takes part is left out. */
static bool add_study(const Sort *sort, const StudyDefaults *defaults, Run *run, GError **error) {
    g_autoptr(GArray) members = members_of(sort, defaults, run);
    if (members->len == 0) {
        return true;
    }
    PUSH(Study, run->studies, study_from(sort, defaults));
    Study *study = &LAST(Study, run->studies);
    study->solvers = g_steal_pointer(&members);

    const Choices *choices = sort->choices;
    const char *usual_boards = defaults->boards ? defaults->boards : sort->preset->boards;
    if (!add_families(sort->problem, choices->boards ? choices->boards : usual_boards, study->boards,
                      error)) {
        return FAIL_AT(error, "--boards: ");
    }
    const ProblemFacts *facts = &run->problem;
    if (sort->of_programs) {
        /* The smallest size measures a program's start-up. */
        PUSH(int32_t, study->sizes, facts->min_n);
    }
    const char *sizes = choices->sizes ? choices->sizes : defaults->sizes;
    return parse_sizes(sizes, facts->min_n, facts->max_n, study->sizes, error) || FAIL_AT(error, "--sizes: ");
}

static bool add_studies(const Sort *sort, const StudyDefaults *studies, Run *run, GError **error) {
    /* A user who names boards asks for one study. So does one who names the sizes of built-in solvers, since
     * their side studies are about other sizes. */
    const bool only_main = sort->choices->boards || (sort->choices->sizes && !sort->of_programs);
    for (const StudyDefaults *defaults = studies; defaults->name; defaults++) {
        if ((defaults == studies || !only_main) && !add_study(sort, defaults, run, error)) {
            return false;
        }
    }
    return true;
}

bool settle_studies(const Problem *problem, const Preset *preset, const Choices *choices, Run *run,
                    GError **error) {
    const Sort solvers = {.problem = problem, .preset = preset, .choices = choices};
    const Sort programs = {.problem = problem, .preset = preset, .choices = choices, .of_programs = true};
    if (!add_studies(&solvers, preset->solver_studies, run, error) ||
        !add_studies(&programs, preset->program_studies, run, error)) {
        return false;
    }
    run->settings =
        (Settings){.preset = text_of(preset->name),
                   .seed = choices->seed,
                   .rounds = AT(Study, run->studies, 0).rounds,
                   .warmup_ns = choices->warmup_ns,
                   .min_time_ns = choices->min_time_ns,
                   .memory_limit_bytes = choices->memory_limit_bytes > 0 ? choices->memory_limit_bytes
                                                                         : preset->memory_limit_bytes,
                   .counts = choices->counts};
    return true;
}

/* The study has the solvers, rounds and time limit of `model`. It has no budget, because an input that the
 * user has named must not be dropped. */
static void add_custom_study(Run *run, const char *name, Study model) {
    model.name = text_of(name);
    model.solvers = g_array_copy(model.solvers);
    model.boards = ARRAY_OF(Text);
    model.sizes = ARRAY_OF(int32_t);
    model.budget_ns = model.search_limit_ns = NAN;
    FOR_EACH (const CustomBoard, board, run->custom_boards) {
        PUSH(Text, model.boards, board->name);
    }
    PUSH(Study, run->studies, model);
}

static void add_own_inputs(const Problem *problem, Run *run) {
    FOR_EACH (const Input, input, problem->own_inputs) {
        g_autoptr(GString) text = input_text(problem, input);
        PUSH(CustomBoard, run->custom_boards,
             {.name = input->name, .n = (int32_t)input->n, .sha256 = text_sha256(text)});
    }
    if (run->custom_boards->len == 0) {
        return;
    }
    /* Built-in solvers come first among the solutions and the studies, and programs come last. */
    const Study last = LAST(Study, run->studies);
    if (!is_process(ITEMS(const Solution, run->solutions))) {
        add_custom_study(run, "custom", AT(Study, run->studies, 0));
    }
    if (is_process(&LAST(Solution, run->solutions))) {
        add_custom_study(run, "custom-programs", last);
    }
}

static bool choose_baseline(const Preset *preset, const Choices *choices, Run *run, GError **error) {
    const Text name = text_of(choices->baseline ? choices->baseline : preset->baseline);
    const Solution *solution = run_solution(run, name);
    if (!solution && choices->baseline) {
        g_autoptr(GArray) names = solution_names(run->solutions);
        return FAIL_INPUT(error, "--baseline: %s is not among the run's solvers and programs: %s",
                          text_quoted(name), text_list(names));
    }
    run->settings.baseline = solution ? name : NULL;
    return true;
}

static bool check_sample_limit(const Run *run, GError **error) {
    uint64_t samples = 0;
    FOR_EACH (const Study, study, run->studies) {
        const uint64_t points =
            (uint64_t)study->solvers->len * study->boards->len * MAX(study->sizes->len, 1);
        samples += points * (uint64_t)study->rounds;
    }
    if (samples > MAX_SAMPLES) {
        return FAIL_INPUT(error, "%s samples are more than the limit of %s; name fewer rounds or sizes",
                          format_count(samples), format_count(MAX_SAMPLES));
    }
    return true;
}

bool settle_run(const Problem *problem, const Choices *choices, Run *run, GError **error) {
    const Preset *preset = find_preset(problem, choices->preset, error);
    if (!preset || !choose_solutions(problem, preset, choices, run, error) ||
        !settle_studies(problem, preset, choices, run, error)) {
        return false;
    }
    add_own_inputs(problem, run);
    return choose_baseline(preset, choices, run, error) && check_sample_limit(run, error);
}
