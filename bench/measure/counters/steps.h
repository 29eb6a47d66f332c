/* The steps of a program: how often its lines run and its functions are called, as written in the source. */
#pragma once

#include "bench/measure/counters/server.h"

/* Takes the rows of protocol.h's STEPS_FILE into the tally's steps and system calls. It skips any other line,
 * since the program can write to that file too. */
void tally_read_steps(Tally *tally, const char *rows);

/* The same for the file that the server's last run wrote, if there is one. */
void tally_take_steps(Tally *tally, const Server *server);

/* Sets the profile's `line_runs` and `recursion`, and its `recursive_line` if the steps name one. `tallies`
 * are those of its sizes. */
void profile_add_steps(Profile *profile, const GArray *tallies);
