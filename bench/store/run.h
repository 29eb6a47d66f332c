/* Everything that a run folder holds, in memory: run.json and the raw tables. */
#pragma once

#include "bench/problem/facts.h"
#include "bench/store/profile.h"
#include "bench/store/records.h"

enum { RUN_FORMAT = 3 };
enum { MAX_SOLUTIONS = 32, MAX_CUSTOM_BOARDS = 100, MAX_SIZES = 512 };
enum { MAX_SAMPLES = 1000000 };

typedef struct {
    Text name;
    SolutionKind kind;
    int32_t style; /* It picks the colour and the marker in figures. */
    Text summary, variant;
    Text code_sha256; /* Of a built-in solver's source files. Runs of version 1.1 lack it. */
    /* Of a program: the file or the command as typed, and how it was built. */
    Text file, command, language, dialect, flags, toolchain, sha256;
    Text example;     /* In place of `file`, this names a file of solvers/programs/ that pipebench embeds. */
    bool dispensable; /* If it does not build, the run can go on without it. This is not stored. */
    bool reference;   /* The run added this solution, so that its programs can be compared with it. */
    Text main_class;  /* Only a Java source has one. */
    GArray *hashed_files; /* Of Text: the files that a command names. */
    bool in_problem; /* Its file is named from the problem's folder, and not from the user's directory. */
} Solution;

/* What a solution's cost is in proportion to. These two functions are all that know the kinds. */
typedef enum { WORK_OF_INPUT, WORK_NODES, WORK_UNKNOWN } Work;

static inline Work known_work(const Solution *solution) {
    static const Work WORKS[] = {
        [SOLUTION_TABLE] = WORK_OF_INPUT, [SOLUTION_SEARCH] = WORK_NODES, [SOLUTION_PROGRAM] = WORK_UNKNOWN};
    return WORKS[solution->kind];
}

/* Its samples are whole processes, start-up included, and not calls of a warm function. */
static inline bool is_process(const Solution *solution) {
    return solution->kind == SOLUTION_PROGRAM;
}

/* One cross product of solvers, boards and sizes. The first is the main one. */
typedef struct {
    Text name;
    GArray *solvers, *boards; /* Of Text. */
    GArray *sizes;            /* Of int32_t, ascending. Custom boards bring their own sizes. */
    int32_t rounds;
    double time_limit_ns;
    /* Each solver has this budget, split evenly among the boards. The pilot adds no larger size once a
     * board's share is spent. NaN sets no budget. */
    double budget_ns;
    /* In the pilot, this replaces the time limit for a search beyond the main judge's sizes. NaN or 0 keeps
     * the usual limit. */
    double search_limit_ns;
    bool adds_sizes;       /* The pilot adds sizes between these wherever a program's time jumps. */
    int32_t long_search_n; /* Up to this size a search may run once beyond the limit. It is 0 for none. */
} Study;

typedef struct {
    Text name;
    int32_t n;
    Text sha256;
} CustomBoard;

typedef struct {
    Text preset, baseline;
    int64_t seed;
    int32_t rounds;
    double warmup_ns, min_time_ns;
    int64_t memory_limit_bytes;
    bool counts;
} Settings;

typedef struct {
    Text version, commit, compiler, build_type, flags, google_benchmark, gmp, glib, jansson, sha256;
} Build;

typedef struct {
    Text cpu;
    int32_t cores;
    int64_t l1_bytes, l2_bytes, l3_bytes, memory_bytes;
    Text os, kernel, governor;
    Text id; /* This keyed hash tells machines apart without naming them. */
} Machine;

typedef struct {
    Text time;
    GArray *command_line; /* Of Text. */
    double load;
    int32_t cpu; /* The samples run on this CPU. */
    Text lang;   /* This is the language of the report. It is null unless --lang was given. */
    /* This is Valgrind's version. It is null if Valgrind is missing or the run counts nothing. */
    Text valgrind;
    GArray *left_out; /* Of Text: the programs that could not be built. It is null if there are none. */
} Start;

typedef struct {
    Text solver, board;
    int64_t n;
    GArray *rounds; /* Of int32_t. */
    double time_limit_ns;
    double sample_ns;        /* One sample took this long in the pilot, with all of its overhead. */
    int64_t warm_bytes;      /* A table solver needs this much memory. */
    double node_ns;          /* A search takes this long for each node. */
    double level_node_bytes; /* A search needs this much memory for each node of its widest level. */
    /* Any outcome but STATUS_OK was settled in the pilot, and is recorded without a second try. */
    Status outcome;
    Cause cause;
} PlanPoint;

/* What a raw file held when it was written (store/receipt.h). Either number may be UNKNOWN_COUNT. */
typedef struct {
    Text file;
    int64_t rows, round_times;
} Receipt;

typedef struct {
    ProblemFacts problem;
    Start start;
    Settings settings;
    Build build;
    Machine machine;
    GArray *solutions, *studies, *custom_boards;
    GArray *plan; /* Of PlanPoint. It is empty until the pilot is done. */
    bool torn;    /* The last line of samples.csv was unfinished, and is left out. */
    GArray *samples, *board_facts, *checks, *counts, *visits, *overflows;
    GArray *profiles, *sources; /* Of Profile and of Source. A run of version 1.1 or earlier has neither. */
    GArray *receipts;           /* Of Receipt, as they were when the run was loaded. */
    GArray *cut_files;          /* Of Text: the raw files that have lost rows since they were written. */
} Run;

extern const Schema START_SCHEMA, SETTINGS_SCHEMA, BUILD_SCHEMA, MACHINE_SCHEMA;
extern const Schema SOLUTION_SCHEMA, STUDY_SCHEMA, CUSTOM_BOARD_SCHEMA, PLAN_POINT_SCHEMA;

extern const Schema PROBLEM_SCHEMA, NAMED_SIZE_SCHEMA, JUDGE_SCHEMA, INPUT_FAMILY_SCHEMA, RECEIPT_SCHEMA;

Run run_new(const ProblemFacts *problem);
/* A run that is all zeros may be cleared too. */
void run_clear(Run *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

/* Records that the program of that name could not be built. */
void run_leave_out(Run *run, Text name);

/* Each is null if there is none. */
const Solution *run_solution(const Run *run, Text name);
const CustomBoard *run_custom_board(const Run *run, Text name);
const PlanPoint *run_plan_point(const Run *run, Text solver, Text board, int64_t n);
const BoardFacts *run_board_facts(const Run *run, Text board, int64_t n);

/* A board of a user's file has a name such as "file:mine.txt#1". */
static inline bool board_is_custom(const char *name) {
    return g_str_has_prefix(name, "file:");
}

/* Of Text: the boards of all studies, in their order. The caller frees them. */
GArray *run_boards(const Run *run);

/* The sizes at which a study takes that board. The caller frees them. */
GArray *study_sizes(const Run *run, const Study *study, Text board);

/* A set of samples by solver, board, N and round. It points into `samples`. */
GHashTable *sample_set_of(const GArray *samples);
guint sample_place_hash(const void *sample);
gboolean sample_place_equal(const void *a, const void *b);

/* Refuses an N that is outside the range of the run's problem. */
bool run_check_size(const Run *run, int64_t n, GError **error);

int64_t run_planned_samples(const Run *run);
int64_t run_missing_samples(const Run *run);
bool run_is_partial(const Run *run);
