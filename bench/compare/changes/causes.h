/* Why a solution changed: what its class, its counts and its memory did on the family that shows it best. */
#pragma once

#include "bench/compare/changes/changes.h"
#include "bench/report/findings/findings.h"

/* Whether its time, its instructions or its class changed for certain. */
bool needs_explaining(const Comparison *comparison, const Solution *solution);
/* The family that shows the solution's change best. It is null if the runs share none. */
const FamilyChange *telling_family(const Comparison *comparison, const Solution *solution);

/* Adds the findings "cause", "measure_change" and "line_change" on each solution that needs explaining. */
void find_causes(Findings *findings, const Comparison *comparison);

/* "+20.0%" for 1.2, "×3.0" for 3 and "÷4.0" for 0.25. It is unknown if the factor is not finite. */
Value change_value(double factor);
