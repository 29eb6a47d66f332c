#include "bench/measure/counters/server.h"

#include "bench/base/files.h"
#include "bench/measure/counters/callgrind.h"
#include "bench/measure/counters/protocol.h"
#include "bench/process/scratch.h"
#include "bench/process/signals.h"
#include "bench/process/slots.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* A run is limited by its count, which is the same everywhere. These limits are for what a count does not
 * see: sleeping, waiting and the kernel's work. */
#define STALL_NS (30 * SECOND_NS)
#define SERVER_TIME_NS (30 * MINUTE_NS)
#define MAX_OUTPUT_BYTES (64 * MIB)

/* The thread that watches the server gives this reply once it has ended. No process id or status is negative.
 */
enum { REPLY_ENDED = -1, NO_REPLY = -2 };

struct Server {
    Text exchange_folder, folder;
    GArray *words, *readable;
    GStrv environment;
    int64_t memory_bytes;
    int requests, replies;
    int32_t pid;
    GThread *thread; /* Null unless the server is running. The two members below are the thread's. */
    ProcessEnd end;
    GError *error;
};

Server *server_new(const char *build_folder, const ServerCommand *command, GError **error) {
    g_autofree char *created = scratch_create(build_folder, error);
    if (!created) {
        return NULL;
    }
    const Text exchange_folder = text_of(created);
    const Text folder = path_join(exchange_folder, "run");
    if (!folder_create(folder, error)) {
        return NULL;
    }
    const Server server = {.exchange_folder = exchange_folder,
                           .folder = folder,
                           .words = g_array_copy((GArray *)command->words),
                           .readable = g_array_copy((GArray *)command->readable),
                           .environment = g_strdupv((char **)command->environment),
                           .memory_bytes = command->memory_bytes,
                           .requests = -1,
                           .replies = -1,
                           .pid = -1};
    return g_memdup2(&server, sizeof server);
}

Text server_path(const Server *server, const char *file) {
    g_autofree char *path = g_canonicalize_filename(file, server->folder);
    return text_of(path);
}

int32_t server_pid(const Server *server) {
    return server->pid;
}

bool server_write(const Server *server, const char *file, const void *bytes, size_t length, GError **error) {
    const Text path = server_path(server, file);
    /* The solution may have left anything under that name. */
    folder_remove(path);
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0700);
    const bool written = descriptor >= 0 && write_all(descriptor, bytes, length);
    const int cause = errno;
    if (descriptor >= 0) {
        close(descriptor);
    }
    return written || (scratch_check_room(server->exchange_folder, error) &&
                       FAIL(error, "cannot write %s: %s", path, g_strerror(cause)));
}

static void *watch_server(void *untyped) {
    Server *server = untyped;
    scratch_empty(server->folder);
    const Launch launch = {
        .words = server->words,
        .directory = server->folder,
        .environment = (const char *const *)server->environment,
        .confinement = {.readable = server->readable, .folder = server->exchange_folder},
        .limits = {.time_ns = SERVER_TIME_NS, .memory_bytes = server->memory_bytes, .cpu = ANY_CPU},
        .is_server = true};
    process_run(&launch, &server->end, &server->error);
    dprintf(server->replies, "%d\n", REPLY_ENDED);
    return NULL;
}

static void send_request(const Server *server, char request) {
    write_all(server->requests, &request, 1);
}

/* Each reply is written at once. The wait is one of WATCH_SLICE_MS. */
static int32_t next_reply(const Server *server) {
    struct pollfd readable = {.fd = server->replies, .events = POLLIN};
    if (poll(&readable, 1, WATCH_SLICE_MS) <= 0) {
        return NO_REPLY;
    }
    char line[16] = "";
    for (size_t length = 0; length < sizeof line - 1; length++) {
        if (read(server->replies, &line[length], 1) != 1 || line[length] == '\n') {
            break;
        }
    }
    return (int32_t)g_ascii_strtoll(line, NULL, 10);
}

static void close_pipes(Server *server) {
    int *const pipes[] = {&server->requests, &server->replies};
    for (size_t i = 0; i < G_N_ELEMENTS(pipes); i++) {
        if (*pipes[i] >= 0) {
            close(*pipes[i]);
        }
        *pipes[i] = -1;
    }
}

void server_quit(Server *server) {
    if (server->thread) {
        send_request(server, REQUEST_QUIT);
        g_thread_join(g_steal_pointer(&server->thread));
    }
    close_pipes(server);
    server->pid = -1;
}

void server_free(Server *server) {
    if (server) {
        server_quit(server);
        folder_remove(server->exchange_folder);
        process_end_clear(&server->end);
        g_clear_error(&server->error);
        g_array_unref(server->words);
        g_array_unref(server->readable);
        g_strfreev(server->environment);
        g_free(server);
    }
}

/* After REPLY_ENDED. A tally that has failed already keeps its reason. */
static bool explain_end(Server *server, Tally *tally, GError **error) {
    server_quit(server);
    if (server->error) {
        g_propagate_error(error, g_steal_pointer(&server->error));
        return false;
    }
    if (tally->status == STATUS_OK) {
        const bool over_limit = status_is_over_limit(server->end.status);
        tally_fail(tally, over_limit ? server->end.status : STATUS_CRASH, counter_complaint(&server->end));
    }
    scratch_empty(server->folder);
    return scratch_check_room(server->exchange_folder, error);
}

/* Opening a FIFO for both reading and writing never blocks, and writing to it never raises SIGPIPE. */
static int open_pipe(const char *path) {
    unlink(path);
    return mkfifo(path, 0600) == 0 ? open(path, O_RDWR | O_CLOEXEC) : -1;
}

bool server_start(Server *server, Tally *tally, GError **error) {
    if (!scratch_check_room(server->exchange_folder, error)) {
        return false;
    }
    server->requests = open_pipe(server_path(server, REQUESTS_FILE));
    server->replies = open_pipe(server_path(server, REPLIES_FILE));
    if (server->requests < 0 || server->replies < 0) {
        return FAIL(error, "cannot make a pipe in %s: %s", server->folder, g_strerror(errno));
    }
    process_end_clear(&server->end);
    const Slot slot = slot_take(false);
    server->thread = g_thread_new("server", watch_server, server);
    int32_t reply = NO_REPLY;
    while (reply == NO_REPLY) {
        reply = next_reply(server);
    }
    slot_give_back(slot);
    server->pid = reply;
    return reply != REPLY_ENDED || explain_end(server, tally, error);
}

static bool prints_too_much(const Server *server) {
    const char *const files[] = {OUTPUT_FILE, ERRORS_FILE};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        struct stat facts;
        if (stat(server_path(server, files[i]), &facts) == 0 && facts.st_size > MAX_OUTPUT_BYTES) {
            return true;
        }
    }
    return false;
}

static void check_output_size(const Server *server, Tally *tally) {
    if (prints_too_much(server)) {
        tally_fail(tally, STATUS_WRONG, (Cause){.code = CAUSE_FLOOD, .limit_bytes = MAX_OUTPUT_BYTES});
    }
}

/* Gives the reply to a run, and stops the run if it passes a limit. */
static int32_t await_run(const Server *server, RunWatcher watcher, Tally *tally) {
    double stalled_ns = 0;
    int32_t reply = NO_REPLY;
    while ((reply = next_reply(server)) == NO_REPLY) {
        if (tally->status != STATUS_OK) {
            continue;
        }
        const RunProgress progress = watcher.look ? watcher.look(watcher.context) : RUN_UNCHANGED;
        stalled_ns = progress == RUN_UNCHANGED ? stalled_ns + WATCH_SLICE_NS : 0;
        check_output_size(server, tally);
        if (progress == RUN_OVER_LIMIT) {
            tally_fail(tally, STATUS_SKIPPED, (Cause){0});
        } else if (stalled_ns > STALL_NS) {
            tally_fail(tally, STATUS_TIMEOUT, (Cause){.code = CAUSE_STALLED, .limit_ns = STALL_NS});
        }
        if (tally->status != STATUS_OK) {
            send_request(server, REQUEST_STOP);
        }
    }
    return reply;
}

/* A Python error is named on the last line, and a Java one on the last that is not indented. */
static Text last_complaint(const Server *server) {
    g_autoptr(GString) errors = file_read(server_path(server, ERRORS_FILE), MAX_OUTPUT_BYTES, NULL);
    g_auto(GStrv) lines = g_strsplit(errors ? errors->str : "", "\n", -1);
    const char *last = "";
    for (char **line = lines; *line; line++) {
        if (**line && !g_ascii_isspace(**line)) {
            last = *line;
        }
    }
    return text_excerpt(last, strlen(last), 120);
}

static Cause cause_of_crash(const Server *server, int wait_status) {
    Cause cause = cause_of_exit(wait_status);
    if (cause.signal == SIGILL) {
        return (Cause){.code = CAUSE_ILLEGAL_INSTRUCTION};
    }
    cause.errors = last_complaint(server);
    return cause;
}

bool server_run(Server *server, RunWatcher watcher, Tally *tally, GError **error) {
    size_t length = 0;
    const void *input = g_bytes_get_data(tally->input, &length);
    if (!not_interrupted(error) || !server_write(server, INPUT_FILE, input, length, error)) {
        return false;
    }
    folder_remove(server_path(server, OUTPUT_FILE));
    folder_remove(server_path(server, ERRORS_FILE));
    scratch_empty(server->folder);
    const Slot slot = slot_take(false);
    send_request(server, REQUEST_RUN);
    const int32_t reply = await_run(server, watcher, tally);
    slot_give_back(slot);
    if (reply == REPLY_ENDED) {
        return explain_end(server, tally, error);
    }
    if (tally->status == STATUS_OK && reply != 0) {
        tally_fail(tally, STATUS_CRASH, cause_of_crash(server, reply));
    }
    check_output_size(server, tally);
    if (tally->status == STATUS_OK) {
        tally->output = file_read(server_path(server, OUTPUT_FILE), MAX_OUTPUT_BYTES, NULL);
    }
    if (tally->status == STATUS_OK && !tally->output) {
        tally_fail(tally, STATUS_CRASH, (Cause){.code = CAUSE_COUNTER_FAILED});
    }
    scratch_empty(server->folder);
    return tally->status != STATUS_CRASH || scratch_check_room(server->exchange_folder, error);
}
