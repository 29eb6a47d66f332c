/* What a problem proposes to measure, written as the option values that it stands for. Each list in this file
 * ends with a null name. */
#pragma once

#include "bench/base/units.h"

typedef struct {
    const char *name;
    const char *boards; /* If this is null, the study takes those of its preset. */
    const char *sizes;
    /* If this is set, only these of the built-in solvers and the examples take part. It ends with null. */
    const char *const *only;
    int32_t rounds;
    /* These are as in Study, where each one is explained. One that is 0 does not apply. */
    double time_limit_ns, budget_ns, search_limit_ns;
    int32_t long_search_n;
    bool adds_sizes;
} StudyDefaults;

/* A program whose source pipebench carries within itself. */
typedef struct {
    const char *name, *file, *dialect;
} Example;

typedef struct {
    const char *name, *summary;
    const char *solvers, *boards;
    const char *baseline; /* Ratios divide by this solution, if the run has it. */
    int32_t rounds;       /* No study takes more. */
    int64_t memory_limit_bytes;
    /* Built-in solvers are timed as calls and programs as processes, so each sort has studies of its own. The
     * first of a list is its main one. */
    const StudyDefaults *solver_studies, *program_studies;
    const Example *examples;
    /* These join a run that has both sorts, so that its programs have a process to be compared with. */
    const Example *references;
} Preset;

extern const StudyDefaults NO_STUDIES[];
extern const Example NO_EXAMPLES[];

/* `judge` and `explain` time a program only if counts leave its class open, and then spend this much on it
 * for each family. */
enum { CLASSING_ROUNDS = 5 };
#define CLASSING_BUDGET_NS (3 * SECOND_NS)
