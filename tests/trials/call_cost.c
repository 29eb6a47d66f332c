/* Prints what one system call costs without confinement, under a filter that allows everything, and under
 * each part of the confinement. tests/confinement_trials.sh calls it. */
#include "bench/process/confinement.h"
#include "bench/process/limits.h"
#include "bench/process/linux.h"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROUNDS = 301, CALLS = 2000 };

typedef enum { UNCONFINED, ONLY_LANDLOCK, EMPTY_FILTER, CONFINED, SETTING_COUNT } Setting;
static const char *const NAMES[SETTING_COUNT] = {"unconfined", "Landlock alone", "an empty filter alone",
                                                 "confined"};

static bool enter_empty_filter(void) {
    struct sock_filter allow = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
    const struct sock_fprog filter = {.len = 1, .filter = &allow};
    return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter) == 0;
}

static bool enter(Setting setting, int rules) {
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    switch (setting) {
    case ONLY_LANDLOCK:
        return enter_rules(rules);
    case EMPTY_FILTER:
        return enter_empty_filter();
    case CONFINED:
        return give_up_privileges() && enter_rules(rules);
    default:
        return true;
    }
}

/* The call writes a short line to a file, as `endl` does. */
static double ns_for_a_call(void) {
    const int file = memfd_create("output", 0);
    const double start_ns = monotonic_ns();
    for (int32_t i = 0; i < CALLS; i++) {
        (void)!write(file, "12345\n", 6);
    }
    return (monotonic_ns() - start_ns) / CALLS;
}

int main(void) {
    g_autoptr(GArray) nothing = ARRAY_OF(Text);
    const int rules = confinement_rules(nothing, "/nonexistent");
    double(*times)[ROUNDS] =
        mmap(NULL, SETTING_COUNT * sizeof *times, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    pin_to_cpu(current_cpu());
    for (int32_t turn = 0; turn < ROUNDS * SETTING_COUNT; turn++) {
        const Setting setting = (Setting)(turn % SETTING_COUNT);
        if (fork() == 0) {
            const bool entered = enter(setting, rules);
            times[setting][turn / SETTING_COUNT] = ns_for_a_call();
            _exit(!entered);
        }
        int wait_status = 1;
        wait(&wait_status);
        if (wait_status != 0) {
            (void)fputs("this kernel cannot confine a process\n", stderr);
            return 2;
        }
    }
    for (Setting setting = UNCONFINED; setting < SETTING_COUNT; setting++) {
        qsort(times[setting], ROUNDS, sizeof(double), compare_doubles);
        const double median = times[setting][ROUNDS / 2];
        printf("%-22s %6.1f ns a call (%+.1f)\n", NAMES[setting], median,
               median - times[UNCONFINED][ROUNDS / 2]);
    }
    return 0;
}
