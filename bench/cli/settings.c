#include "bench/cli/settings.h"

#include "bench/base/files.h"
#include "bench/cli/lists.h"
#include "bench/cli/presets.h"

#include <math.h>
#include <string.h>

/* plots/style.gp keeps the styles from here on for programs. */
enum { FIRST_PROGRAM_STYLE = 8 };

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
    return FAIL_INPUT(error, "--preset: unknown preset %s; use quick, standard or full", text_quoted(name));
}

static Study *add_study(Run *run, const char *name, int32_t rounds, double time_limit_ns) {
    PUSH(Study, run->studies,
         {text_of(name), ARRAY_OF(Text), ARRAY_OF(Text), ARRAY_OF(int32_t), rounds, time_limit_ns, NAN});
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
        PUSH(Contestant, run->contestants,
             {.name = *name,
              .kind = solver->kind,
              .style = place,
              .summary = text_of(solver->summary),
              .variant = solver->variant ? text_of(solver->variant()) : NULL});
    }
}

static bool is_name_taken(const Run *run, Text name) {
    return run_contestant(run, name) || solver_named(name);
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

static bool add_program(Run *run, const Given *given, GError **error) {
    const bool is_command = given->id == OPTION_COMMAND;
    const char *equals = !is_command && file_exists(given->value) ? NULL : strchr(given->value, '=');
    if (equals ? !equals[1] : is_command) {
        return FAIL_INPUT(error, "%s is not %s", text_quoted(given->value),
                          is_command ? "NAME=COMMAND" : "NAME=FILE");
    }
    const Text target = text_of(equals ? equals + 1 : given->value);
    const Text name =
        equals ? text_format("%.*s", (int)(equals - given->value), given->value) : name_for_file(run, target);
    if (!name_is_valid(name)) {
        return FAIL_INPUT(error,
                          "the name %s is refused: a name has 1 to %d letters, digits, spaces and . _ + -, "
                          "and starts with a letter or digit",
                          text_quoted(name), NAME_MAX_CHARACTERS);
    }
    if (is_name_taken(run, name)) {
        return FAIL_INPUT(error, "the name %s is taken", text_quoted(name));
    }
    if (run->contestants->len >= MAX_CONTESTANTS) {
        return FAIL_INPUT(error, "more than the limit of %d solvers and programs", MAX_CONTESTANTS);
    }
    int32_t style = FIRST_PROGRAM_STYLE;
    FOR_EACH (const Contestant, contestant, run->contestants) {
        style = MAX(style, contestant->style + 1);
    }
    PUSH(Contestant, run->contestants,
         {.name = name,
          .kind = KIND_PROGRAM,
          .style = style,
          .file = is_command ? NULL : target,
          .command = is_command ? target : NULL});
    return true;
}

static bool add_programs(const Arguments *arguments, Run *run, GError **error) {
    const guint first_program = run->contestants->len;
    FOR_EACH (const Given, given, arguments->given) {
        if ((given->id == OPTION_PROGRAM || given->id == OPTION_COMMAND) && !add_program(run, given, error)) {
            return blame_option(arguments, given->id, error);
        }
    }
    if (run->contestants->len == first_program) {
        return true;
    }
    const Study first = AT(Study, run->studies, 0);
    const bool rounds_named = is_given(arguments, OPTION_ROUNDS);
    Study *study = add_study(
        run, PROGRAM_DEFAULTS.name, rounds_named ? first.rounds : MIN(first.rounds, PROGRAM_DEFAULTS.rounds),
        is_given(arguments, OPTION_TIME_LIMIT) ? first.time_limit_ns : PROGRAM_DEFAULTS.time_limit_ns);
    study->budget_ns = rounds_named || is_given(arguments, OPTION_SIZES) ? NAN : PROGRAM_BUDGET_NS;
    for (guint i = first_program; i < run->contestants->len; i++) {
        PUSH(Text, study->solvers, AT(Contestant, run->contestants, i).name);
    }
    g_array_append_vals(study->boards, first.boards->data, first.boards->len);
    /* The smallest board measures a program's start-up. */
    PUSH(int32_t, study->sizes, BOARD_MIN_N);
    return parse_sizes(option_value(arguments, OPTION_SIZES, PROGRAM_DEFAULTS.sizes), study->sizes, error) ||
           blame_option(arguments, OPTION_SIZES, error);
}

static bool choose_baseline(const Arguments *arguments, Run *run, GError **error) {
    const Text name = text_of(option_value(arguments, OPTION_BASELINE, dp_solver.name));
    run->settings.baseline = run_contestant(run, name) ? name : NULL;
    g_autoptr(GArray) names = ARRAY_OF(Text);
    FOR_EACH (const Contestant, contestant, run->contestants) {
        PUSH(Text, names, contestant->name);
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
    *settings = (Settings){.preset = text_of(preset->name),
                           .seed = 1,
                           .warmup_ns = MILLISECOND_NS,
                           .min_time_ns = 2 * MILLISECOND_NS,
                           .memory_limit_bytes = DEFAULT_MEMORY_LIMIT,
                           .counts = !is_given(arguments, OPTION_NO_COUNTS),
                           .explains = preset->explains};
    if (!option_integer(arguments, OPTION_SEED, 0, INT64_MAX, &settings->seed, error) ||
        !option_duration(arguments, OPTION_WARMUP, 0, MINUTE_NS, &settings->warmup_ns, error) ||
        !option_duration(arguments, OPTION_MIN_TIME, MICROSECOND_NS, MINUTE_NS, &settings->min_time_ns,
                         error) ||
        !add_main_study(arguments, preset->studies, run, error)) {
        return false;
    }
    for (const StudyDefaults *defaults = preset->studies + 1; with_substudies && defaults->name; defaults++) {
        add_substudy(arguments, defaults, run);
    }
    add_solvers(run);
    return add_programs(arguments, run, error) && choose_baseline(arguments, run, error);
}
