/* Turns the tallies of a family's sweeps into the sweeps of its profile. */
#pragma once

#include "bench/measure/counters/groups.h"

typedef struct {
    SweepPlan plan;
    GArray *tallies; /* Their `n` is the swept size. */
} SweepTallies;

/* An array of SweepTallies that owns them. */
GArray *sweep_tallies_new(void);

/* Adds the locations that only the sweeps ran, without executions, so that they get their lines too. */
void add_sites_of_sweeps(GArray *all_series, const GArray *sweeps);
/* Instructions form a group if they ran equally often on all sweeps, so a group has the same place in each.
 * `all_series` has every location, with its line. */
void profile_add_sweeps(Profile *profile, const GArray *sweeps, const GArray *all_series);
