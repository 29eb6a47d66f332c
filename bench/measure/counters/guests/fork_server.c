/* A library that is preloaded into a program under Callgrind. It stops the process before the program begins,
 * and forks it for each input, so that Valgrind and the program's libraries start only once. It is the other
 * side of counters/server.h.
 *
 * A child inherits the simulated caches and branch predictor. For its misses to repeat, the server must take
 * the same steps every time, so it never polls by the clock, and never branches on a process id. */
#include "bench/measure/counters/protocol.h"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>
#include <valgrind/callgrind.h>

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
    /* At the end of the pipe, nothing is read. */
    char request = REQUEST_QUIT;
    (void)!read(requests, &request, 1);
    return request;
}

static void reply(int replies, int number) {
    char line[] = "0000000000\n";
    for (int digit = 9; digit >= 0; digit--, number /= 10) {
        line[digit] = (char)('0' + number % 10);
    }
    (void)!write(replies, line, sizeof line - 1);
}

/* Any request that comes meanwhile ends the child. Nothing that it has started outlives it. */
static int wait_for(pid_t child, int requests, int child_signals) {
    struct pollfd events[] = {{.fd = requests, .events = POLLIN}, {.fd = child_signals, .events = POLLIN}};
    poll(events, 2, -1);
    kill(-child, SIGKILL);
    int wait_status = 0;
    waitpid(child, &wait_status, 0);
    struct signalfd_siginfo taken;
    (void)!read(child_signals, &taken, sizeof taken);
    return wait_status;
}

/* Returns only in a child, which goes on to run the program. */
static void serve(void) {
    const int requests = open(REQUESTS_FILE, O_RDONLY);
    const int replies = open(REPLIES_FILE, O_WRONLY);
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_signal, NULL);
    const int child_signals = signalfd(-1, &child_signal, SFD_NONBLOCK);
    pthread_atfork(NULL, NULL, forget_counts);
    CALLGRIND_DUMP_STATS;
    reply(replies, getpid());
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
            close(child_signals);
            sigprocmask(SIG_UNBLOCK, &child_signal, NULL);
            redirect(STDIN_FILENO, INPUT_FILE, O_RDONLY);
            redirect(STDOUT_FILENO, OUTPUT_FILE, O_WRONLY | O_CREAT | O_TRUNC);
            redirect(STDERR_FILENO, ERRORS_FILE, O_WRONLY | O_CREAT | O_TRUNC);
            return;
        }
        reply(replies, wait_for(child, requests, child_signals));
    }
    _exit(0);
}

/* The shell script that starts Valgrind loads this library too. */
__attribute__((constructor)) static void serve_before_main(void) {
    if (RUNNING_ON_VALGRIND && !getenv(INTERPRETER_VARIABLE)) {
        serve();
    }
}

/* Rust seeds its hash tables from this, so with the kernel's own their counts would not repeat. */
ssize_t getrandom(void *buffer, size_t length, unsigned int flags) {
    (void)flags;
    static uint64_t state = 1;
    for (size_t i = 0; i < length; i++) {
        state = state * UINT64_C(6364136223846793005) + 1;
        ((uint8_t *)buffer)[i] = (uint8_t)(state >> 56);
    }
    return (ssize_t)length;
}

/* To collect nothing between samples is quicker than to forget it, but Callgrind pauses only one thread. */
static bool counts_only_samples;

/* A dump that has this function holds the beginning of its sample. */
__attribute__((noinline)) void begin_sample(void);
void begin_sample(void) {
    if (counts_only_samples) {
        CALLGRIND_TOGGLE_COLLECT;
    } else {
        CALLGRIND_ZERO_STATS;
    }
}

static void end_sample(int label) {
    if (counts_only_samples) {
        CALLGRIND_TOGGLE_COLLECT;
    }
    char line[16];
    (void)snprintf(line, sizeof line, "%d", label);
    CALLGRIND_DUMP_STATS_AT(line);
}

/* CPython can call no function of ours by name, so launch.py reaches this library through one that passes a
 * number and that no solution needs. */
int nice(int inc) {
    const int message = inc;
    if (message == MESSAGE_SERVE) {
        serve();
    } else if (message == MESSAGE_BEGIN_SAMPLE) {
        begin_sample();
    } else if (message == MESSAGE_COUNT_ONLY_SAMPLES) {
        counts_only_samples = true;
        CALLGRIND_TOGGLE_COLLECT;
        CALLGRIND_ZERO_STATS;
    } else {
        end_sample(message);
    }
    return 0;
}
