/* What the stages of measuring share: the run, its folder, the built programs and the custom boards. */
#pragma once

#include "bench/boards/census.h"
#include "bench/boards/generate.h"
#include "bench/measure/answer.h"
#include "bench/measure/program.h"
#include "bench/store/folder.h"

/* The hidden command that runs a built-in solver as a whole process. */
#define JUDGED_COMMAND "internal-judged"

typedef void (*ProgressCallback)(const char *stage, double share_done);

typedef struct {
    Run *run;
    RunFolder *folder;
    ProgressCallback progress;
    GArray *custom_boards; /* of Board, in the order of run->custom_boards */
    GArray *programs;      /* of Program */
    Text workshop;         /* the temporary folder that programs are built in, or null */
} Lab;

Lab lab_new(Run *run, RunFolder *folder, ProgressCallback progress);
void lab_clear(Lab *lab);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lab, lab_clear)

bool lab_build_programs(Lab *lab, GError **error);

/* The boards of one family, N and round, with the census that answers are checked against. */
typedef struct {
    BoardList list;
    GArray *censuses; /* of Census, one per board */
} Workload;

Workload lab_workload(const Lab *lab, Text board, int32_t n, int32_t round, ListExtent extent);
void workload_clear(Workload *workload);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Workload, workload_clear)

Limits lab_limits(const Lab *lab, double time_limit_ns);

/* Runs a program, or a built-in solver, once as a cold process. */
bool lab_run_process(const Lab *lab, Text contestant, const Board *board, const Limits *limits,
                     ProcessEnd *end, GError **error);

/* Takes the point's sample of that round; a failure also reaches inputs/ and the checks. The workload is the
 * round's. */
bool lab_sample(const Lab *lab, const PlanPoint *point, int32_t round, const Workload *workload,
                Sample *sample, GError **error);
