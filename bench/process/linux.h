/* Process control that only Linux offers. machine.c is the one other file that reads /proc and /sys. */
#pragma once

#include "bench/base/array.h"

#include <sys/types.h>

#define OWN_EXECUTABLE "/proc/self/exe"

typedef struct {
    pid_t parent;
    char state; /* Of its main thread. It is the letter that ps shows, such as R for running or T for stopped.
                 */
    int64_t threads;
    int64_t start_ticks; /* When it started, counted from the machine's boot. */
    double user_ns, system_ns;
    double children_ns; /* The CPU time of the children that it has waited for. */
    int64_t resident_bytes;
} ProcessUsage;

/* False if the process is gone. */
bool process_usage(pid_t process, ProcessUsage *usage);
/* Whether any of its threads is running, or waiting for a CPU. */
bool has_runnable_thread(pid_t process, const ProcessUsage *usage);
/* Its resident memory, with each shared page divided among those who share it. */
int64_t proportional_bytes(pid_t process);
/* The environment that this process began with, before timer.cc took Google Benchmark's variables out. The
 * caller frees it. */
char **read_first_environment(void);
/* Of pid_t: every process below this one. Only one thread may call it. */
GArray *own_descendants(void);

int32_t current_cpu(void);
/* Goes that many steps on from `cpu`, round and round the CPUs that this process may use. */
int32_t allowed_cpu_after(int32_t cpu, int32_t steps);
void pin_to_cpu(int32_t cpu);
/* For a new child: receive `signal` when `parent` dies, even by SIGKILL. */
void signal_on_death_of(pid_t parent, int signal);
/* Orphaned descendants become children of this process, so that none can slip away. */
void adopt_orphans(void);
/* Blocks SIGCHLD and SIGTERM, and returns a descriptor that is readable when one is pending. */
int signal_descriptor(void);
/* Takes the pending signals from it. True if SIGTERM was one. */
bool take_termination(int descriptor);
