#include "bench/process/limits.h"

#include "bench/process/linux.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

/* The stack may use the memory limit, within these. */
#define LEAST_STACK_BYTES (128 * MIB)
#define MOST_STACK_BYTES (2048 * MIB)

/* Where dumps are piped to a program, as on WSL, the kernel ignores every limit but exactly 1. That is also
 * too little for a file. */
void forbid_core_files(void) {
    setrlimit(RLIMIT_CORE, &(const struct rlimit){.rlim_cur = 1, .rlim_max = 1});
}

void limit_file_size(int64_t bytes) {
    setrlimit(RLIMIT_FSIZE, &(const struct rlimit){.rlim_cur = (rlim_t)bytes, .rlim_max = (rlim_t)bytes});
}

static rlim_t wanted_stack_bytes(const Limits *limits) {
    return (rlim_t)CLAMP(limits->memory_bytes, LEAST_STACK_BYTES, MOST_STACK_BYTES);
}

void enter_limits(const Limits *limits) {
    pin_to_cpu(limits->cpu);
    forbid_core_files();
    const rlim_t wanted = wanted_stack_bytes(limits);
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur < wanted) {
        stack.rlim_cur = MIN(wanted, stack.rlim_max);
        setrlimit(RLIMIT_STACK, &stack);
    }
}

static rlim_t address_space_bytes(void) {
    struct rlimit space = {.rlim_cur = RLIM_INFINITY, .rlim_max = RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &space);
    return space.rlim_cur;
}

int64_t within_address_space(int64_t bytes) {
    return (int64_t)MIN((rlim_t)bytes, address_space_bytes() / 4 * 3);
}

size_t reservable_stack_bytes(const Limits *limits) {
    return (size_t)MIN(wanted_stack_bytes(limits), address_space_bytes() / 16);
}

Cause cause_of_limit(Status status, const Limits *limits) {
    if (status == STATUS_TIMEOUT) {
        return (Cause){.code = CAUSE_LIMIT, .limit_ns = limits->time_ns};
    }
    return (Cause){.code = CAUSE_LIMIT, .limit_bytes = (double)limits->memory_bytes};
}

Cause cause_of_exit(int wait_status) {
    if (WIFSIGNALED(wait_status)) {
        return (Cause){.code = CAUSE_CRASH, .signal = WTERMSIG(wait_status)};
    }
    return (Cause){.code = CAUSE_CRASH, .exit_code = WEXITSTATUS(wait_status)};
}

double monotonic_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * SECOND_NS + (double)now.tv_nsec;
}
