#include "bench/cli/commands.h"
#include "bench/cli/console.h"
#include "bench/cli/problem_settings.h"
#include "bench/cli/settings.h"
#include "bench/cli/study.h"
#include "bench/measure/counters/callgrind.h"
#include "bench/measure/machine.h"
#include "bench/pipes/problem.h"
#include "bench/problem/folder.h"
#include "bench/problem/kept_files.h"
#include "bench/process/signals.h"

static const Option OPTIONS[] = {
    {OPTION_PRESET, "preset", "NAME",
     "quick, standard (the default), full or languages; only supplies defaults"},
    {OPTION_PROBLEM, "problem", "DIR", "study the solutions of your own problem (docs/own-problem.md)"},
    {OPTION_SOLVERS, "solvers", "LIST", "such as dp,memo,bfs; all; or none, for programs alone"},
    {OPTION_BOARDS, "boards", "LIST", "open, random:P, walled-goal, sealed-goal, walled-start, barrier"},
    {OPTION_SIZES, "sizes", "LIST", "N from 3 to 8192, such as 3..20,32,64"},
    {OPTION_ROUNDS, "rounds", "COUNT", "samples per point (15); intervals need 6"},
    {OPTION_WARMUP, "warmup", "TIME", "untimed solving before each sample (1ms)"},
    {OPTION_MIN_TIME, "min-time", "TIME", "the shortest sample (2ms)"},
    {OPTION_SEED, "seed", "NUMBER", "decides the random boards and the order (1)"},
    {OPTION_TIME_LIMIT, "time-limit", "TIME",
     "CPU time for one solve (1s; 2s for programs; see docs/usage.md)"},
    {OPTION_MEMORY_LIMIT, "memory-limit", "SIZE", "memory for one solve (512M)"},
    {OPTION_BASELINE, "baseline", "NAME", "the solver or program that ratios divide by (dp)"},
    {OPTION_OUT, "out", "DIR", "a new or empty folder (results/<UTC date and time>)"},
    {OPTION_NO_COUNTS, "no-counts", NULL, "count no instructions; classes then rest on time"},
    {OPTION_DRY_RUN, "dry-run", NULL, "print what would be measured, and stop"},
    {OPTION_LANG, "lang", "en|ko", "the language of the report and the figures (en)"},
    {OPTION_LANGUAGE, "language", "NAME", "build its source files as this, such as C++20 or PyPy"},
    {OPTION_PROGRAM, "program", "[NAME=]FILE", "add an executable, a source file, or a folder of sources"},
    {OPTION_COMMAND, "command", "NAME=COMMAND",
     "add a shell command that reads an input and prints its answer"},
    {OPTION_BOARD_FILE, "board-file", "FILE", "add the boards in a file; the last three options repeat"},
    {0},
};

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

/* Returns null on an error. */
static Problem *open_problem(const Arguments *arguments, GError **error) {
    const char *folder = option_value(arguments, OPTION_PROBLEM, NULL);
    if (!folder) {
        return pipe_problem_new();
    }
    return refuse_pipe_options(arguments, error) ? problem_from_folder(folder, error) : NULL;
}

static bool plan_study(const Arguments *arguments, Problem *problem, Run *run, GError **error) {
    if (problem->facts.is_users_own) {
        return problem_check_studiable(problem, error) &&
               problem_settings_from_options(arguments, problem, run, error);
    }
    return settings_from_options(arguments, run, error) &&
           settings_add_board_files(arguments, run, problem->own_inputs, error);
}

static void record_circumstances(const Arguments *arguments, Run *run) {
    run->start = start_now(g_array_ref(arguments->words));
    run->start.valgrind = run->settings.counts ? valgrind_version() : NULL;
    run->start.lang = text_of(option_value(arguments, OPTION_LANG, NULL));
    run->machine = this_machine();
    run->build = this_build();
}

static bool create_empty_folder(const Arguments *arguments, RunFolder *folder, GError **error) {
    const char *out = option_value(arguments, OPTION_OUT, NULL);
    if (out) {
        return run_folder_create(out, folder, error);
    }
    const char *results = g_getenv("PIPEBENCH_RESULTS");
    return run_folder_create_dated(results && *results ? results : "results", folder, error);
}

/* The folder gets all that `resume` needs: the user's boards or problem, and last of all run.json. */
static bool create_folder(const Arguments *arguments, const Harness *harness, RunFolder *folder,
                          GError **error) {
    const Problem *problem = harness->problem;
    g_autoptr(GArray) problem_files =
        problem->folder ? list_kept_files(problem->folder, error) : ARRAY_OF(Text);
    if (!problem_files || !create_empty_folder(arguments, folder, error)) {
        return false;
    }
    const Text copy = kept_problem_folder(folder->path, problem->facts.name);
    if (!copy_kept_files(problem->folder, problem_files, copy, error)) {
        return false;
    }
    FOR_EACH (const Input, input, problem->own_inputs) {
        GString *text = input_text(problem, input);
        if (!run_folder_save_input(folder, custom_board_file(input->name), text, error)) {
            return false;
        }
    }
    return run_folder_save_run(folder, harness->run, error);
}

static bool run_study(const Arguments *arguments, GError **error) {
    if (!option_lang(arguments, error)) {
        return false;
    }
    signals_install();
    g_autoptr(Problem) problem = open_problem(arguments, error);
    if (!problem) {
        return false;
    }
    g_auto(Run) run = run_new(&problem->facts);
    if (!plan_study(arguments, problem, &run, error) || !check_sample_limit(&run, error)) {
        return false;
    }
    record_circumstances(arguments, &run);

    g_auto(RunFolder) folder = RUN_FOLDER_CLOSED;
    g_auto(Harness) harness = harness_new(problem, &run, folder_recorder(&folder), show_progress);
    if (!harness_prepare(&harness, error)) {
        return false;
    }
    FOR_EACH (const Text, message, harness.left_out) {
        print_notice(*message);
    }
    if (option_value(arguments, OPTION_DRY_RUN, NULL)) {
        return print_dry_run(&harness, error);
    }
    return prepare_problem_for(&run, problem, error) && harness_unhash_written_files(&harness, error) &&
           create_folder(arguments, &harness, &folder, error) && measure_and_report(&harness, &folder, error);
}

const Command RUN_COMMAND = {
    .name = "run",
    .summary = "Measure the solvers, and write the data, the figures and the report.",
    .options = OPTIONS,
    .examples = "pipebench run --preset quick\n"
                "pipebench run --problem examples/lis\n"
                "pipebench run --solvers dp,dp-simd --boards random:0.2 --sizes 64,256,1024,4096\n"
                "pipebench run --program mine.cpp --command 'go=./mine-go' --board-file boards.txt",
    .run = run_study};
