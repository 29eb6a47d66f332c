/* Process control that only Linux offers. machine.c is the one other file that reads /proc and /sys. */
#pragma once

#include "bench/base/array.h"

#include <sys/types.h>

#define OWN_EXECUTABLE "/proc/self/exe"

typedef struct {
    pid_t parent;
    char state;     /* as in ps: R running, S sleeping, T stopped, ... */
    double user_ns; /* this and the next include the children that it has waited for */
    double system_ns;
    int64_t resident_bytes;
} ProcessUsage;

/* False if the process is gone. */
bool process_usage(pid_t process, ProcessUsage *usage);
/* Of pid_t: every process below this one. */
GArray *own_descendants(void);

int32_t current_cpu(void);
void pin_to_cpu(int32_t cpu);
/* For a new child: receive `signal` when `parent` dies, even by SIGKILL. */
void signal_on_death_of(pid_t parent, int signal);
/* Orphaned descendants become children of this process, so that none can slip away. */
void adopt_orphans(void);
/* A descriptor at the start of an unchangeable file in memory, or -1. */
int memory_file(const GString *contents);
/* Blocks SIGCHLD and SIGTERM, and returns a descriptor that is readable when one is pending. */
int signal_descriptor(void);
/* Takes the pending signals from it. True if SIGTERM was one. */
bool take_termination(int descriptor);
