/* The C shim over Google Benchmark. It knows nothing about what it times. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct TimerTask {
    void (*body)(void *payload); /* the whole call is timed */
    void *payload;
    double warmup_ns;   /* untimed calls first, for this long */
    double min_time_ns; /* 0 times exactly one call, without warm-up */
    double first_ns;    /* of a call just made, which counts as warm-up */
};

struct Timing {
    int64_t calls;
    double cpu_ns, wall_ns; /* of all calls together */
};

/* Call before the first fork: the library's look at the CPU can take a second. */
void timer_prepare(void);

/* False if the library gave no result. */
bool timer_measure(const struct TimerTask *task, struct Timing *timing);

#ifdef __cplusplus
}
#endif
