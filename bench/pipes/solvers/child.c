#include "bench/pipes/solvers/child.h"

#include "bench/base/random.h"
#include "bench/process/linux.h"
#include "bench/process/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* Page faults are system time, and warming memory must not look like a slow solve. */
#define SYSTEM_ALLOWANCE_NS_PER_MIB (20 * MILLISECOND_NS)
/* Besides its arena, a child needs memory for its stack and for the parent's pages that it touches. */
#define RESIDENT_ALLOWANCE_BYTES (128 * MIB)

enum { PAGE_BYTES = 4096 };

typedef enum { CHILD_RUNNING, CHILD_FINISHED, CHILD_EXHAUSTED, CHILD_WITHOUT_ARENA } ChildState;

typedef struct {
    volatile uint64_t solves;
    ChildState state;
    max_align_t result[];
} SharedMemory;

static SharedMemory *shared_with_parent = NULL;

static G_NORETURN void exit_as(ChildState state) {
    shared_with_parent->state = state;
    _exit(0);
}

static void exit_exhausted(void) {
    exit_as(CHILD_EXHAUSTED);
}

static G_NORETURN G_GNUC_NO_INLINE void run_as_child(const ChildTask *task, const Limits *limits,
                                                     SharedMemory *shared) {
    shared_with_parent = shared;
    enter_limits(limits);
    Arena arena;
    Child child = {.arena = &arena, .solves = &shared->solves, .result = shared->result};
    if (!arena_open(&arena, (size_t)limits->memory_bytes, exit_exhausted) ||
        !call_stack_open(&child.stack, reservable_stack_bytes(limits))) {
        exit_as(CHILD_WITHOUT_ARENA);
    }
    task->run(task->input, &child);
    exit_as(CHILD_FINISHED);
}

/* What the parent has seen of the solve that is under way. */
typedef struct {
    uint64_t solves;
    ProcessUsage at_last_solve;
    double idle_ns;
    int64_t max_resident_bytes;
} Watch;

static Status check_limits(pid_t child, const SharedMemory *shared, const Limits *limits, Watch *watch) {
    ProcessUsage usage;
    if (!process_usage(child, &usage)) {
        return STATUS_OK;
    }
    if (shared->solves != watch->solves) {
        watch->solves = shared->solves;
        watch->at_last_solve = usage;
        watch->idle_ns = 0;
    }
    if (usage.state == 'S') {
        watch->idle_ns += WATCH_SLICE_NS;
    }
    if (usage.resident_bytes > watch->max_resident_bytes) {
        return STATUS_MEMORY;
    }
    const double system_allowance_ns =
        SECOND_NS + SYSTEM_ALLOWANCE_NS_PER_MIB * (double)usage.resident_bytes / MIB;
    /* The kernel's figures are coarse, so the child is stopped only when it is clearly over the limit. */
    const double stop_at_ns = 1.1 * limits->time_ns + 5 * WATCH_SLICE_NS;
    const bool computed_too_long = usage.user_ns - watch->at_last_solve.user_ns > stop_at_ns;
    const bool in_kernel_too_long =
        usage.system_ns - watch->at_last_solve.system_ns > limits->time_ns + system_allowance_ns;
    const bool slept_too_long = watch->idle_ns > limits->time_ns + IDLE_ALLOWANCE_NS;
    return computed_too_long || in_kernel_too_long || slept_too_long ? STATUS_TIMEOUT : STATUS_OK;
}

/* Waits until the child closes `exit_pipe` by ending, or must be stopped. */
static Status watch_child(pid_t child, int exit_pipe, const SharedMemory *shared, const Limits *limits) {
    ProcessUsage own = {0};
    process_usage(getpid(), &own);
    const int64_t sanitizer_bytes =
        limits->memory_bytes / 8; /* AddressSanitizer adds one byte to every eight. */
    Watch watch = {.max_resident_bytes = own.resident_bytes + limits->memory_bytes + sanitizer_bytes +
                                         RESIDENT_ALLOWANCE_BYTES};
    Status status = STATUS_OK;
    while (status == STATUS_OK && not_interrupted(NULL)) {
        const int ready = poll(&(struct pollfd){.fd = exit_pipe, .events = POLLIN}, 1, WATCH_SLICE_MS);
        if (ready > 0) {
            return STATUS_OK;
        }
        if (ready == 0) {
            status = check_limits(child, shared, limits, &watch);
        }
    }
    kill(child, SIGKILL);
    return status;
}

static bool supervise(const ChildTask *task, const Limits *limits, SharedMemory *shared, ChildEnd *end,
                      GError **error) {
    int exit_pipe[2];
    if (pipe2(exit_pipe, O_CLOEXEC) != 0) {
        return FAIL(error, "cannot make a pipe: %s", g_strerror(errno));
    }
    const pid_t parent = getpid();
    const pid_t child = fork();
    if (child == 0) {
        signal_on_death_of(parent, SIGKILL);
        /* Where the stack lies within a page can slow a tiny solve. Left alone, that would bias a
         * whole run; drawn anew for each sample, it is noise that the intervals cover. */
        volatile char *padding =
            g_alloca(1 + random_below(&(Random){.state = (uint64_t)getpid()}, PAGE_BYTES));
        padding[0] = 0;
        run_as_child(task, limits, shared);
    }
    const int cause = errno;
    close(exit_pipe[1]);
    int wait_status = 0;
    if (child > 0) {
        end->status = watch_child(child, exit_pipe[0], shared, limits);
        waitpid(child, &wait_status, 0);
    }
    close(exit_pipe[0]);
    if (child < 0) {
        return FAIL(error, "cannot start a process: %s", g_strerror(cause));
    }
    if (shared->state == CHILD_WITHOUT_ARENA) {
        return FAIL(error, "cannot reserve %s of address space; lower --memory-limit, or raise ulimit -v",
                    format_bytes((double)limits->memory_bytes, 4));
    }
    if (shared->state != CHILD_RUNNING) {
        end->status = shared->state == CHILD_FINISHED ? STATUS_OK : STATUS_MEMORY;
    } else if (end->status == STATUS_OK) {
        end->status = STATUS_CRASH;
        end->cause = cause_of_exit(wait_status);
    }
    if (status_is_over_limit(end->status)) {
        end->cause = cause_of_limit(end->status, limits);
    }
    end->solves = shared->solves;
    return not_interrupted(error);
}

bool child_run(const ChildTask *task, const Limits *limits, ChildEnd *end, GError **error) {
    *end = (ChildEnd){0};
    const size_t bytes = sizeof(SharedMemory) + task->result_bytes;
    SharedMemory *shared = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) {
        return FAIL(error, "cannot map shared memory: %s", g_strerror(errno));
    }
    const bool ran = supervise(task, limits, shared, end, error);
    memcpy(task->result, shared->result, task->result_bytes);
    munmap(shared, bytes);
    return ran;
}
