/* The C shim over Google Benchmark. It knows nothing about what it times. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct TimerTask {
    void (*body)(void *payload, int64_t calls); /* This calls what is timed that many times. */
    void *payload;
    int64_t cycle;      /* The number of timed calls is a multiple of this. */
    double warmup_ns;   /* Untimed calls come first, for this long. */
    double min_time_ns; /* If this is 0, exactly one cycle is timed, without a warm-up. */
    double first_ns;    /* A call that took this long has just been made, and counts as warm-up. */
};

struct Timing {
    int64_t calls;
    double cpu_ns, wall_ns; /* These are for all the calls together. */
};

/* Call before the first fork, or each child pays for the library's first use: that can take a second. */
void timer_prepare(void);

/* This is false if the library gave no result. */
bool timer_measure(const struct TimerTask *task, struct Timing *timing);

#ifdef __cplusplus
}
#endif
