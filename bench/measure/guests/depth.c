/* This is linked into a C or C++ program that is built with -finstrument-functions. It reports how deep the
 * calls go, and ends the program at PIPEBENCH_DEPTH (bench/measure/recursion.c). */
#include <execinfo.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* The command that builds the program sets it. This value is for the linters, which see the file alone. */
#ifndef PIPEBENCH_DEPTH
#define PIPEBENCH_DEPTH INT32_MAX
#endif

#ifndef PIPEBENCH_DEPTH
#define PIPEBENCH_DEPTH 1000000
#endif

/* A program that calls few functions in a row is not recursing. */
enum { FIRST_REPORTED_DEPTH = 32, REPORTED_CALLS = 256 };

static __thread int64_t depth, next_report = FIRST_REPORTED_DEPTH;
static __thread uintptr_t stack_start;

static void report(uintptr_t stack_end) {
    void *calls[REPORTED_CALLS];
    const int count = backtrace(calls, REPORTED_CALLS);
    (void)fprintf(stderr, "\npipebench-depth %ld %ld", (long)depth, (long)(stack_start - stack_end));
    for (int i = 0; i < count; i++) {
        /* A return address can belong to the line after the call. */
        (void)fprintf(stderr, " %p", (void *)((char *)calls[i] - 1));
    }
    (void)fputc('\n', stderr);
}

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the compiler chose these names. */
void __cyg_profile_func_enter(__attribute__((unused)) void *function, __attribute__((unused)) void *caller);
void __cyg_profile_func_exit(__attribute__((unused)) void *function, __attribute__((unused)) void *caller);

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the compiler calls these names.

/* The program may crash at any depth, so there is a report each time that the depth has grown by an eighth.
 */
void __cyg_profile_func_enter(void *function, void *caller) {
    (void)function;
    (void)caller;
    const uintptr_t here = (uintptr_t)__builtin_frame_address(0);
    if (depth++ == 0) {
        stack_start = here;
    }
    if (depth >= next_report || depth >= PIPEBENCH_DEPTH) {
        next_report += next_report / 8;
        report(here);
    }
    if (depth >= PIPEBENCH_DEPTH) {
        _Exit(1);
    }
}

void __cyg_profile_func_exit(void *function, void *caller) {
    (void)function;
    (void)caller;
    depth--;
}

// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#ifdef __cplusplus
}
#endif
