#include "bench/cli/settings.h"

#include "bench/base/files.h"
#include "bench/cli/lists.h"
#include "bench/cli/presets.h"
#include "bench/cli/programs.h"
#include "bench/measure/in_process.h"
#include "bench/pipes/solver_code.h"

#include <math.h>
#include <string.h>

static bool is_given(const Arguments *arguments, OptionId id) {
    return option_value(arguments, id, NULL) != NULL;
}

static bool find_preset(const Arguments *arguments, const Preset **preset, GError **error) {
    const char *name = option_value(arguments, OPTION_PRESET, DEFAULT_PRESET);
    for (*preset = PRESETS; (*preset)->name; (*preset)++) {
        if (strcmp((*preset)->name, name) == 0) {
            return true;
        }
    }
    return FAIL_INPUT(error, "--preset: unknown preset %s; use quick, standard, full or languages",
                      text_quoted(name));
}

static Study *add_study(Run *run, const char *name, int32_t rounds, double time_limit_ns) {
    PUSH(Study, run->studies,
         {text_of(name), ARRAY_OF(Text), ARRAY_OF(Text), ARRAY_OF(int32_t), rounds, time_limit_ns, NAN, NAN});
    return &LAST(Study, run->studies);
}

static bool add_main_study(const Arguments *arguments, const StudyDefaults *defaults, Run *run,
                           GError **error) {
    int64_t rounds = defaults->rounds;
    double time_limit_ns = defaults->time_limit_ns;
    if (!option_integer(arguments, OPTION_ROUNDS, 1, MAX_ROUNDS, &rounds, error) ||
        !option_limits(arguments, &time_limit_ns, &run->settings.memory_limit_bytes, error)) {
        return false;
    }
    run->settings.rounds = (int32_t)rounds;
    const Study *study = add_study(run, defaults->name, (int32_t)rounds, time_limit_ns);
    return (parse_solvers(option_value(arguments, OPTION_SOLVERS, defaults->solvers), study->solvers,
                          error) ||
            blame_option(arguments, OPTION_SOLVERS, error)) &&
           (parse_boards(option_value(arguments, OPTION_BOARDS, defaults->boards), study->boards, error) ||
            blame_option(arguments, OPTION_BOARDS, error)) &&
           (parse_sizes(option_value(arguments, OPTION_SIZES, defaults->sizes), study->sizes, error) ||
            blame_option(arguments, OPTION_SIZES, error));
}

/* It keeps those of its solvers that the main study has, and any rounds or time limit that the user named. */
static void add_substudy(const Arguments *arguments, const StudyDefaults *defaults, Run *run) {
    const Study first = AT(Study, run->studies, 0);
    g_autoptr(GArray) wanted = ARRAY_OF(Text);
    g_autoptr(GArray) solvers = ARRAY_OF(Text);
    parse_solvers(defaults->solvers, wanted, NULL);
    FOR_EACH (const Text, solver, wanted) {
        PUSH_IF(text_index(first.solvers, *solver) >= 0, Text, solvers, *solver);
    }
    if (solvers->len > 0) {
        const Study *study = add_study(
            run, defaults->name, is_given(arguments, OPTION_ROUNDS) ? first.rounds : defaults->rounds,
            is_given(arguments, OPTION_TIME_LIMIT) ? first.time_limit_ns : defaults->time_limit_ns);
        g_array_append_vals(study->solvers, solvers->data, solvers->len);
        parse_boards(defaults->boards, study->boards, NULL);
        parse_sizes(defaults->sizes, study->sizes, NULL);
    }
}

static void add_solvers(Run *run) {
    FOR_EACH (const Text, name, AT(Study, run->studies, 0).solvers) {
        int32_t place = 0;
        while (strcmp(all_solvers[place]->name, *name) != 0) {
            place++;
        }
        const Solver *solver = all_solvers[place];
        PUSH(Solution, run->solutions,
             {.name = *name,
              .kind = kind_of_solver(solver),
              .style = place,
              .summary = text_of(solver->summary),
              .code_sha256 = solver_code_sha256(*name),
              .variant = solver->variant ? text_of(solver->variant()) : NULL});
    }
}

/* Programs keep the boards, sizes, rounds and time limit that the user named; `given` has those. */
static void add_program_study(const Arguments *arguments, const StudyDefaults *defaults, const Study *given,
                              Run *run) {
    const bool rounds_named = is_given(arguments, OPTION_ROUNDS);
    const bool sizes_named = is_given(arguments, OPTION_SIZES);
    Study *study =
        add_study(run, defaults->name, rounds_named ? given->rounds : MIN(given->rounds, defaults->rounds),
                  is_given(arguments, OPTION_TIME_LIMIT) ? given->time_limit_ns : defaults->time_limit_ns);
    study->budget_ns = rounds_named || sizes_named ? NAN : defaults->budget_ns;
    FOR_EACH (const Solution, solution, run->solutions) {
        const bool left_out = solution->example && defaults->solvers &&
                              strcmp(defaults->solvers, "none") != 0 &&
                              !strstr(defaults->solvers, path_stem(solution->example));
        PUSH_IF(is_process(solution) && !left_out, Text, study->solvers, solution->name);
    }
    parse_boards(defaults->boards && !is_given(arguments, OPTION_BOARDS) ? defaults->boards
                                                                         : text_join(given->boards, ","),
                 study->boards, NULL);
    /* The smallest board measures a program's start-up. */
    PUSH(int32_t, study->sizes, BOARD_MIN_N);
    parse_sizes(option_value(arguments, OPTION_SIZES, defaults->sizes), study->sizes, NULL);
}

static bool add_programs(const Arguments *arguments, const Preset *preset, Run *run, GError **error) {
    const guint solvers = run->solutions->len;
    if (preset->examples) {
        programs_add_examples(run);
    }
    if (!programs_add_given(arguments, run, error)) {
        return false;
    }
    if (run->solutions->len == solvers) {
        return solvers > 0 ||
               FAIL_INPUT(error, "--solvers none leaves nothing to measure; add a --program or a --command");
    }
    if (solvers > 0 && !preset->examples) {
        programs_add_reference(run);
    }
    Study given = AT(Study, run->studies, 0);
    const StudyDefaults *defaults = preset->examples ? preset->studies : PROGRAM_STUDIES;
    do {
        add_program_study(arguments, defaults++, &given, run);
    } while (defaults->name && !is_given(arguments, OPTION_BOARDS));
    if (solvers == 0) {
        g_array_remove_index(run->studies, 0);
        record_clear(&STUDY_SCHEMA, &given);
        run->settings.rounds = AT(Study, run->studies, 0).rounds;
    }
    return true;
}

static const Settings DEFAULTS = {.seed = 1,
                                  .warmup_ns = MILLISECOND_NS,
                                  .min_time_ns = 2 * MILLISECOND_NS,
                                  .memory_limit_bytes = DEFAULT_MEMORY_LIMIT};

static bool choose_baseline(const Arguments *arguments, Run *run, GError **error) {
    const Text name = text_of(option_value(arguments, OPTION_BASELINE, dp_solver.name));
    run->settings.baseline = run_solution(run, name) ? name : NULL;
    g_autoptr(GArray) names = ARRAY_OF(Text);
    FOR_EACH (const Solution, solution, run->solutions) {
        PUSH(Text, names, solution->name);
    }
    return run->settings.baseline || !is_given(arguments, OPTION_BASELINE) ||
           FAIL_INPUT(error, "--baseline: %s is not among the run's solvers and programs: %s",
                      text_quoted(name), text_list(names));
}

bool settings_from_options(const Arguments *arguments, Run *run, GError **error) {
    const Preset *preset = NULL;
    if (!find_preset(arguments, &preset, error)) {
        return false;
    }
    /* Named boards or sizes ask for that one cross product. */
    const bool with_substudies = !is_given(arguments, OPTION_BOARDS) && !is_given(arguments, OPTION_SIZES);
    Settings *settings = &run->settings;
    *settings = DEFAULTS;
    settings->preset = text_of(preset->name);
    settings->counts = !is_given(arguments, OPTION_NO_COUNTS);
    if (!option_integer(arguments, OPTION_SEED, 0, INT64_MAX, &settings->seed, error) ||
        !option_duration(arguments, OPTION_WARMUP, 0, MINUTE_NS, &settings->warmup_ns, error) ||
        !option_duration(arguments, OPTION_MIN_TIME, MICROSECOND_NS, MINUTE_NS, &settings->min_time_ns,
                         error) ||
        !add_main_study(arguments, preset->studies, run, error)) {
        return false;
    }
    if (preset->search_limit_ns > 0 && !is_given(arguments, OPTION_SIZES) &&
        !is_given(arguments, OPTION_TIME_LIMIT)) {
        AT(Study, run->studies, 0).search_limit_ns = preset->search_limit_ns;
    }
    for (const StudyDefaults *defaults = preset->studies + 1; with_substudies && defaults->name; defaults++) {
        add_substudy(arguments, defaults, run);
    }
    add_solvers(run);
    return add_programs(arguments, preset, run, error) && choose_baseline(arguments, run, error);
}
