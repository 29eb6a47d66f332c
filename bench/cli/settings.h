/* The options of `run`, checked and turned into a Run. */
#pragma once

#include "bench/cli/options.h"
#include "bench/store/run.h"

/* Fills in the settings, the solutions and the studies of a run of 17070. */
bool settings_from_options(const Arguments *arguments, Run *run, GError **error);
/* Gives `settings` its defaults, and reads the options that every problem has. */
bool settings_read_common(const Arguments *arguments, Settings *settings, GError **error);
/* Without --baseline, the baseline is `usual` if the run has a solution of that name. `usual` may be null. */
bool settings_choose_baseline(const Arguments *arguments, const char *usual, Run *run, GError **error);

/* Reads the --board-file boards into `inputs` (of Input), and adds their studies to the run. */
bool settings_add_board_files(const Arguments *arguments, Run *run, GArray *inputs, GError **error);

/* Reads a board file, and mentions on standard error what it skipped. The caller frees the boards. */
GArray *read_boards_with_notices(const char *path, GError **error);
