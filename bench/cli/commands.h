/* The commands. Each lives in the file of its name, with its options and examples. */
#pragma once

#include "bench/cli/options.h"

extern const Command RUN_COMMAND, RESUME_COMMAND, REPORT_COMMAND, COMPARE_COMMAND;
extern const Command JUDGE_COMMAND, EXPLAIN_COMMAND, FIGURE_COMMAND, COMBINE_COMMAND, GENERATE_COMMAND;

/* It is one of those above or one that a problem brings, or null. */
const Command *command_named(const char *name);

/* Null for the help of the whole program. */
void print_help(const Command *command);
void print_man_page(void);
