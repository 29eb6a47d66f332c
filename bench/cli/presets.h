/* The presets, written as the option values that they stand for. */
#pragma once

#include "bench/base/units.h"

typedef struct {
    const char *name;
    const char *solvers, *boards, *sizes;
    int32_t rounds;
    double time_limit_ns;
    double budget_ns; /* for each program: no larger size once its time beyond start-up passes this */
} StudyDefaults;

typedef struct {
    const char *name;
    const char *summary;
    const StudyDefaults *studies; /* the main one first; ends with a null name */
    bool examples;                /* the studies are of the programs of solvers/programs/ */
    double search_limit_ns; /* as in Study: one more size would cost more than all the others together */
} Preset;

#define DEFAULT_PRESET "standard"
#define DEFAULT_TIME_LIMIT_NS SECOND_NS
#define DEFAULT_MEMORY_LIMIT (512 * MIB)

/* Ends with a null name. */
extern const Preset PRESETS[];

/* What outside programs get unless the user names boards, sizes, rounds or a time limit. It ends with a null
 * name. */
extern const StudyDefaults PROGRAM_STUDIES[];
