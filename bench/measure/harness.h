/* What the stages of measuring share: the run, its folder, and a way to run each contestant. */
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
} Entrant;

typedef struct {
    Run *run;
    RunFolder *folder; /* null to keep everything in memory */
    ProgressCallback progress;
    GArray *custom_boards;             /* of Board, in the order of run->custom_boards */
    Entrant entrants[MAX_CONTESTANTS]; /* in the order of run->contestants */
    GArray *dismissals;                /* of Text */
    Text workshop;                     /* the temporary folder that programs are built in, or null */
} Lab;

Lab lab_new(Run *run, RunFolder *folder, ProgressCallback progress);
void lab_clear(Lab *lab);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lab, lab_clear)

/* Builds the programs, and gives every contestant its executors. A dispensable one that does not build
 * leaves the run, with a line in lab->dismissals. */
bool lab_admit(Lab *lab, GError **error);
/* Runs each command once, and leaves the files that it writes out of its hash. */
bool lab_settle_commands(Lab *lab, GError **error);
const Entrant *lab_entrant(const Lab *lab, Text name);

/* The boards of one family, N and round. */
Workload lab_workload(const Lab *lab, Text board, int32_t n, int32_t round, ListExtent extent);
Limits lab_limits(const Lab *lab, double time_limit_ns);
/* Keeps the board, with what happened on it, unless a smaller one failed. */
bool lab_keep_failure(Lab *lab, const Entrant *entrant, const Board *board, Text failure, GError **error);
bool lab_save(const Lab *lab, RawTable table, GError **error);
