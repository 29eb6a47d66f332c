/* What the stages of measuring share: the problem, the run, its recorder, and a way to run each solution. */
#pragma once

#include "bench/measure/executor.h"
#include "bench/measure/recorder.h"
#include "bench/process/program.h"

typedef struct Harness Harness;
typedef struct Runner Runner;
typedef struct CountingStage CountingStage;

/* How to run a solution that is linked into pipebench. Its problem supplies this. */
typedef struct {
    Text name;
    Executor timed;
    const char *judged_command; /* Given the name, this command of pipebench runs it as a whole process. */
    /* Adds one FamilyCounts to `results`, and gives the source whose lines they name. */
    bool (*count)(const Harness *harness, const Runner *runner, Text family, GArray *results, Source *source,
                  GError **error);
} BuiltInSolver;

/* The ways to run one solution. */
struct Runner {
    Text name;
    Work work;
    bool is_process;
    Executor timed;                /* This takes its samples. */
    Executor cold;                 /* This runs it as a judge would. */
    const Language *language;      /* It is null for a built-in solver, an executable or a command. */
    const BuiltInSolver *built_in; /* It is null for a program. */
    Program program;
    Program probed;                /* This build of it counts its steps. It has no words if there is none. */
    Counterexample counterexample; /* It is empty unless this process has found one. */
};

/* Where the steps of a native program are counted, which takes a second build and a run for each size. */
typedef enum { STEPS_AT_EVERY_SIZE, STEPS_AT_LARGEST_SIZE, STEPS_NOWHERE } StepSizes;

struct Harness {
    const Problem *problem;
    Run *run;
    Recorder recorder;
    bool counts_misses; /* Counting also simulates caches and branches. That is slow, and only a study shows
                           it. */
    StepSizes step_sizes;
    /* The cores that its one program has to itself, if that will be counted. With several, counting begins
     * during the checks, and takes families at once. It is 0 in a study. */
    int32_t own_cores;
    CountingStage *counting; /* It is null unless counting is under way. */
    ProgressCallback progress;
    Runner runners[MAX_SOLUTIONS]; /* They are in the order of run->solutions. */
    GArray *left_out;              /* Of Text: a message for each program that did not build. */
    Text build_folder;             /* Programs are built in this temporary folder. It is null until then. */
};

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
