/* Gives each solution its class on each family, and its one class over all of them. */
#pragma once

#include "bench/model/classify/listing.h"
#include "bench/model/series.h"

/* What is known of one solution on one family. */
typedef struct {
    const Series *times;
    const Profile *profile;
    Complexity *complexity; /* This is set by classify_solution. */
    Listing *listing;       /* This is set too, if the run has the solution's source. */
} FamilyEvidence;

/* A solution that has only totals of instructions gets them as a profile with a single group. */
Profile profile_of_totals(const Series *instructions);

/* `evidence` is of FamilyEvidence. The result is the worst of their classes, unless something else in the run
 * contradicts that. */
Complexity classify_solution(const Run *run, const Solution *solution, const GArray *evidence);
