/* What the stages of measuring share: the problem, the run, its recorder, and a way to run each solution. */
#pragma once

#include "bench/measure/executor.h"
#include "bench/measure/recorder.h"
#include "bench/process/program.h"

/* This hidden command runs a built-in solver as a whole process. */
#define JUDGED_COMMAND "internal-judged"

/* The ways to run one solution. */
typedef struct {
    Text name;
    Work work;
    bool is_process;
    Executor timed;           /* This takes its samples. */
    Executor cold;            /* This runs it as a judge would. */
    const Language *language; /* It is null for a built-in solver, an executable or a command. */
    Program program;
    Counterexample counterexample; /* It is empty unless this process has found one. */
} Runner;

typedef struct {
    const Problem *problem;
    Run *run;
    Recorder recorder;
    bool counts_misses; /* Counting also simulates caches and branches. That is slow, and only a study shows
                           it. */
    ProgressCallback progress;
    Runner runners[MAX_SOLUTIONS]; /* They are in the order of run->solutions. */
    GArray *left_out;              /* Of Text: a message for each program that did not build. */
    Text build_folder;             /* Programs are built in this temporary folder. It is null until then. */
} Harness;

Harness harness_new(const Problem *problem, Run *run, Recorder recorder, ProgressCallback progress);
void harness_clear(Harness *harness);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Harness, harness_clear)

/* Builds the programs, and gives every solution its runner. A dispensable program that does not build is
 * taken out of the run, with a message in harness->left_out. */
bool harness_prepare(Harness *harness, GError **error);
/* A command's hash covers the files that it names. This runs each command once, and leaves out of its hash
 * the files that it wrote, since `resume` would take them for a change of the program. */
bool harness_unhash_written_files(Harness *harness, GError **error);
const Runner *harness_runner(const Harness *harness, Text name);

/* Makes the inputs of one family, size and round from the run's seed. Clear the list, also on an error. */
bool harness_inputs(const Harness *harness, Text family, int64_t n, int32_t round, bool whole_list,
                    InputList *list, GError **error);
Limits harness_limits(const Harness *harness, double time_limit_ns);
/* Keeps and saves the input, unless the solution has a better counterexample already. */
bool harness_keep_counterexample(Harness *harness, const Runner *runner, const Input *input,
                                 const Outcome *outcome, GError **error);
bool harness_save(const Harness *harness, RawTable table, GError **error);
