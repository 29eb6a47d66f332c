/* A library that is preloaded into a program under Callgrind. It stops the process before the program begins,
 * and forks it for each input, so that Valgrind and the program's libraries start only once. It is the other
 * side of count/server.h. */
#include "bench/count/protocol.h"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>
#include <valgrind/callgrind.h>

enum { POLL_MS = 2 };

/* A child inherits its parent's counts, and would report them a second time. */
static void forget_counts(void) {
    CALLGRIND_ZERO_STATS;
}

static void redirect(int descriptor, const char *path, int flags) {
    const int file = open(path, flags, 0600);
    dup2(file, descriptor);
    close(file);
}

static char next_request(int requests) {
    char request = REQUEST_QUIT;
    return read(requests, &request, 1) == 1 ? request : REQUEST_QUIT;
}

/* Any request that comes meanwhile ends the child. Nothing that it has started outlives it. */
static int wait_for(pid_t child, int requests) {
    siginfo_t ended = {0};
    struct pollfd request = {.fd = requests, .events = POLLIN};
    do {
        waitid(P_PID, (id_t)child, &ended, WEXITED | WNOHANG | WNOWAIT);
    } while (ended.si_pid == 0 && poll(&request, 1, POLL_MS) <= 0);
    kill(-child, SIGKILL);
    int wait_status = 0;
    waitpid(child, &wait_status, 0);
    return wait_status;
}

/* Returns only in a child, which goes on to run the program. */
static void serve(void) {
    const int requests = open(REQUESTS_FILE, O_RDONLY);
    const int replies = open(REPLIES_FILE, O_WRONLY);
    pthread_atfork(NULL, NULL, forget_counts);
    CALLGRIND_DUMP_STATS;
    dprintf(replies, "%d\n", getpid());
    for (char request = 0; (request = next_request(requests)) != REQUEST_QUIT;) {
        if (request != REQUEST_RUN) {
            continue;
        }
        const pid_t child = fork();
        if (child < 0) {
            perror("cannot start a process");
            _exit(1);
        }
        setpgid(child, child);
        if (child == 0) {
            close(requests);
            close(replies);
            redirect(STDIN_FILENO, INPUT_FILE, O_RDONLY);
            redirect(STDOUT_FILENO, OUTPUT_FILE, O_WRONLY | O_CREAT | O_TRUNC);
            redirect(STDERR_FILENO, ERRORS_FILE, O_WRONLY | O_CREAT | O_TRUNC);
            forget_counts();
            return;
        }
        dprintf(replies, "%d\n", wait_for(child, requests));
    }
    _exit(0);
}

/* The shell script that starts Valgrind loads this library too. */
__attribute__((constructor)) static void serve_before_main(void) {
    if (RUNNING_ON_VALGRIND && !getenv(INTERPRETER_VARIABLE)) {
        serve();
    }
}

/* CPython can call no function of ours by name, so launch.py reaches this library through one that passes a
 * number and that no solution needs. */
int nice(int message) {
    if (message == MESSAGE_SERVE) {
        serve();
    } else if (message == MESSAGE_BEGIN_SAMPLE) {
        forget_counts();
    } else {
        char line[16];
        (void)snprintf(line, sizeof line, "%d", message);
        CALLGRIND_DUMP_STATS_AT(line);
    }
    return 0;
}
