/* The run's side of supervisor.h. */
#include "bench/base/files.h"
#include "bench/process/linux.h"
#include "bench/process/signals.h"
#include "bench/process/supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static GArray *supervisor_arguments(const GArray *words, const char *directory, const Limits *limits) {
    GArray *arguments = g_array_new(TRUE, TRUE, sizeof(Text));
    const Text first[] = {"pipebench",
                          SUPERVISOR_COMMAND,
                          text_format("%.0f", limits->time_ns),
                          text_format("%" G_GINT64_FORMAT, limits->memory_bytes),
                          text_format("%d", limits->cpu),
                          directory};
    g_array_append_vals(arguments, first, G_N_ELEMENTS(first));
    return g_array_append_vals(arguments, words->data, words->len);
}

static bool receive(int descriptor, ProcessEnd *end) {
    size_t received = 0;
    while (received < sizeof *end && not_interrupted(NULL)) {
        if (poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, 10 * WATCH_SLICE_MS) > 0) {
            const ssize_t length = read(descriptor, (char *)end + received, sizeof *end - received);
            if (length <= 0) {
                break;
            }
            received += (size_t)length;
        }
    }
    return received == sizeof *end;
}

bool process_run(const GArray *words, const char *directory, const GString *input, const Limits *limits,
                 ProcessEnd *end, GError **error) {
    g_autoptr(GArray) arguments = supervisor_arguments(words, directory, limits);
    int results[2];
    if (pipe2(results, O_CLOEXEC) != 0) {
        return FAIL(error, "cannot make a pipe: %s", g_strerror(errno));
    }
    FILE *board = tmpfile();
    const bool ready = board && fcntl(fileno(board), F_SETFD, FD_CLOEXEC) == 0 &&
                       write_all(fileno(board), input->str, input->len) &&
                       lseek(fileno(board), 0, SEEK_SET) == 0;
    char **environment = first_environment();
    const pid_t parent = getpid();
    const pid_t supervisor = ready ? fork() : -1;
    if (supervisor == 0) {
        setsid();
        signals_reset();
        signal_on_death_of(parent, SIGTERM);
        dup2(fileno(board), STDIN_FILENO);
        dup2(results[1], STDOUT_FILENO);
        execve(OWN_EXECUTABLE, ITEMS(char *, arguments), environment);
        _exit(1);
    }
    const int cause = errno;
    close(results[1]);
    if (board) {
        (void)fclose(board);
    }
    const bool received = supervisor > 0 && receive(results[0], end);
    close(results[0]);
    if (supervisor < 0) {
        return FAIL(error, "cannot %s: %s",
                    ready ? "start a process" : "write a board to a temporary file in /tmp",
                    g_strerror(cause));
    }
    int wait_status = 0;
    kill(supervisor, SIGTERM);
    waitpid(supervisor, &wait_status, 0);
    return not_interrupted(error) && (received || FAIL(error, "the process that watches %s ended: %s",
                                                       AT(Text, words, 0), describe_exit(wait_status)));
}
