#include "bench/process/process.h"

#include "bench/base/files.h"
#include "bench/process/environment.h"
#include "bench/process/scratch.h"
#include "bench/process/signals.h"
#include "bench/process/slots.h"
#include "bench/process/spawner.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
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

/* The files are in memory, so a full disk cannot harm them. False with errno set. */
static bool open_inherited(const Launch *launch, Inherited *inherited) {
    const GString *input = launch->input;
    inherited->input = memfd_create("input", MFD_CLOEXEC);
    inherited->output = memfd_create("output", MFD_CLOEXEC);
    if (inherited->input < 0 || inherited->output < 0 ||
        (input && !write_all(inherited->input, input->str, input->len))) {
        return false;
    }
    lseek(inherited->input, 0, SEEK_SET);
    if (!launch->confinement.readable || !confinement_is_on()) {
        return true;
    }
    inherited->rules = confinement_rules(launch->confinement.readable, launch->confinement.folder);
    return inherited->rules >= 0;
}

static GString *order_for(const Launch *launch) {
    g_auto(GStrv) environment =
        environment_with(launch->environment ? launch->environment : user_environment(), launch->variables);
    if (launch->confinement.folder) {
        /* A server's environment shows in its counts, so it must not hold a name that is random. */
        environment =
            g_environ_setenv(environment, "TMPDIR", launch->is_server ? "." : launch->directory, TRUE);
    }
    return supervisor_order(launch, environment);
}

/* Gives our end of the channel to a new supervisor, or -1 with errno set. */
static int start_supervisor(Inherited inherited) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return -1;
    }
    inherited.channel = ends[1];
    const bool started = spawn_supervisor(&inherited);
    const int cause = errno;
    close(ends[1]);
    if (!started) {
        close(ends[0]);
    }
    errno = cause;
    return started ? ends[0] : -1;
}

/* Once the supervisor has closed the channel, nothing of the program is left. */
static void stop_supervisor(int channel) {
    shutdown(channel, SHUT_WR);
    char unwanted[4096];
    while (read(channel, unwanted, sizeof unwanted) > 0) {
    }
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

static GString *read_output(int file, int64_t max_bytes) {
    struct stat status = {0};
    fstat(file, &status);
    GString *output = g_string_set_size(g_string_new(NULL), (size_t)MIN(status.st_size, max_bytes));
    const ssize_t length = pread(file, output->str, output->len, 0);
    return g_string_truncate(output, (size_t)MAX(length, 0));
}

static bool receive_report(int descriptor, int output, ProcessEnd *end) {
    SupervisorReport report;
    if (!read_exactly(descriptor, &report, sizeof report)) {
        return false;
    }
    *end = report.end;
    end->output = read_output(output, end->max_output_bytes);
    end->errors = g_string_set_size(g_string_new(NULL), report.errors_bytes);
    return read_exactly(descriptor, end->errors->str, end->errors->len);
}

static bool run_supervised(const Launch *launch, ProcessEnd *end, GError **error) {
    const Text name = AT(Text, launch->words, 0);
    g_auto(Inherited) inherited = NOTHING_INHERITED;
    const int channel = open_inherited(launch, &inherited) ? start_supervisor(inherited) : -1;
    if (channel < 0) {
        return FAIL(error, "cannot start %s: %s", name, g_strerror(errno));
    }
    g_autoptr(GString) order = order_for(launch);
    const bool received = send(channel, order->str, order->len, MSG_NOSIGNAL) == (ssize_t)order->len &&
                          receive_report(channel, inherited.output, end);
    if (!received) {
        stop_supervisor(channel);
    }
    close(channel);
    return not_interrupted(error) &&
           (received || FAIL(error, "the process that watches %s was killed, or could not start it", name));
}

static bool run_in_its_folder(Launch launch, ProcessEnd *end, GError **error) {
    if (!launch.confinement.readable || launch.confinement.folder) {
        return run_supervised(&launch, end, error);
    }
    g_autofree char *folder = scratch_create(launch.directory, error);
    if (!folder) {
        return false;
    }
    launch.directory = launch.confinement.folder = folder;
    const bool ran = run_supervised(&launch, end, error);
    folder_remove(folder);
    return ran;
}

bool process_run(const Launch *launch, ProcessEnd *end, GError **error) {
    *end = (ProcessEnd){.status = STATUS_CRASH};
    Launch complete = *launch;
    if (launch->max_output_bytes == 0) {
        complete.max_output_bytes = OUTPUT_LIMIT_BYTES;
    }
    if (launch->is_server) {
        return run_in_its_folder(complete, end, error);
    }
    const Slot slot = slot_take(launch->limits.alone);
    if (launch->limits.cpu == FREE_CPU) {
        complete.limits.cpu = slot.cpu;
    }
    const bool ran = not_interrupted(error) && run_in_its_folder(complete, end, error);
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
    if (end->overfilled) {
        return (Cause){.code = CAUSE_FILES, .limit_bytes = (double)end->max_files_bytes};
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
