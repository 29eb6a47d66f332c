/* The presets of 17070, written as the option values that they stand for. */
#pragma once

#include "bench/base/units.h"

typedef struct {
    const char *name;
    const char *solvers, *boards, *sizes;
    /* In a study of programs, `boards` may be null for those of the main study. If `algorithms` is set, only
     * the example programs of these algorithms take part. */
    const char *const *algorithms;
    int32_t rounds;
    double time_limit_ns;
    double budget_ns; /* This becomes the budget_ns of the Study. */
} StudyDefaults;

typedef struct {
    const char *name;
    const char *summary;
    const StudyDefaults *studies; /* The main one comes first, and the list ends with a null name. */
    /* These two are as in Study. They keep searches, whose last size costs more than all the others
     * together, from taking most of the run's time. */
    double search_limit_ns;
    int32_t long_search_n;
    bool examples; /* The studies are of the programs in solvers/programs/. */
} Preset;

#define DEFAULT_PRESET "standard"
#define DEFAULT_TIME_LIMIT_NS SECOND_NS
#define DEFAULT_MEMORY_LIMIT (512 * MIB)

/* The list ends with a null name. */
extern const Preset PRESETS[];

/* Outside programs get these studies, unless the user names boards, sizes, rounds or a time limit. The list
 * ends with a null name. */
extern const StudyDefaults PROGRAM_STUDIES[];
