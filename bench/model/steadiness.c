#include "bench/model/steadiness.h"

#include <math.h>

#define CONTENDED_WALL_RATIO 1.1

/* A process also waits while it starts and ends, so only the samples of functions can tell. */
static double contended_share(const Run *run) {
    double timed = 0;
    double contended = 0;
    FOR_EACH (const Sample, sample, run->samples) {
        if (sample->status != STATUS_OK || is_process(run_solution(run, sample->solver))) {
            continue;
        }
        timed++;
        if (sample->wall_ns > CONTENDED_WALL_RATIO * sample->cpu_ns) {
            contended++;
        }
    }
    return timed > 0 ? contended / timed : NAN;
}

Steadiness steadiness_of(const Run *run) {
    return (Steadiness){.drift = paces_of(run->samples).drift, .contended = contended_share(run)};
}
