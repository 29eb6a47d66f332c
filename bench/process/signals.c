#include "bench/process/signals.h"

#include <signal.h>

static volatile sig_atomic_t interrupted = 0;
static volatile sig_atomic_t continuations = 0;

static void note_signal(int signal) {
    if (signal == SIGCONT) {
        continuations = continuations + 1;
    } else {
        interrupted = 1;
    }
}

void signals_install(void) {
    const struct sigaction noting = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &noting, NULL);
    sigaction(SIGTERM, &noting, NULL);
    sigaction(SIGCONT, &noting, NULL);
    struct sigaction hang_up;
    /* If SIGHUP is ignored, as it is under nohup, it stays ignored. */
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN) {
        sigaction(SIGHUP, &noting, NULL);
    }
}

void signals_reset(void) {
    for (int number = 1; number < NSIG; number++) {
        (void)signal(number, SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

bool not_interrupted(GError **error) {
    return !interrupted || FAIL_AS(ERROR_INTERRUPTED, error, "interrupted");
}

int32_t continuation_count(void) {
    return continuations;
}
