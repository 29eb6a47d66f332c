#include "bench/process/linux.h"

#include "bench/base/units.h"

#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <unistd.h>

enum { PATH_BYTES = 64 };

/* Fields of /proc/PID/stat, numbered as in proc(5). */
enum {
    STAT_PARENT = 4,
    STAT_USER = 14,
    STAT_SYSTEM,
    STAT_CHILD_USER,
    STAT_CHILD_SYSTEM,
    STAT_THREADS = 20,
    STAT_START = 22,
    STAT_RESIDENT = 24
};

static bool read_stat(const char *path, ProcessUsage *usage) {
    char text[1024];
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    const ssize_t length = read(descriptor, text, sizeof text - 1);
    close(descriptor);
    text[MAX(length, 0)] = '\0';
    /* The process's name may hold anything, so the fields are read from its closing bracket on. */
    char *at = strrchr(text, ')');
    if (!at || strlen(at) < 4) {
        return false;
    }
    const char state = at[2];
    at += 3;
    int64_t fields[STAT_RESIDENT + 1] = {0};
    for (int32_t field = STAT_PARENT; field <= STAT_RESIDENT; field++) {
        fields[field] = g_ascii_strtoll(at, &at, 10);
    }
    const double tick_ns = SECOND_NS / (double)sysconf(_SC_CLK_TCK);
    *usage =
        (ProcessUsage){.parent = (pid_t)fields[STAT_PARENT],
                       .state = state,
                       .threads = fields[STAT_THREADS],
                       .start_ticks = fields[STAT_START],
                       .user_ns = (double)fields[STAT_USER] * tick_ns,
                       .system_ns = (double)fields[STAT_SYSTEM] * tick_ns,
                       .children_ns = (double)(fields[STAT_CHILD_USER] + fields[STAT_CHILD_SYSTEM]) * tick_ns,
                       .resident_bytes = fields[STAT_RESIDENT] * sysconf(_SC_PAGESIZE)};
    return true;
}

bool process_usage(pid_t process, ProcessUsage *usage) {
    char path[PATH_BYTES];
    g_snprintf(path, sizeof path, "/proc/%d/stat", (int)process);
    return read_stat(path, usage);
}

bool has_runnable_thread(pid_t process, const ProcessUsage *usage) {
    if (usage->state == 'R' || usage->threads <= 1) {
        return usage->state == 'R';
    }
    char path[PATH_BYTES];
    g_snprintf(path, sizeof path, "/proc/%d/task", (int)process);
    g_autoptr(GDir) threads = g_dir_open(path, 0, NULL);
    for (const char *name = NULL; threads && (name = g_dir_read_name(threads));) {
        g_snprintf(path, sizeof path, "/proc/%d/task/%s/stat", (int)process, name);
        ProcessUsage thread;
        if (read_stat(path, &thread) && thread.state == 'R') {
            return true;
        }
    }
    return false;
}

int64_t proportional_bytes(pid_t process) {
    g_autofree char *rollup = NULL;
    if (!g_file_get_contents(text_format("/proc/%d/smaps_rollup", (int)process), &rollup, NULL, NULL)) {
        return 0;
    }
    const char *line = strstr(rollup, "\nPss:");
    return line ? 1024 * g_ascii_strtoll(line + strlen("\nPss:"), NULL, 10) : 0;
}

char **read_first_environment(void) {
    g_autofree char *all = NULL;
    gsize length = 0;
    g_file_get_contents("/proc/self/environ", &all, &length, NULL);
    GPtrArray *variables = g_ptr_array_new();
    for (gsize at = 0; at < length; at += strlen(all + at) + 1) {
        g_ptr_array_add(variables, g_strdup(all + at));
    }
    g_ptr_array_add(variables, NULL);
    return (char **)g_ptr_array_free(variables, FALSE);
}

typedef struct {
    pid_t process, parent;
} ProcessLink;

/* A process that is older than this one cannot be its descendant. Those are remembered, so that a look every
 * few milliseconds does not read the whole machine's processes again. */
static GHashTable *older_processes = NULL;

/* Of ProcessLink: each process that did not start before this one, with its parent. */
static GArray *newer_processes(void) {
    ProcessUsage own = {0};
    process_usage(getpid(), &own);
    GArray *links = ARRAY_OF(ProcessLink);
    GHashTable *still_older = g_hash_table_new(NULL, NULL);
    g_autoptr(GDir) folders = g_dir_open("/proc", 0, NULL);
    for (const char *name = NULL; folders && (name = g_dir_read_name(folders));) {
        const pid_t process = (pid_t)g_ascii_strtoll(name, NULL, 10);
        const bool known_older =
            older_processes && g_hash_table_contains(older_processes, GINT_TO_POINTER(process));
        ProcessUsage usage = {0};
        if (process <= 0 || (!known_older && !process_usage(process, &usage))) {
            continue;
        }
        if (known_older || usage.start_ticks < own.start_ticks) {
            g_hash_table_add(still_older, GINT_TO_POINTER(process));
        } else {
            PUSH(ProcessLink, links, {.process = process, .parent = usage.parent});
        }
    }
    /* The ids of processes that have ended are forgotten, since a descendant may get one of them. */
    g_clear_pointer(&older_processes, g_hash_table_unref);
    older_processes = still_older;
    return links;
}

GArray *own_descendants(void) {
    g_autoptr(GArray) links = newer_processes();
    GArray *found = PUSH(pid_t, ARRAY_OF(pid_t), getpid());
    for (guint i = 0; i < found->len; i++) {
        FOR_EACH (ProcessLink, link, links) {
            if (link->parent == AT(pid_t, found, i)) {
                PUSH(pid_t, found, link->process);
                link->parent = 0; /* Each process is taken only once. */
            }
        }
    }
    return g_array_remove_index(found, 0);
}

int32_t current_cpu(void) {
    const int cpu = sched_getcpu();
    return MAX(cpu, 0);
}

int32_t allowed_cpu_after(int32_t cpu, int32_t steps) {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) {
        return cpu;
    }
    for (int32_t left = steps % CPU_COUNT(&allowed); left > 0;) {
        cpu = (cpu + 1) % CPU_SETSIZE;
        if (CPU_ISSET((size_t)cpu, &allowed)) {
            left--;
        }
    }
    return cpu;
}

void pin_to_cpu(int32_t cpu) {
    if (cpu < 0 || cpu >= CPU_SETSIZE) {
        return;
    }
    cpu_set_t set;
    CPU_ZERO(&set);
    CPU_SET((size_t)cpu, &set);
    sched_setaffinity(0, sizeof set, &set);
}

void signal_on_death_of(pid_t parent, int signal) {
    prctl(PR_SET_PDEATHSIG, signal);
    if (getppid() != parent) {
        _exit(1);
    }
}

void adopt_orphans(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

int signal_descriptor(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    sigaddset(&signals, SIGTERM);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    return signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
}

bool take_termination(int descriptor) {
    bool terminated = false;
    struct signalfd_siginfo signal;
    while (read(descriptor, &signal, sizeof signal) == sizeof signal) {
        terminated = terminated || signal.ssi_signo == SIGTERM;
    }
    return terminated;
}
