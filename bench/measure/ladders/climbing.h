/* Chooses the sizes at which one program is timed on the way to its largest input. A projection is the
 * narrower the longer the last run is, so the steps aim at a run of a given length. */
#pragma once

#include "bench/measure/ladders/size_cost.h"
#include "bench/store/run.h"

typedef struct {
    int64_t top_n;
    double aim_ns;
    GArray *counts;   /* Of SizeCost: the instructions at each counted size, beyond those of the first. */
    GArray *times;    /* Of SizeCost: the least time of each size that ended well. */
    int64_t failed_n; /* The smallest size that did not end well, or NO_SIZE. */
    int32_t stops;    /* So many runs were stopped at a limit. */
    bool has_fault;
} Climb;

/* `profile` is null if the program was not counted. */
Climb climb_new(const Profile *profile, int64_t top_n, double aim_ns);
void climb_clear(Climb *climb);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Climb, climb_clear)

/* The smallest size that is added shows the program's start-up. */
void climb_add(Climb *climb, const Sample *sample);

/* The next size above all that ended well, or NO_SIZE. */
int64_t next_climbed_size(const Climb *climb);
