#include "bench/process/process.h"

#include "bench/base/files.h"
#include "bench/process/environment.h"
#include "bench/process/linux.h"
#include "bench/process/scratch.h"
#include "bench/process/signals.h"
#include "bench/process/slots.h"
#include "bench/process/supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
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

static void inherited_clear(Inherited *inherited) {
    const int descriptors[] = {inherited->input, inherited->output, inherited->rules};
    FOR_EACH_OF (const int, descriptor, descriptors, G_N_ELEMENTS(descriptors)) {
        if (*descriptor >= 0) {
            close(*descriptor);
        }
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Inherited, inherited_clear)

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

/* Returns its process id, or -1 with errno set. The supervisor writes its report to `report`. */
static pid_t start_supervisor(const Launch *launch, const Inherited *inherited, int report) {
    g_autoptr(GArray) arguments = supervisor_arguments(launch, inherited);
    g_auto(GStrv) environment =
        environment_with(launch->environment ? launch->environment : user_environment(), launch->variables);
    if (launch->confinement.folder) {
        /* A server's environment shows in its counts, so it must not hold a name that is random. */
        environment =
            g_environ_setenv(environment, "TMPDIR", launch->is_server ? "." : launch->directory, TRUE);
    }
    const pid_t parent = getpid();
    const pid_t supervisor = fork();
    if (supervisor == 0) {
        setsid();
        signals_reset();
        /* The program inherits the filter, and so is not charged for the time that loading it takes. */
        if (inherited->rules >= 0 && !give_up_privileges()) {
            _exit(1);
        }
        signal_on_death_of(parent, SIGTERM);
        dup2(inherited->input, STDIN_FILENO);
        dup2(report, STDOUT_FILENO);
        fcntl(inherited->output, F_SETFD, 0);
        fcntl(inherited->rules, F_SETFD, 0);
        execve(OWN_EXECUTABLE, ITEMS(char *, arguments), environment);
        _exit(1);
    }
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
    g_auto(Inherited) inherited = {.input = -1, .output = -1, .rules = -1};
    int report[2];
    if (!open_inherited(launch, &inherited) || pipe2(report, O_CLOEXEC) != 0) {
        return FAIL(error, "cannot start %s: %s", name, g_strerror(errno));
    }
    const pid_t supervisor = start_supervisor(launch, &inherited, report[1]);
    const int cause = errno;
    close(report[1]);
    const bool received = supervisor > 0 && receive_report(report[0], inherited.output, end);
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
