/* Finds out what a program died of, and at which line of the user's source. */
#pragma once

#include "bench/process/program.h"

/* The exception or failed assertion that the text of standard error names, in one line, or null. */
Text exception_in(const GString *errors);

/* Puts the name of the user's file in place of the path of our copy, wherever `errors` has it, and hides
 * other absolute paths. */
void restore_file_name(const Program *program, GString *errors);
/* The innermost line of the user's file in a stack trace whose names were restored, or 0. */
int32_t line_in_trace(const Program *program, const char *errors);

/* A signal leaves no stack trace, so this runs the program again under Valgrind, which prints one. `line` is
 * 0 if the program is not a native one, Valgrind is not installed, or the crash does not repeat. */
bool find_line_of_signal(const Program *program, const GString *input, int signal, int32_t *line,
                         GError **error);
