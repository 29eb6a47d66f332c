#include "bench/process/supervisor.h"

#include "bench/base/files.h"
#include "bench/process/linux.h"
#include "bench/process/scratch.h"
#include "bench/process/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLL_ERRORS, POLL_SIGNALS, POLL_CHANNEL, POLL_COUNT };

/* Java names an exception at the start of its errors and Python at the end, so both ends are kept. */
enum { ERRORS_KEPT_AT_EACH_END = 512 * 1024, READ_BYTES = 64 * 1024 };

/* A look costs CPU time of its own, so a process whose time and memory nobody reports gets fewer. */
enum { UNMEASURED_SLICE_MS = 250 };

/* Strings follow it, each with its null: the directory, the own folder, the words and the variables. */
typedef struct {
    Limits limits;
    int64_t max_output_bytes;
    bool is_tool, is_server;
    guint word_count, variable_count;
    size_t string_bytes;
} Order;

typedef struct {
    char **words, **environment;
    const char *directory;
    const char *own_folder; /* Null if its writing is not bounded. */
    int output, channel, rules;
    bool is_tool;
    int32_t slice_ms; /* The time between two looks. */
    pid_t program;
    struct pollfd polled[POLL_COUNT];
    double last_cpu_ns;       /* What the program's processes had used at the last look. */
    double stalled_ns;        /* How long it is since they last computed anything. */
    GHashTable *noted_cpu_ns; /* The most that each process was seen to have used. */
    double noted_total_ns;
    int64_t last_shared_bytes;
    ProcessEnd end;
} Supervisor;

void inherited_clear(Inherited *inherited) {
    const int descriptors[] = {inherited->input, inherited->output, inherited->channel, inherited->rules};
    FOR_EACH_OF (const int, descriptor, descriptors, G_N_ELEMENTS(descriptors)) {
        if (*descriptor >= 0) {
            close(*descriptor);
        }
    }
    *inherited = NOTHING_INHERITED;
}

static void add_string(GString *strings, const char *string) {
    g_string_append_c(g_string_append(strings, string), '\0');
}

GString *supervisor_order(const Launch *launch, char *const *environment) {
    GString *strings = g_string_new(NULL);
    add_string(strings, launch->directory ? launch->directory : ".");
    add_string(strings, launch->confinement.folder ? launch->confinement.folder : "");
    FOR_EACH (const Text, word, launch->words) {
        add_string(strings, *word);
    }
    for (char *const *variable = environment; *variable; variable++) {
        add_string(strings, *variable);
    }
    const Order order = {.limits = launch->limits,
                         .max_output_bytes = launch->max_output_bytes,
                         .is_tool = launch->is_tool,
                         .is_server = launch->is_server,
                         .word_count = launch->words->len,
                         .variable_count = g_strv_length((char **)environment),
                         .string_bytes = strings->len};
    return g_string_prepend_len(strings, (const char *)&order, sizeof order);
}

/* It ends the supervisor if pipebench has ended first. */
static void receive(int channel, void *bytes, size_t length) {
    if (recv(channel, bytes, length, MSG_WAITALL) != (ssize_t)length) {
        _exit(1);
    }
}

/* Gives a list of the next strings, which ends with a null. */
static char **take_strings(char **strings, guint count) {
    char **list = g_new0(char *, count + 1);
    for (guint i = 0; i < count; i++) {
        list[i] = *strings;
        *strings += strlen(*strings) + 1;
    }
    return list;
}

static Supervisor receive_order(const Inherited *inherited) {
    Order order;
    receive(inherited->channel, &order, sizeof order);
    g_assert(order.word_count > 0);
    char *strings = g_malloc(order.string_bytes);
    receive(inherited->channel, strings, order.string_bytes);
    g_autofree char **folders = take_strings(&strings, 2);
    char **words = take_strings(&strings, order.word_count);
    const bool is_measured = !order.is_tool && !order.is_server;
    return (Supervisor){.words = words,
                        .environment = take_strings(&strings, order.variable_count),
                        .directory = folders[0],
                        .own_folder = *folders[1] ? folders[1] : NULL,
                        .output = inherited->output,
                        .channel = inherited->channel,
                        .rules = inherited->rules,
                        .is_tool = order.is_tool,
                        .slice_ms = is_measured ? WATCH_SLICE_MS : UNMEASURED_SLICE_MS,
                        .noted_cpu_ns = g_hash_table_new(NULL, NULL),
                        .end = {.limits = order.limits,
                                .max_output_bytes = order.max_output_bytes,
                                .max_files_bytes = is_measured ? FILES_LIMIT_BYTES : TOOL_FILES_LIMIT_BYTES,
                                .errors = g_string_new(NULL)}};
}

/* Runs in the new child, and returns only if the program cannot be started. The kernel counts each page that
 * is touched here towards the program's peak memory, so this makes system calls and nothing else. */
static void become_program(const Supervisor *supervisor, int errors) {
    setpgid(0, 0);
    signals_reset();
    forbid_core_files();
    if (!supervisor->is_tool) {
        enter_limits(&supervisor->end.limits);
    }
    if (supervisor->own_folder) {
        /* One byte more than the limits shows that they were exceeded. */
        limit_file_size(MAX(supervisor->end.max_files_bytes, supervisor->end.max_output_bytes) + 1);
    }
    dup2(supervisor->output, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    if (chdir(supervisor->directory) == 0 && (supervisor->rules < 0 || enter_rules(supervisor->rules))) {
        execvp(supervisor->words[0], supervisor->words);
    }
}

/* Returns the reading end of a pipe that closes when the program starts, or else brings the errno. */
static int start_program(Supervisor *supervisor) {
    int errors[2];
    int start_error[2];
    if (pipe2(errors, O_CLOEXEC) != 0 || pipe2(start_error, O_CLOEXEC) != 0) {
        _exit(1);
    }
    fcntl(errors[0], F_SETFL, O_NONBLOCK);
    supervisor->polled[POLL_ERRORS] = (struct pollfd){.fd = errors[0], .events = POLLIN};
    supervisor->polled[POLL_SIGNALS] = (struct pollfd){.fd = signal_descriptor(), .events = POLLIN};
    supervisor->polled[POLL_CHANNEL] = (struct pollfd){.fd = supervisor->channel, .events = POLLIN};
    /* The program is looked for in its own PATH. */
    environ = supervisor->environment;

    const pid_t self = getpid();
    supervisor->program = fork();
    if (supervisor->program == 0) {
        signal_on_death_of(self, SIGKILL);
        become_program(supervisor, errors[1]);
        const int cause = errno;
        write_all(start_error[1], &cause, sizeof cause);
        _exit(127);
    }
    if (supervisor->program < 0) {
        _exit(1);
    }
    close(errors[1]);
    close(start_error[1]);
    return start_error[0];
}

static void shorten_errors(GString *errors) {
    const gssize middle = (gssize)errors->len - 2 * (gssize)ERRORS_KEPT_AT_EACH_END;
    if (middle > READ_BYTES) {
        g_string_erase(errors, ERRORS_KEPT_AT_EACH_END, middle);
        g_string_insert(errors, ERRORS_KEPT_AT_EACH_END, "\n[...]\n");
    }
}

/* False if nothing was waiting in the pipe. */
static bool read_errors(Supervisor *supervisor) {
    struct pollfd *pipe = &supervisor->polled[POLL_ERRORS];
    char piece[READ_BYTES];
    const ssize_t length = pipe->fd < 0 ? -1 : read(pipe->fd, piece, sizeof piece);
    if (length == 0) {
        pipe->fd = -1;
    }
    if (length > 0) {
        shorten_errors(g_string_append_len(supervisor->end.errors, piece, length));
    }
    return length > 0;
}

static void look_at_files(Supervisor *supervisor) {
    ProcessEnd *end = &supervisor->end;
    struct stat output = {0};
    fstat(supervisor->output, &output);
    end->flooded = end->flooded || output.st_size > end->max_output_bytes;
    end->overfilled = end->overfilled || (supervisor->own_folder &&
                                          scratch_exceeds(supervisor->own_folder, end->max_files_bytes));
}

static double timeval_ns(struct timeval time) {
    return (double)time.tv_sec * SECOND_NS + (double)time.tv_usec * MICROSECOND_NS;
}

static double reaped_cpu_ns(const struct rusage *usage) {
    return timeval_ns(usage->ru_utime) + timeval_ns(usage->ru_stime);
}

/* The kernel forgets the time of a child whose parent ignores SIGCHLD, so each process's own is noted too. */
static void note_cpu(Supervisor *supervisor, pid_t process, double own_ns) {
    const double before_ns =
        (double)GPOINTER_TO_SIZE(g_hash_table_lookup(supervisor->noted_cpu_ns, GINT_TO_POINTER(process)));
    g_hash_table_insert(supervisor->noted_cpu_ns, GINT_TO_POINTER(process), GSIZE_TO_POINTER((size_t)own_ns));
    supervisor->noted_total_ns += MAX(own_ns - before_ns, 0);
}

/* A page that several processes share counts once. A fork or an exit between two readings can make the sum
 * too large, so a sum counts only when it has been seen twice. */
static int64_t shared_resident_bytes(Supervisor *supervisor, const GArray *processes) {
    int64_t bytes = 0;
    if (processes->len > 1) {
        FOR_EACH (const pid_t, process, processes) {
            bytes += proportional_bytes(*process);
        }
    }
    const int64_t confirmed = MIN(bytes, supervisor->last_shared_bytes);
    supervisor->last_shared_bytes = bytes;
    return confirmed;
}

/* The limits hold for the program and all that it has started, together. */
static void look_at_processes(Supervisor *supervisor) {
    struct rusage reaped;
    getrusage(RUSAGE_CHILDREN, &reaped);
    double cpu_ns = reaped_cpu_ns(&reaped);
    bool runnable = false;
    g_autoptr(GArray) processes = own_descendants();
    int64_t resident_bytes = shared_resident_bytes(supervisor, processes);
    FOR_EACH (const pid_t, process, processes) {
        ProcessUsage usage;
        if (process_usage(*process, &usage)) {
            cpu_ns += usage.user_ns + usage.system_ns + usage.children_ns;
            note_cpu(supervisor, *process, usage.user_ns + usage.system_ns);
            resident_bytes = MAX(resident_bytes, usage.resident_bytes);
            runnable = runnable || has_runnable_thread(*process, &usage);
        }
    }
    cpu_ns = MAX(cpu_ns, supervisor->noted_total_ns);
    if (runnable || cpu_ns > supervisor->last_cpu_ns) {
        supervisor->stalled_ns = 0;
    } else {
        supervisor->stalled_ns += supervisor->slice_ms * MILLISECOND_NS;
        supervisor->end.idle_ns += supervisor->slice_ms * MILLISECOND_NS;
    }
    supervisor->last_cpu_ns = cpu_ns;
    supervisor->end.resident_bytes = MAX(supervisor->end.resident_bytes, resident_bytes);
}

/* STATUS_OK if the program may go on. */
static Status reason_to_stop(const Supervisor *supervisor) {
    const ProcessEnd *end = &supervisor->end;
    if (end->flooded || end->overfilled) {
        return STATUS_WRONG;
    }
    if (end->resident_bytes > end->limits.memory_bytes) {
        return STATUS_MEMORY;
    }
    const bool computed_too_long = supervisor->last_cpu_ns > end->limits.time_ns;
    const bool waited_too_long = end->idle_ns > end->limits.time_ns + IDLE_ALLOWANCE_NS;
    const bool stalled = supervisor->is_tool && supervisor->stalled_ns > TOOL_STALL_NS;
    return computed_too_long || waited_too_long || stalled ? STATUS_TIMEOUT : STATUS_OK;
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
        poll(supervisor->polled, POLL_COUNT, supervisor->slice_ms);
        if (take_termination(supervisor->polled[POLL_SIGNALS].fd) ||
            supervisor->polled[POLL_CHANNEL].revents) {
            return false;
        }
        read_errors(supervisor);
        if (monotonic_ns() - last_look_ns >= supervisor->slice_ms * MILLISECOND_NS) {
            look_at_processes(supervisor);
            look_at_files(supervisor);
            last_look_ns = monotonic_ns();
        }
        supervisor->end.status = reason_to_stop(supervisor);
        if (supervisor->end.status != STATUS_OK) {
            supervisor->end.stopped = true;
            break;
        }
    }
    return true;
}

/* Orphans come to the supervisor, so once it has no child, nothing of the program is left. */
static void kill_descendants(void) {
    while (waitpid(-1, NULL, WNOHANG) >= 0) {
        g_autoptr(GArray) processes = own_descendants();
        FOR_EACH (const pid_t, process, processes) {
            kill(*process, SIGKILL);
        }
        FOR_EACH (const pid_t, process, processes) {
            waitpid(*process, NULL, 0);
        }
    }
}

static void record_totals(Supervisor *supervisor) {
    ProcessEnd *end = &supervisor->end;
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    end->cpu_ns = fmax(fmax(reaped_cpu_ns(&usage), supervisor->noted_total_ns), MICROSECOND_NS);
    end->system_ns = timeval_ns(usage.ru_stime);
    end->resident_bytes = MAX(end->resident_bytes, (int64_t)usage.ru_maxrss * 1024);
    if (end->stopped) {
        return;
    }
    if (end->flooded || end->overfilled) {
        end->status = STATUS_WRONG;
    } else if (end->cpu_ns > end->limits.time_ns) {
        end->status = STATUS_TIMEOUT;
    } else if (end->resident_bytes > end->limits.memory_bytes) {
        end->status = STATUS_MEMORY;
    } else if (end->wait_status != 0) {
        end->status = STATUS_CRASH;
    }
}

static void send_report(int channel, const ProcessEnd *end) {
    const SupervisorReport report = {.end = *end, .errors_bytes = end->errors->len};
    write_all(channel, &report, sizeof report);
    write_all(channel, end->errors->str, end->errors->len);
}

void supervise(const Inherited *inherited) {
    setsid();
    dup2(inherited->input, STDIN_FILENO);
    Supervisor supervisor = receive_order(inherited);
    adopt_orphans();
    const double start_ns = monotonic_ns();
    const int start_error = start_program(&supervisor);
    const bool report_wanted = watch_program(&supervisor);
    supervisor.end.wall_ns = monotonic_ns() - start_ns;
    kill_descendants();
    if (!report_wanted) {
        return;
    }
    while (read_errors(&supervisor)) {
    }
    look_at_files(&supervisor);
    if (read(start_error, &supervisor.end.start_error, sizeof(int)) != sizeof(int)) {
        supervisor.end.start_error = 0;
    }
    record_totals(&supervisor);
    send_report(supervisor.channel, &supervisor.end);
}
