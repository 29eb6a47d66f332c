/* What a user's problem does once it is open. folder.h opens one. */
#pragma once

#include "bench/problem/answers/peers.h"
#include "bench/problem/answers/trial_supply.h"
#include "bench/problem/description/families.h"
#include "bench/problem/generator.h"

/* The `state` of such a Problem. */
typedef struct {
    ProblemFile file;
    Builder builder;
    Generator generators[MAX_FAMILIES]; /* They are in the order of the families. */
    Description *description;           /* If there is one, there are no generators. */
    ByteCache inputs;
    OutputRules rules;
    Reference reference; /* Its program is null if the problem has no reference. */
    Peers peers;
    GArray *designed;    /* Of Input. */
    TrialSupply *trials; /* It is null until the checks are prepared. */
    /* Each list has one item and its end. */
    Preset presets[2];
    StudyDefaults studies[2], classing_studies[2];
    Preset classing_preset;
} OwnProblem;

extern const ProblemOperations OWN_PROBLEM_OPERATIONS;
