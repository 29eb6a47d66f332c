/* The complexity class of one solution on one input family, from how often each instruction ran. The rule
 * sees only numbers, and gives a coarse class rather than guess a fine one (docs/method.md, "Classes"). */
#pragma once

#include "bench/model/classify/complexity.h"

/* What the problem says about the inputs of a profile. */
typedef struct {
    bool random;    /* The totals depend on the seed, so they get no formula. */
    int32_t degree; /* An input has about N^degree values. This is needed only where its work is known. */
    NamedSizes sizes;
} Inputs;

Complexity classify(const Profile *profile, Inputs inputs);

/* The place of the first size from which the solution works as it does at the largest. It is 0 unless the
 * solution gives up its busiest code there, and does less work than before. */
size_t first_size_after_change(const Profile *profile);

/* The instructions beyond start-up at one of the profile's sizes. */
double work_at(const Profile *profile, size_t size);
