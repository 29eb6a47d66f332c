/* Finds the Python lines whose built-in operations run each instruction of the interpreter, from the counts
 * of single visits of the lines. A line is visited when it begins, and again after each call of its own. */
#pragma once

#include "bench/measure/counters/groups.h"

typedef struct {
    int32_t line;
    int64_t visit;  /* Which of the line's visits this is, from 1. */
    int64_t visits; /* How many the line has. */
} LineSample;

/* Adds the visits of a line that are worth counting to `samples`, which is of LineSample. */
void choose_samples(int32_t line, int64_t visits, GArray *samples);

/* The samples of one input. */
typedef struct {
    guint size;      /* Its place among the counted sizes. */
    GArray *samples; /* Of LineSample, line by line. */
    GArray *dumps;   /* Of Tally: one for each sample. */
} SampledSize;

/* Whether the instructions outgrow every traced line, so that only samples can tell where they belong. Both
 * arrays are of SiteSeries. */
bool has_hidden_growth(const GArray *all_series, const GArray *lines, guint size_count);
/* Without samples, every instruction goes to the line that runs the most bytecodes. */
void charge_to_busiest_line(GArray *all_series, const GArray *lines, guint size_count);
/* Gives each instruction a line that can be the cause of its growth, or NO_LINE. A line whose single visits
 * get costlier from the smaller size to the larger becomes a GROUP_CALLED. */
void charge_by_samples(GArray *all_series, GArray *lines, guint size_count, const SampledSize *smaller,
                       const SampledSize *larger);
