/* Results to standard output; progress and diagnostics to standard error. */
#pragma once

#include "bench/base/text.h"

/* Both free the text. */
void print_result(GString *text);
void print_diagnostics(GString *text);
/* Whether a result was lost because its reader had left, as `head` does. */
bool output_is_closed(void);
/* Prints one line to standard error, after "pipebench: ". */
void print_notice(const char *message);

/* A terminal gets a bar with the time remaining. Anything else gets at most a line for each tenth. */
void show_progress(const char *stage, double share_done);
void show_progress_on_terminal(const char *stage, double share_done);
/* Erases the bar, so that other text can be printed. */
void end_progress(void);
