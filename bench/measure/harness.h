/* What the stages of measuring share: the run, its folder, and a way to run each solution. */
#pragma once

#include "bench/measure/executor.h"
#include "bench/store/folder.h"

/* The hidden command that runs a built-in solver as a whole process. */
#define JUDGED_COMMAND "internal-judged"

typedef void (*ProgressCallback)(const char *stage, double share_done);

typedef struct {
    Text name;
    Work work;
    bool is_process;
    Executor timed;           /* takes its samples */
    Executor cold;            /* runs it as a judge would */
    Executor counted;         /* its `run` is null if it cannot be counted */
    const Language *language; /* or null */
    Program program;
    BoardList failing; /* its smallest failing board, if this process has seen one */
    Text failure;
} Runner;

typedef struct {
    Run *run;
    RunFolder *folder; /* null to keep everything in memory */
    ProgressCallback progress;
    GArray *custom_boards;         /* of Board, in the order of run->custom_boards */
    Runner runners[MAX_SOLUTIONS]; /* in the order of run->solutions */
    GArray *dismissals;            /* of Text */
    Text build_folder;             /* the temporary folder that programs are built in, or null */
} Harness;

Harness harness_new(Run *run, RunFolder *folder, ProgressCallback progress);
void harness_clear(Harness *harness);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Harness, harness_clear)

/* Builds the programs, and gives every solution its executors. A dispensable one that does not build
 * leaves the run, with a line in harness->dismissals. */
bool harness_prepare(Harness *harness, GError **error);
/* Runs each command once, and leaves the files that it writes out of its hash. */
bool harness_settle_commands(Harness *harness, GError **error);
const Runner *harness_runner(const Harness *harness, Text name);

/* The boards of one family, N and round. */
Workload harness_workload(const Harness *harness, Text board, int32_t n, int32_t round, ListExtent extent);
Limits harness_limits(const Harness *harness, double time_limit_ns);
/* Keeps the board, with what happened on it, unless a smaller one failed. */
bool harness_keep_failure(Harness *harness, const Runner *runner, const Board *board, Text failure,
                          GError **error);
bool harness_save(const Harness *harness, RawTable table, GError **error);
