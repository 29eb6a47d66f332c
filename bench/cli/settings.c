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

/* Returns null on an error. */
static const Preset *find_preset(const Arguments *arguments, GError **error) {
    const char *name = option_value(arguments, OPTION_PRESET, DEFAULT_PRESET);
    for (const Preset *preset = PRESETS; preset->name; preset++) {
        if (strcmp(preset->name, name) == 0) {
            return preset;
        }
    }
    (void)FAIL_INPUT(error, "--preset: unknown preset %s; use quick, standard, full or languages",
                     text_quoted(name));
    return NULL;
}

/* The study has the name, the rounds and the time limit of the defaults, and empty lists. */
static Study *add_study(Run *run, const StudyDefaults *defaults) {
    PUSH(Study, run->studies,
         {.name = text_of(defaults->name),
          .solvers = ARRAY_OF(Text),
          .boards = ARRAY_OF(Text),
          .sizes = ARRAY_OF(int32_t),
          .rounds = defaults->rounds,
          .time_limit_ns = defaults->time_limit_ns,
          .budget_ns = NAN,
          .search_limit_ns = NAN});
    return &LAST(Study, run->studies);
}

static bool add_main_study(const Arguments *arguments, const Preset *preset, Run *run, GError **error) {
    const StudyDefaults *defaults = &preset->studies[0];
    Study *study = add_study(run, defaults);
    int64_t rounds = defaults->rounds;
    if (!option_integer(arguments, OPTION_ROUNDS, 1, MAX_ROUNDS, &rounds, error) ||
        !option_limits(arguments, &study->time_limit_ns, &run->settings.memory_limit_bytes, error)) {
        return false;
    }
    study->rounds = run->settings.rounds = (int32_t)rounds;
    /* A user who names sizes or a time limit gets exactly those. */
    if (!is_given(arguments, OPTION_SIZES) && !is_given(arguments, OPTION_TIME_LIMIT)) {
        study->search_limit_ns = preset->search_limit_ns > 0 ? preset->search_limit_ns : NAN;
        study->long_search_n = preset->long_search_n;
    }
    if (!parse_solvers(option_value(arguments, OPTION_SOLVERS, defaults->solvers), study->solvers, error)) {
        return blame_option(arguments, OPTION_SOLVERS, error);
    }
    if (!parse_boards(option_value(arguments, OPTION_BOARDS, defaults->boards), study->boards, error)) {
        return blame_option(arguments, OPTION_BOARDS, error);
    }
    if (!parse_sizes(option_value(arguments, OPTION_SIZES, defaults->sizes), study->sizes, error)) {
        return blame_option(arguments, OPTION_SIZES, error);
    }
    return true;
}

/* The main study has the rounds and the time limit that the user named, and they hold for every study. */
static void apply_named_limits(const Arguments *arguments, const Run *run, Study *study) {
    const Study *main_study = &AT(Study, run->studies, 0);
    if (is_given(arguments, OPTION_ROUNDS)) {
        study->rounds = main_study->rounds;
    }
    if (is_given(arguments, OPTION_TIME_LIMIT)) {
        study->time_limit_ns = main_study->time_limit_ns;
    }
}

/* A side study keeps those of its solvers that the main study has. It is left out if that leaves none. */
static void add_side_study(const Arguments *arguments, const StudyDefaults *defaults, Run *run) {
    g_autoptr(GArray) wanted = ARRAY_OF(Text);
    g_autoptr(GArray) solvers = ARRAY_OF(Text);
    parse_solvers(defaults->solvers, wanted, NULL);
    FOR_EACH (const Text, solver, wanted) {
        if (text_index(AT(Study, run->studies, 0).solvers, *solver) >= 0) {
            PUSH(Text, solvers, *solver);
        }
    }
    if (solvers->len == 0) {
        return;
    }
    Study *study = add_study(run, defaults);
    apply_named_limits(arguments, run, study);
    g_array_append_vals(study->solvers, solvers->data, solvers->len);
    parse_boards(defaults->boards, study->boards, NULL);
    parse_sizes(defaults->sizes, study->sizes, NULL);
}

static void add_built_in_solvers(Run *run) {
    FOR_EACH (const Text, name, AT(Study, run->studies, 0).solvers) {
        const Solver *solver = solver_named(*name);
        int32_t place_in_list = 0;
        while (all_solvers[place_in_list] != solver) {
            place_in_list++;
        }
        PUSH(Solution, run->solutions,
             {.name = *name,
              .kind = kind_of_solver(solver),
              .style = place_in_list,
              .summary = text_of(solver->summary),
              .code_sha256 = solver_code_sha256(*name),
              .variant = solver->variant ? text_of(solver->variant()) : NULL});
    }
}

static bool takes_part(const Solution *solution, const StudyDefaults *defaults) {
    if (solution->example && defaults->algorithms) {
        return g_strv_contains(defaults->algorithms, path_stem(solution->example));
    }
    return is_process(solution);
}

static void add_program_study(const Arguments *arguments, const StudyDefaults *defaults, Run *run) {
    Study *study = add_study(run, defaults);
    const Study *main_study = &AT(Study, run->studies, 0);
    study->rounds = MIN(study->rounds, main_study->rounds);
    apply_named_limits(arguments, run, study);
    if (!is_given(arguments, OPTION_ROUNDS) && !is_given(arguments, OPTION_SIZES)) {
        study->budget_ns = defaults->budget_ns;
    }
    FOR_EACH (const Solution, solution, run->solutions) {
        if (takes_part(solution, defaults)) {
            PUSH(Text, study->solvers, solution->name);
        }
    }
    if (defaults->boards && !is_given(arguments, OPTION_BOARDS)) {
        parse_boards(defaults->boards, study->boards, NULL);
    } else {
        g_array_append_vals(study->boards, main_study->boards->data, main_study->boards->len);
    }
    /* The smallest board measures a program's start-up. */
    PUSH(int32_t, study->sizes, BOARD_MIN_N);
    parse_sizes(option_value(arguments, OPTION_SIZES, defaults->sizes), study->sizes, NULL);
}

static void add_program_studies(const Arguments *arguments, const StudyDefaults *studies, Run *run) {
    add_program_study(arguments, &studies[0], run);
    if (is_given(arguments, OPTION_BOARDS)) {
        return;
    }
    for (const StudyDefaults *defaults = &studies[1]; defaults->name; defaults++) {
        add_program_study(arguments, defaults, run);
    }
}

static bool add_programs(const Arguments *arguments, const Preset *preset, Run *run, GError **error) {
    const guint built_in_solvers = run->solutions->len;
    if (preset->examples) {
        programs_add_examples(run);
    }
    if (!programs_add_given(arguments, run, error)) {
        return false;
    }
    if (run->solutions->len == 0) {
        return FAIL_INPUT(error, "--solvers none leaves nothing to measure; add a --program or a --command");
    }
    if (run->solutions->len == built_in_solvers) {
        return true;
    }
    if (built_in_solvers > 0 && !preset->examples) {
        programs_add_reference(run);
    }
    add_program_studies(arguments, preset->examples ? preset->studies : PROGRAM_STUDIES, run);
    if (built_in_solvers == 0) {
        /* The study of built-in solvers is empty, so the first study of programs becomes the main one. */
        record_clear(&STUDY_SCHEMA, &AT(Study, run->studies, 0));
        g_array_remove_index(run->studies, 0);
        run->settings.rounds = AT(Study, run->studies, 0).rounds;
    }
    return true;
}

bool settings_choose_baseline(const Arguments *arguments, const char *usual, Run *run, GError **error) {
    const Text name = text_of(option_value(arguments, OPTION_BASELINE, usual));
    if (run_solution(run, name)) {
        run->settings.baseline = name;
    } else if (is_given(arguments, OPTION_BASELINE)) {
        g_autoptr(GArray) names = solution_names(run->solutions);
        return FAIL_INPUT(error, "--baseline: %s is not among the run's solvers and programs: %s",
                          text_quoted(name), text_list(names));
    }
    return true;
}

bool settings_read_common(const Arguments *arguments, Settings *settings, GError **error) {
    *settings = (Settings){.seed = 1,
                           .warmup_ns = MILLISECOND_NS,
                           .min_time_ns = 2 * MILLISECOND_NS,
                           .memory_limit_bytes = DEFAULT_MEMORY_LIMIT,
                           .counts = !is_given(arguments, OPTION_NO_COUNTS)};
    return option_integer(arguments, OPTION_SEED, 0, INT64_MAX, &settings->seed, error) &&
           option_duration(arguments, OPTION_WARMUP, 0, MINUTE_NS, &settings->warmup_ns, error) &&
           option_duration(arguments, OPTION_MIN_TIME, MICROSECOND_NS, MINUTE_NS, &settings->min_time_ns,
                           error);
}

bool settings_from_options(const Arguments *arguments, Run *run, GError **error) {
    const Preset *preset = find_preset(arguments, error);
    if (!preset || !settings_read_common(arguments, &run->settings, error) ||
        !add_main_study(arguments, preset, run, error)) {
        return false;
    }
    run->settings.preset = text_of(preset->name);
    /* A user who names boards or sizes asks for that one study. */
    if (!is_given(arguments, OPTION_BOARDS) && !is_given(arguments, OPTION_SIZES)) {
        for (const StudyDefaults *defaults = &preset->studies[1]; defaults->name; defaults++) {
            add_side_study(arguments, defaults, run);
        }
    }
    add_built_in_solvers(run);
    return add_programs(arguments, preset, run, error) &&
           settings_choose_baseline(arguments, dp_solver.name, run, error);
}
