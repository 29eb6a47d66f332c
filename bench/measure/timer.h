/* The C shim over Google Benchmark. It knows nothing about what it times. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct TimerTask {
    void (*body)(void *payload, int64_t calls); /* makes that many calls of what is timed */
    void *payload;
    int64_t cycle;      /* the timed calls are a multiple of this */
    double warmup_ns;   /* untimed calls first, for this long */
    double min_time_ns; /* 0 times exactly one cycle, without warm-up */
    double first_ns;    /* of a call just made, which counts as warm-up */
};

struct Timing {
    int64_t calls;
    double cpu_ns, wall_ns; /* of all calls together */
};

/* Call before the first fork, or each child pays for the library's first use: that can take a second. */
void timer_prepare(void);

/* False if the library gave no result. */
bool timer_measure(const struct TimerTask *task, struct Timing *timing);

#ifdef __cplusplus
}
#endif
