/* What every measured process runs under, and how its end is told. */
#pragma once

#include "bench/base/units.h"
#include "bench/store/records.h"

/* In place of a CPU's number: wherever the kernel likes, or one CPU that no other child of ours is using. */
enum { ANY_CPU = -1, FREE_CPU = -2 };

typedef struct {
    double time_ns; /* The CPU time for one solve. */
    int64_t memory_bytes;
    int32_t cpu;
    bool alone; /* No other child of ours may run meanwhile. */
} Limits;

/* Processes are looked at this often. Waiting is counted in these slices and not by the clock, so that time
 * spent suspended is never held against a solver. */
enum { WATCH_SLICE_MS = 20 };
#define WATCH_SLICE_NS (WATCH_SLICE_MS * MILLISECOND_NS)
/* A process may sleep for this much longer than its time limit before it counts as hanging. */
#define IDLE_ALLOWANCE_NS (500 * MILLISECOND_NS)

void forbid_core_files(void);
/* A lower hard limit of the user's stays in force. */
void limit_file_size(int64_t bytes);
/* Gives a new child its CPU and a judge's deep stack, and forbids core files. */
void enter_limits(const Limits *limits);

/* That many bytes, or as many as `ulimit -v` leaves for an arena. */
int64_t within_address_space(int64_t bytes);
/* A judge's deep stack, or as much of it as `ulimit -v` leaves beside an arena. */
size_t reservable_stack_bytes(const Limits *limits);

/* The cause of a timeout or memory status. */
Cause cause_of_limit(Status status, const Limits *limits);
/* The signal or the exit code with which a process crashed. */
Cause cause_of_exit(int wait_status);

double monotonic_ns(void);
