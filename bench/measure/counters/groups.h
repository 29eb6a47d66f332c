/* Turns the tallies of one solution on one family into what a run stores: a profile and rows of counts.csv.
 */
#pragma once

#include "bench/measure/counters/tally.h"

/* One location over all sizes. */
typedef struct {
    Location location;
    Text function;
    Group group;
} SiteSeries;

/* Of SiteSeries, in the order of their locations. `tallies` are ascending, and at most PROFILE_MAX_SIZES. */
GArray *series_of_sites(const GArray *tallies);
GArray *series_of_traced_lines(const GArray *tallies);
/* Adds a series without executions for each of the sites whose location has none yet. */
void add_unseen_sites(GArray *all_series, const GArray *sites);
/* Null if nothing ran there. */
SiteSeries *series_at(const GArray *all_series, Location location);

/* What counting one solution on one family gives. */
typedef struct {
    Profile profile;
    GArray *rows; /* Of CountRow. */
} FamilyCounts;

FamilyCounts family_counts_new(Text solver, Text family, CountUnit unit);
void family_counts_clear(FamilyCounts *counts);
/* An array of FamilyCounts that owns them. */
GArray *family_counts_array_new(void);

/* Gives an empty profile the sizes of the tallies, and their start-up as its first group. */
void profile_add_sizes(Profile *profile, const GArray *tallies);
/* `all_series` is of those tallies, with the lines filled in. */
void family_counts_fill(FamilyCounts *counts, const GArray *tallies, const GArray *all_series,
                        bool has_misses);
/* Notes the failure that ended the counting. Call it after family_counts_fill. */
void family_counts_stop(FamilyCounts *counts, const Tally *failed);
