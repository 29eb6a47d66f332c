/* The table of the kinds of problem. It is the only place that names one, or asks which one a run is about.
 */
#pragma once

#include "bench/problem/problem.h"
#include "bench/problem/problem_file.h"
#include "bench/report/general.h"

/* The problem that a command line asks for. With neither a folder nor options it is 17070. */
typedef struct {
    const char *folder;
    bool from_options;
    ProblemFile file;    /* What those options say, in the form of a problem.ini. */
    GArray *board_files; /* Of Text. It may be null. */
} ProblemRequest;

/* Returns null on an error. */
Problem *problem_open(const ProblemRequest *request, GError **error);
/* The same without the wait for its `confirm`, which the caller must ask later. */
Problem *problem_open_unconfirmed(const ProblemRequest *request, GError **error);

/* What can be done with a stored run, whose problem is not open. */
typedef struct {
    const char *name; /* This is the `kind` of its facts. */
    const Subject *subject;
    /* Checks a run that has just been loaded, and works out what its folder does not hold. */
    bool (*complete_run)(const char *folder, Run *run, GError **error);
    /* Opens the problem from the run's own folder alone. It returns null on an error. */
    Problem *(*reopen)(const Run *run, const char *folder, GError **error);
    /* The name under which a run stores the family that a user typed: "random:0.1" for "random:.10". */
    Text (*family_name)(const char *typed);
} ProblemKind;

const ProblemKind *kind_of(const ProblemFacts *problem);
const Subject *subject_of(const ProblemFacts *problem);

/* The commands that problems bring. The list ends with null. */
extern const struct Command *const PROBLEM_COMMANDS[];
