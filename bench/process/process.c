#include "bench/process/process.h"

#include "bench/base/files.h"
#include "bench/process/environment.h"
#include "bench/process/linux.h"
#include "bench/process/signals.h"
#include "bench/process/slots.h"
#include "bench/process/supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { INTERRUPT_POLL_MS = 100 };

void process_end_clear(ProcessEnd *end) {
    if (end->output) {
        g_string_free(g_steal_pointer(&end->output), TRUE);
    }
    if (end->errors) {
        g_string_free(g_steal_pointer(&end->errors), TRUE);
    }
}

/* A judge gives the input as a file. This one is in memory, so a full disk cannot harm it. -1 on an error. */
static int open_input(const GString *input) {
    const int descriptor = memfd_create("input", MFD_CLOEXEC);
    if (descriptor < 0 || !input) {
        return descriptor;
    }
    if (write_all(descriptor, input->str, input->len) && lseek(descriptor, 0, SEEK_SET) == 0) {
        return descriptor;
    }
    const int cause = errno;
    close(descriptor);
    errno = cause;
    return -1;
}

/* Returns its process id, or -1 with errno set. The supervisor writes its report to `report`. */
static pid_t start_supervisor(const Launch *launch, int report) {
    g_autoptr(GArray) arguments = supervisor_arguments(launch);
    g_auto(GStrv) environment =
        environment_with(launch->environment ? launch->environment : user_environment(), launch->variables);
    const int input = open_input(launch->input);
    if (input < 0) {
        return -1;
    }
    const pid_t parent = getpid();
    const pid_t supervisor = fork();
    if (supervisor == 0) {
        setsid();
        signals_reset();
        signal_on_death_of(parent, SIGTERM);
        dup2(input, STDIN_FILENO);
        dup2(report, STDOUT_FILENO);
        execve(OWN_EXECUTABLE, ITEMS(char *, arguments), environment);
        _exit(1);
    }
    const int cause = errno;
    close(input);
    errno = cause;
    return supervisor;
}

/* False if the supervisor ended first, or pipebench was interrupted. */
static bool read_exactly(int descriptor, void *bytes, size_t length) {
    size_t received = 0;
    while (received < length && not_interrupted(NULL)) {
        struct pollfd readable = {.fd = descriptor, .events = POLLIN};
        if (poll(&readable, 1, INTERRUPT_POLL_MS) <= 0) {
            continue;
        }
        const ssize_t piece = read(descriptor, (char *)bytes + received, length - received);
        if (piece <= 0) {
            break;
        }
        received += (size_t)piece;
    }
    return received == length;
}

static bool receive_report(int descriptor, ProcessEnd *end) {
    SupervisorReport report;
    if (!read_exactly(descriptor, &report, sizeof report)) {
        return false;
    }
    *end = report.end;
    end->output = g_string_set_size(g_string_new(NULL), report.output_bytes);
    end->errors = g_string_set_size(g_string_new(NULL), report.errors_bytes);
    return read_exactly(descriptor, end->output->str, end->output->len) &&
           read_exactly(descriptor, end->errors->str, end->errors->len);
}

static bool run_supervised(const Launch *launch, ProcessEnd *end, GError **error) {
    const Text name = AT(Text, launch->words, 0);
    int report[2];
    if (pipe2(report, O_CLOEXEC) != 0) {
        return FAIL(error, "cannot start %s: %s", name, g_strerror(errno));
    }
    const pid_t supervisor = start_supervisor(launch, report[1]);
    const int cause = errno;
    close(report[1]);
    const bool received = supervisor > 0 && receive_report(report[0], end);
    close(report[0]);
    if (supervisor < 0) {
        return FAIL(error, "cannot start %s: %s", name, g_strerror(cause));
    }
    int wait_status = 0;
    kill(supervisor, SIGTERM);
    waitpid(supervisor, &wait_status, 0);
    if (!not_interrupted(error)) {
        return false;
    }
    const Cause its_end = cause_of_exit(wait_status);
    return received || FAIL(error, "the process that watches %s ended: %s", name, cause_note(&its_end));
}

bool process_run(const Launch *launch, ProcessEnd *end, GError **error) {
    *end = (ProcessEnd){.status = STATUS_CRASH};
    Launch complete = *launch;
    if (launch->max_output_bytes == 0) {
        complete.max_output_bytes = OUTPUT_LIMIT_BYTES;
    }
    if (launch->is_server) {
        return run_supervised(&complete, end, error);
    }
    const Slot slot = slot_take(launch->limits.alone);
    if (launch->limits.cpu == FREE_CPU) {
        complete.limits.cpu = slot.cpu;
    }
    const bool ran = not_interrupted(error) && run_supervised(&complete, end, error);
    slot_give_back(slot);
    return ran;
}

Cause cause_of_end(const ProcessEnd *end) {
    if (end->start_error != 0) {
        return (Cause){.code = CAUSE_CRASH, .message = text_of(g_strerror(end->start_error))};
    }
    if (end->flooded) {
        return (Cause){.code = CAUSE_FLOOD, .limit_bytes = (double)end->max_output_bytes};
    }
    if (end->status == STATUS_TIMEOUT && end->cpu_ns < end->limits.time_ns) {
        return (Cause){.code = CAUSE_WAITING};
    }
    if (status_is_over_limit(end->status)) {
        return cause_of_limit(end->status, &end->limits);
    }
    return cause_of_exit(end->wait_status);
}

Text describe_end(const ProcessEnd *end) {
    const Cause cause = cause_of_end(end);
    return cause_note(&cause);
}
