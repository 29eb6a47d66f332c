#include "bench/cli/run.h"

#include "bench/cli/commands.h"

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
    UNCONFINED_OPTION,
    {0},
};

static bool refuse_beside_problem(const Arguments *arguments, GError **error) {
    static const OptionId REFUSED[] = {OPTION_PRESET, OPTION_BOARD_FILE, OPTION_WARMUP, OPTION_MIN_TIME};
    FOR_EACH_OF (const OptionId, id, REFUSED, G_N_ELEMENTS(REFUSED)) {
        if (option_given(arguments, OPTION_PROBLEM) && option_given(arguments, *id)) {
            (void)FAIL_INPUT(error, "it has no meaning with --problem");
            return blame_option(arguments, *id, error);
        }
    }
    return true;
}

static bool read_choices(const Arguments *arguments, Choices *choices, GError **error) {
    choices->preset = option_value(arguments, OPTION_PRESET, NULL);
    choices->baseline = option_value(arguments, OPTION_BASELINE, NULL);
    choices->solvers = option_value(arguments, OPTION_SOLVERS, NULL);
    choices->boards = option_value(arguments, OPTION_BOARDS, NULL);
    choices->sizes = option_value(arguments, OPTION_SIZES, NULL);
    choices->counts = !option_given(arguments, OPTION_NO_COUNTS);
    int64_t rounds = 0;
    if (!option_integer(arguments, OPTION_ROUNDS, 1, MAX_ROUNDS, &rounds, error)) {
        return false;
    }
    choices->rounds = (int32_t)rounds;
    return option_integer(arguments, OPTION_SEED, 0, INT64_MAX, &choices->seed, error) &&
           option_duration(arguments, OPTION_WARMUP, 0, MINUTE_NS, &choices->warmup_ns, error) &&
           option_duration(arguments, OPTION_MIN_TIME, MICROSECOND_NS, MINUTE_NS, &choices->min_time_ns,
                           error) &&
           option_limits(arguments, &choices->time_limit_ns, &choices->memory_limit_bytes, error) &&
           option_language(arguments, &choices->language, error);
}

void study_request_clear(StudyRequest *request) {
    g_clear_pointer(&request->problem.board_files, g_array_unref);
    g_clear_pointer(&request->choices.programs, g_array_unref);
}

bool read_study_request(const Arguments *arguments, StudyRequest *request, GError **error) {
    *request = (StudyRequest){
        .problem = {.folder = option_value(arguments, OPTION_PROBLEM, NULL), .board_files = ARRAY_OF(Text)},
        .choices = USUAL_CHOICES,
        .command_line = arguments->words,
        .out = option_value(arguments, OPTION_OUT, NULL),
        .lang = option_value(arguments, OPTION_LANG, NULL),
        .dry_run = option_given(arguments, OPTION_DRY_RUN)};
    request->choices.programs = ARRAY_OF(ProgramChoice);
    FOR_EACH (const Given, given, arguments->given) {
        if (given->id == OPTION_PROGRAM || given->id == OPTION_COMMAND) {
            PUSH(ProgramChoice, request->choices.programs,
                 {.value = given->value, .is_command = given->id == OPTION_COMMAND});
        } else if (given->id == OPTION_BOARD_FILE) {
            PUSH(Text, request->problem.board_files, given->value);
        }
    }
    return option_lang(arguments, error) && refuse_beside_problem(arguments, error) &&
           read_choices(arguments, &request->choices, error);
}

static bool run(const Arguments *arguments, GError **error) {
    g_auto(StudyRequest) request = {0};
    return read_study_request(arguments, &request, error) && run_study(&request, error);
}

const Command RUN_COMMAND = {
    .name = "run",
    .summary = "Measure the solvers, and write the data, the figures and the report.",
    .options = OPTIONS,
    .examples = "pipebench run --preset quick\n"
                "pipebench run --problem examples/lis\n"
                "pipebench run --solvers dp,dp-simd --boards random:0.2 --sizes 64,256,1024,4096\n"
                "pipebench run --program mine.cpp --command 'go=./mine-go' --board-file boards.txt",
    .run = run};
