/* What a result says of the sizes beyond its own: how it grows, what it would take, and how far it gets. */
#pragma once

#include "bench/model/result.h"

/* Sets the result's projectors, fit, factor and reaches. Its class, traits and fault must be set. */
void add_outlook(const Run *run, const Profile *profile, FamilyResult *result);

/* Appends a Projection for sizes beyond the largest measured one, up to the largest that a judge poses. */
void add_projections(GArray *projections, const FamilyResult *result);
