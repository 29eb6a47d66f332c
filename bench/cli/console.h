/* Results to standard output; progress and diagnostics to standard error. */
#pragma once

#include "bench/base/text.h"

/* Both free the text. */
void print_result(GString *text);
void print_diagnostics(GString *text);
/* One line, after "pipebench: ". */
void print_notice(const char *message);

/* A bar with the time remaining on a terminal, and a line per tenth elsewhere. */
void show_progress(const char *stage, double share_done);
void show_progress_on_terminal(const char *stage, double share_done);
void end_progress(void);
