#include "bench/process/supervisor.h"

#include "bench/base/files.h"
#include "bench/process/linux.h"
#include "bench/process/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLL_OUTPUT, POLL_ERRORS, POLL_SIGNALS, POLL_COUNT };
enum { ARGUMENT_TIME, ARGUMENT_MEMORY, ARGUMENT_CPU, ARGUMENT_DIRECTORY, ARGUMENT_WORDS };

typedef struct {
    Limits limits;
    pid_t program;
    struct pollfd polled[POLL_COUNT];
    int64_t output_total_bytes;
    double seen_cpu_ns, noted_cpu_ns;
    GHashTable *own_cpu_ns; /* by process */
    int64_t together_bytes;
    ProcessEnd end;
} Supervisor;

static G_NORETURN void be_program(char **words, const char *directory, const Limits *limits, int output,
                                  int errors) {
    setpgid(0, 0);
    signals_reset();
    enter_limits(limits);
    dup2(output, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    if (chdir(directory) == 0) {
        execvpe(words[0], words, first_environment());
    }
    dprintf(STDERR_FILENO, "cannot start it: %s", strerror(errno));
    _exit(127);
}

/* Reads what is waiting in a pipe and keeps its start. Returns how much was read. */
static int64_t drain(struct pollfd *pipe, char *kept, size_t capacity, size_t *kept_bytes) {
    char piece[65536];
    const ssize_t length = pipe->fd < 0 ? -1 : read(pipe->fd, piece, sizeof piece);
    if (length == 0) {
        pipe->fd = -1;
    }
    if (length <= 0) {
        return 0;
    }
    const size_t taken = MIN((size_t)length, capacity - *kept_bytes);
    memcpy(kept + *kept_bytes, piece, taken);
    *kept_bytes += taken;
    return length;
}

static void drain_both(Supervisor *supervisor) {
    ProcessEnd *end = &supervisor->end;
    supervisor->output_total_bytes +=
        drain(&supervisor->polled[POLL_OUTPUT], end->output, sizeof end->output, &end->output_bytes);
    drain(&supervisor->polled[POLL_ERRORS], end->errors, sizeof end->errors, &end->errors_bytes);
    end->flooded = supervisor->output_total_bytes > OUTPUT_LIMIT_BYTES;
}

static double reaped_cpu_ns(const struct rusage *usage) {
    return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * SECOND_NS +
           (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) * MICROSECOND_NS;
}

/* The kernel forgets the time of a child whose parent ignores SIGCHLD, so each process's own is noted too. */
static void note_cpu(Supervisor *supervisor, pid_t process, double own_ns) {
    const double before_ns =
        (double)GPOINTER_TO_SIZE(g_hash_table_lookup(supervisor->own_cpu_ns, GINT_TO_POINTER(process)));
    g_hash_table_insert(supervisor->own_cpu_ns, GINT_TO_POINTER(process), GSIZE_TO_POINTER((size_t)own_ns));
    supervisor->noted_cpu_ns += MAX(own_ns - before_ns, 0);
}

/* A page that several processes share counts once. A fork or an exit between two readings can make a sum too
 * large, so it must be seen twice. */
static int64_t resident_together(Supervisor *supervisor, const GArray *family) {
    int64_t bytes = 0;
    FOR_EACH (const pid_t, process, family) {
        bytes += family->len > 1 ? proportional_bytes(*process) : 0;
    }
    const int64_t confirmed = MIN(bytes, supervisor->together_bytes);
    supervisor->together_bytes = bytes;
    return confirmed;
}

/* The limits hold for the program and all that it has started, together. */
static Status look_at_family(Supervisor *supervisor) {
    struct rusage reaped;
    getrusage(RUSAGE_CHILDREN, &reaped);
    double cpu_ns = reaped_cpu_ns(&reaped);
    bool runnable = false;
    g_autoptr(GArray) family = own_descendants();
    int64_t resident_bytes = resident_together(supervisor, family);
    FOR_EACH (const pid_t, process, family) {
        ProcessUsage usage;
        if (process_usage(*process, &usage)) {
            cpu_ns += usage.user_ns + usage.system_ns + usage.children_ns;
            note_cpu(supervisor, *process, usage.user_ns + usage.system_ns);
            resident_bytes = MAX(resident_bytes, usage.resident_bytes);
            runnable = runnable || usage.state == 'R';
        }
    }
    cpu_ns = MAX(cpu_ns, supervisor->noted_cpu_ns);
    supervisor->end.idle_ns += runnable || cpu_ns > supervisor->seen_cpu_ns ? 0 : WATCH_SLICE_NS;
    supervisor->seen_cpu_ns = cpu_ns;
    supervisor->end.resident_bytes = MAX(supervisor->end.resident_bytes, resident_bytes);
    if (resident_bytes > supervisor->limits.memory_bytes) {
        return STATUS_MEMORY;
    }
    const bool overdue = cpu_ns > supervisor->limits.time_ns ||
                         supervisor->end.idle_ns > supervisor->limits.time_ns + IDLE_ALLOWANCE_NS;
    return overdue ? STATUS_TIMEOUT : STATUS_OK;
}

static bool program_has_ended(Supervisor *supervisor) {
    int wait_status = 0;
    for (pid_t ended = 0; (ended = waitpid(-1, &wait_status, WNOHANG)) > 0;) {
        if (ended == supervisor->program) {
            supervisor->end.wait_status = wait_status;
            return true;
        }
    }
    return false;
}

/* False if the supervisor was told to stop. */
static bool watch_program(Supervisor *supervisor) {
    double last_look_ns = monotonic_ns();
    while (!program_has_ended(supervisor)) {
        poll(supervisor->polled, POLL_COUNT, WATCH_SLICE_MS);
        if (take_termination(supervisor->polled[POLL_SIGNALS].fd)) {
            return false;
        }
        drain_both(supervisor);
        if (monotonic_ns() - last_look_ns >= WATCH_SLICE_NS) {
            supervisor->end.status = look_at_family(supervisor);
            last_look_ns = monotonic_ns();
        }
        if (supervisor->end.status != STATUS_OK || supervisor->end.flooded) {
            supervisor->end.stopped = true;
            break;
        }
    }
    return true;
}

/* Orphans come to the supervisor, so once it has no child, nothing of the program is left. */
static void end_family(void) {
    while (waitpid(-1, NULL, WNOHANG) >= 0) {
        g_autoptr(GArray) family = own_descendants();
        FOR_EACH (const pid_t, process, family) {
            kill(*process, SIGKILL);
        }
        FOR_EACH (const pid_t, process, family) {
            waitpid(*process, NULL, 0);
        }
    }
}

static void settle(Supervisor *supervisor) {
    ProcessEnd *end = &supervisor->end;
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    end->cpu_ns = fmax(fmax(reaped_cpu_ns(&usage), supervisor->noted_cpu_ns), MICROSECOND_NS);
    end->resident_bytes = MAX(end->resident_bytes, (int64_t)usage.ru_maxrss * 1024);
    if (end->stopped) {
        return;
    }
    if (end->cpu_ns > supervisor->limits.time_ns) {
        end->status = STATUS_TIMEOUT;
    } else if (end->resident_bytes > supervisor->limits.memory_bytes) {
        end->status = STATUS_MEMORY;
    } else if (end->wait_status != 0) {
        end->status = STATUS_CRASH;
    }
}

bool supervisor_main(int argc, char **argv, GError **error) {
    int output[2];
    int errors[2];
    if (argc <= ARGUMENT_WORDS || pipe2(output, O_CLOEXEC) != 0 || pipe2(errors, O_CLOEXEC) != 0) {
        return FAIL(error, SUPERVISOR_COMMAND " is for pipebench's own use");
    }
    static Supervisor supervisor;
    supervisor.limits =
        (Limits){g_ascii_strtod(argv[ARGUMENT_TIME], NULL), g_ascii_strtoll(argv[ARGUMENT_MEMORY], NULL, 10),
                 (int32_t)g_ascii_strtoll(argv[ARGUMENT_CPU], NULL, 10)};
    supervisor.polled[POLL_OUTPUT] = (struct pollfd){output[0], POLLIN, 0};
    supervisor.polled[POLL_ERRORS] = (struct pollfd){errors[0], POLLIN, 0};
    supervisor.polled[POLL_SIGNALS] = (struct pollfd){signal_descriptor(), POLLIN, 0};
    fcntl(output[0], F_SETFL, O_NONBLOCK);
    fcntl(errors[0], F_SETFL, O_NONBLOCK);
    supervisor.own_cpu_ns = g_hash_table_new(NULL, NULL);
    adopt_orphans();

    const pid_t self = getpid();
    const double start_ns = monotonic_ns();
    supervisor.program = fork();
    if (supervisor.program == 0) {
        signal_on_death_of(self, SIGKILL);
        be_program(argv + ARGUMENT_WORDS, argv[ARGUMENT_DIRECTORY], &supervisor.limits, output[1], errors[1]);
    }
    if (supervisor.program < 0) {
        return FAIL(error, "cannot start a process: %s", g_strerror(errno));
    }
    close(output[1]);
    close(errors[1]);
    const bool wanted = watch_program(&supervisor);
    supervisor.end.wall_ns = monotonic_ns() - start_ns;
    end_family();
    drain_both(&supervisor);
    settle(&supervisor);
    if (wanted) {
        write_all(STDOUT_FILENO, &supervisor.end, sizeof supervisor.end);
    }
    return true;
}
