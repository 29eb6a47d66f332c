#include "bench/measure/child.h"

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
/* Resident memory beyond the arena: the stack, and the parent's pages as the child touches them. */
#define RESIDENT_ALLOWANCE_BYTES (128 * MIB)

enum { PAGE_BYTES = 4096 };

typedef enum { CHILD_RUNNING, CHILD_FINISHED, CHILD_EXHAUSTED, CHILD_WITHOUT_ARENA } Stage;

typedef struct {
    volatile uint64_t solves;
    Stage stage;
    max_align_t result[];
} Shared;

static Shared *shared_with_parent = NULL;

static G_NORETURN void leave(Stage stage) {
    shared_with_parent->stage = stage;
    _exit(0);
}

static void leave_exhausted(void) {
    leave(CHILD_EXHAUSTED);
}

static G_NORETURN G_GNUC_NO_INLINE void be_child(const ChildTask *task, const Limits *limits,
                                                 Shared *shared) {
    shared_with_parent = shared;
    enter_limits(limits);
    Arena arena;
    if (!arena_open(&arena, (size_t)limits->memory_bytes, leave_exhausted)) {
        leave(CHILD_WITHOUT_ARENA);
    }
    task->run(task->input, &(const Child){&arena, &shared->solves, shared->result});
    leave(CHILD_FINISHED);
}

typedef struct {
    uint64_t solves;
    ProcessUsage at_last_solve;
    double idle_ns;
    int64_t max_resident_bytes;
} Watch;

static Status look_at(pid_t child, const Shared *shared, const Limits *limits, Watch *watch) {
    ProcessUsage usage;
    if (!process_usage(child, &usage)) {
        return STATUS_OK;
    }
    if (shared->solves != watch->solves) {
        *watch = (Watch){shared->solves, usage, 0, watch->max_resident_bytes};
    }
    watch->idle_ns += usage.state == 'S' ? WATCH_SLICE_NS : 0;
    if (usage.resident_bytes > watch->max_resident_bytes) {
        return STATUS_MEMORY;
    }
    const double system_allowance_ns =
        SECOND_NS + SYSTEM_ALLOWANCE_NS_PER_MIB * (double)usage.resident_bytes / MIB;
    const bool overdue =
        usage.user_ns - watch->at_last_solve.user_ns > 1.1 * limits->time_ns + 5 * WATCH_SLICE_NS ||
        usage.system_ns - watch->at_last_solve.system_ns > limits->time_ns + system_allowance_ns ||
        watch->idle_ns > limits->time_ns + IDLE_ALLOWANCE_NS;
    return overdue ? STATUS_TIMEOUT : STATUS_OK;
}

/* Waits until the child closes `lifeline` by ending, or must be stopped. */
static Status watch_child(pid_t child, int lifeline, const Shared *shared, const Limits *limits) {
    ProcessUsage own = {0};
    process_usage(getpid(), &own);
    /* The eighth is AddressSanitizer's share. */
    Watch watch = {.max_resident_bytes = own.resident_bytes + limits->memory_bytes +
                                         limits->memory_bytes / 8 + RESIDENT_ALLOWANCE_BYTES};
    Status status = STATUS_OK;
    while (status == STATUS_OK && not_interrupted(NULL)) {
        const int ready = poll(&(struct pollfd){lifeline, POLLIN, 0}, 1, WATCH_SLICE_MS);
        if (ready > 0) {
            return STATUS_OK;
        }
        status = ready == 0 ? look_at(child, shared, limits, &watch) : STATUS_OK;
    }
    kill(child, SIGKILL);
    return status;
}

static bool supervise(const ChildTask *task, const Limits *limits, Shared *shared, ChildEnd *end,
                      GError **error) {
    int lifeline[2];
    if (pipe2(lifeline, O_CLOEXEC) != 0) {
        return FAIL(error, "cannot make a pipe: %s", g_strerror(errno));
    }
    const pid_t parent = getpid();
    const pid_t child = fork();
    if (child == 0) {
        signal_on_death_of(parent, SIGKILL);
        /* Where the stack lies within a page can slow a tiny solve. Left alone, that would bias a
         * whole run; drawn anew for each sample, it is noise that the intervals cover. */
        volatile char *padding = g_alloca(1 + random_below(&(Random){(uint64_t)getpid()}, PAGE_BYTES));
        padding[0] = 0;
        be_child(task, limits, shared);
    }
    const int cause = errno;
    close(lifeline[1]);
    int wait_status = 0;
    if (child > 0) {
        end->status = watch_child(child, lifeline[0], shared, limits);
        waitpid(child, &wait_status, 0);
    }
    close(lifeline[0]);
    if (child < 0) {
        return FAIL(error, "cannot start a process: %s", g_strerror(cause));
    }
    if (shared->stage == CHILD_WITHOUT_ARENA) {
        return FAIL(error, "cannot reserve %s of address space; lower --memory-limit, or raise ulimit -v",
                    format_bytes((double)limits->memory_bytes, 4));
    }
    if (shared->stage != CHILD_RUNNING) {
        end->status = shared->stage == CHILD_FINISHED ? STATUS_OK : STATUS_MEMORY;
    } else if (end->status == STATUS_OK) {
        end->status = STATUS_CRASH;
        end->note = describe_exit(wait_status);
    }
    if (status_is_over_limit(end->status)) {
        end->note = describe_limit(end->status, limits);
    }
    end->solves = shared->solves;
    return not_interrupted(error);
}

bool child_run(const ChildTask *task, const Limits *limits, ChildEnd *end, GError **error) {
    *end = (ChildEnd){0};
    const size_t bytes = sizeof(Shared) + task->result_bytes;
    Shared *shared = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) {
        return FAIL(error, "cannot map shared memory: %s", g_strerror(errno));
    }
    const bool ran = supervise(task, limits, shared, end, error);
    memcpy(task->result, shared->result, task->result_bytes);
    munmap(shared, bytes);
    return ran;
}
