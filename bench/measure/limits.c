#include "bench/measure/limits.h"

#include "bench/measure/linux.h"

#include <sys/resource.h>
#include <time.h>

#define STACK_BYTES ((rlim_t)128 * MIB)

void enter_limits(const Limits *limits) {
    pin_to_cpu(limits->cpu);
    setrlimit(RLIMIT_CORE, &(const struct rlimit){0, 0});
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur < STACK_BYTES) {
        stack.rlim_cur = MIN(STACK_BYTES, stack.rlim_max);
        setrlimit(RLIMIT_STACK, &stack);
    }
}

Text describe_limit(Status status, const Limits *limits) {
    return status == STATUS_TIMEOUT
               ? text_format("over the time limit of %s", format_exact_duration(limits->time_ns))
               : text_format("over the memory limit of %s", format_bytes((double)limits->memory_bytes, 4));
}

double monotonic_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * SECOND_NS + (double)now.tv_nsec;
}
