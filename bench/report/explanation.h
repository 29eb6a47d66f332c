/* What `explain` prints about one program. */
#pragma once

#include "bench/model/analysis.h"

/* A program's CPU time on one input, start-up included. */
typedef struct {
    int64_t n; /* It is 0 if there was no such run. */
    double time_ns;
    double nodes;
} TimedSize;

/* How long the program takes at the largest N. */
typedef struct {
    Text board;
    int64_t n;
    double time_ns; /* It is NaN if it could be neither measured nor projected. */
    /* The largest size that was timed. Unless that is `n` itself, the time is projected from it. */
    TimedSize largest;
    /* The test of that projection: what it would have given for `largest`, from a smaller size alone. */
    int64_t tested_from_n; /* It is 0 if there was no test. */
    double tested_ns;
    int64_t failed_n; /* A run that failed on the way there, or 0. */
    Text failure;
    Text judge;      /* Whose limit it is. It is null unless the problem has several judges. */
    double limit_ns; /* It is NaN if the problem has no time limit. */
} TimeForecast;

/* For a search: the nodes of the hardest input that a judge allows, times what the program takes for one. */
typedef struct {
    const Judge *judge;
    Text board;
    double nodes, node_ns;
} SearchSum;

/* The program is the one solution of the run. `sums` is of SearchSum. */
GString *explanation_text(const Analysis *analysis, const TimeForecast *forecast, const GArray *sums);
