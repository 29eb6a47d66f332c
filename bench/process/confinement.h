/* Keeps a submission, its compiler and its counter away from all that is not theirs. Landlock decides which
 * files they may open and whom they may signal, and call_filter.h closes what Landlock leaves open. */
#pragma once

#include "bench/base/text.h"

/* The zero value is for a process that the user trusts, such as a generator or gnuplot. */
typedef struct {
    const GArray *readable; /* Of Text: the files and folders that it may read, beside the system's. */
    /* The one folder that it may write to. If this is null, it runs in a new empty folder, which is made in
     * its `directory` and removed afterwards. */
    const char *folder;
} Confinement;

/* For --unconfined. Call it before any thread starts. A process still gets its folder, of a bounded size. */
void confinement_turn_off(void);
/* False if it was turned off, or the kernel has no Landlock. */
bool confinement_is_on(void);
/* Fails if the kernel cannot confine and the user has not accepted that. */
bool confinement_require(GError **error);

/* Adds a program's file to `readable`, and the libraries and headers that are installed along with it. */
void add_installation(GArray *readable, const char *program);

/* A descriptor of Landlock's rules, or -1 with errno set. Making them takes several times as long as entering
 * them, so it is done outside the measured process. */
int confinement_rules(const GArray *readable, const char *folder);
/* For a new child that will start the confined process: gives up root's rights, the descriptors that the
 * user's shell left open, and the calls of the filter. */
bool give_up_privileges(void);
/* For a descendant of that child. It is one system call. */
bool enter_rules(int rules);
