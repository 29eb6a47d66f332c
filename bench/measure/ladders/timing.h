/* Chooses the sizes at which a solution is timed on one family. It starts from the study's sizes, which all
 * solutions share so that their times can be compared. A study may then add sizes between those. A single
 * program shares no sizes, and climbs towards its largest input instead. */
#pragma once

#include "bench/measure/ladders/size_cost.h"
#include "bench/store/run.h"

typedef struct {
    const Study *study;
    GArray *times;     /* Of SizeCost: the time of each size that was tried, or NaN if it has none. */
    double planned_ns; /* The rounds of those sizes will take this long, apart from their start-up. */
    int64_t last_n;    /* No larger size is tried. */
} TimingLadder;

TimingLadder timing_ladder_new(const Study *study);
void timing_ladder_clear(TimingLadder *ladder);

/* Notes the time of a size, and how many rounds will take that time again. After a timeout the time is the
 * limit. The ladder ends at this size if its share of the study's budget is spent. */
void timing_ladder_add(TimingLadder *ladder, int64_t n, double cpu_ns, int32_t rounds);

/* Whether the times of the smaller sizes grow so that `n` should take longer than the limit. */
bool is_timeout_expected(const TimingLadder *ladder, int64_t n, double limit_ns);

/* Adds a size wherever the time jumps from one tried size to the next. `sizes` is of int32_t, ascending. */
void add_sizes_in_jumps(const TimingLadder *ladder, GArray *sizes);

/* A round size about half way between two others on a logarithmic axis, or NO_SIZE if they are neighbours. */
int64_t size_between(int64_t smaller, int64_t larger);

/* A projection is the narrower the longer the last run is, so a climb aims at a run of a given length. */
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
