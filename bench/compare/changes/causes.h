/* Why a solution changed: what its class, its counts and its memory did on the family that shows it best. */
#pragma once

#include "bench/compare/changes/changes.h"

/* One measure at the largest size at which both runs have it. */
typedef struct {
    int64_t n; /* It is 0 if there is no such size. */
    double before, after;
    Shift shift; /* It is SHIFT_NONE unless the change is large enough to matter for the time. */
} MeasureChange;

typedef struct {
    const FamilyResult *before, *after; /* On the family of inputs that shows the change best. */
    const PointChange *slower, *faster; /* The largest size there that is clearly so, or null. */
    bool class_changed;
    MeasureChange of[MEASURE_COUNT];
} Causes;

/* Whether there is anything to explain: its time, its instructions or its class changed for certain. */
bool needs_explaining(const SolutionChange *change);
/* The solution must need explaining, or have been timed in both runs. */
Causes causes_of(const Comparison *comparison, const SolutionChange *change);
