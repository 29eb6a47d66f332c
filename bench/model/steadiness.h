/* How steady the machine was, as the samples themselves show it. */
#pragma once

#include "bench/model/paces.h"
#include "bench/store/run.h"

#define CONTENTION_WARNING 0.05

/* Each is a share, and NaN if the run is too small to tell. */
typedef struct {
    double drift;     /* The slowest round took this much longer than the fastest. */
    double contended; /* So many of the samples waited for the CPU for over a tenth of their time. */
} Steadiness;

/* Every output that carries a time of such a run says so. */
static inline bool is_disturbed(const Steadiness *steadiness) {
    return steadiness->drift > DRIFT_WARNING || steadiness->contended > CONTENTION_WARNING;
}

Steadiness steadiness_of(const Run *run);
