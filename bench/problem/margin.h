/* When a time is so near a judge's limit that another run might fall on the other side of it. */
#pragma once

#include "bench/problem/facts.h"
#include "bench/store/records.h"

/* One program's time on one input can differ by about this factor between runs on a shared machine. */
#define CLOSE_FACTOR 1.5
/* A process may run for this many times its judge's limit, so that a miss can show its margin. */
#define GRACE_FACTOR 2

static inline bool is_close_to_limit(double cpu_ns, const Judge *judge) {
    return cpu_ns > judge->time_limit_ns / CLOSE_FACTOR && cpu_ns < judge->time_limit_ns * CLOSE_FACTOR;
}

/* The peak memory of a process is recorded only if it came to its own end. */
static inline bool ran_to_its_end(const Check *check) {
    return check->memory_bytes != UNKNOWN_COUNT;
}

/* Whether the check gave the right answer, but a little too late. */
static inline bool is_narrow_miss(const Check *check, const Judge *judge) {
    return check->status == STATUS_TIMEOUT && ran_to_its_end(check) &&
           is_close_to_limit(check->cpu_ns, judge);
}
