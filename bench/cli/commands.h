/* The commands. Each lives in the file of its name, with its options and examples. */
#pragma once

#include "bench/cli/options.h"

extern const Command RUN_COMMAND, RESUME_COMMAND, REPORT_COMMAND, COMPARE_COMMAND;
extern const Command JUDGE_COMMAND, EXPLAIN_COMMAND, FIGURE_COMMAND, COMBINE_COMMAND;
extern const Command SOLVE_COMMAND, GENERATE_COMMAND, LIST_COMMAND;

/* Ends with null. */
extern const Command *const COMMANDS[];

/* Null for the help of the whole program. */
void print_help(const Command *command);
void print_man_page(void);

/* Standard input to standard output, with no limits and no messages: a built-in solver as a judge sees it. */
bool solve_as_judged(const char *solver, GError **error);
