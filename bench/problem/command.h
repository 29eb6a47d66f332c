/* A generator or a checker: a command line of a problem. If its first word is a source file, that is built
 * like a submission. The words go to it exactly as they were written, and never through a shell. */
#pragma once

#include "bench/problem/builder.h"
#include "bench/problem/problem_file.h"

/* No input and no output of a problem may be larger than this. */
#define PROBLEM_TEXT_MAX_BYTES (64 * MIB)
#define COMMAND_TIME_LIMIT_NS (20 * SECOND_NS)

typedef struct {
    Text place;
    Text directory;
    const Program *program; /* It is null unless the first word is a source file. */
    GStrv words;
    const GString *input; /* It is null for an empty one. */
    Text sha256;          /* This covers the words, and the files that they name. */
} ProblemCommand;

/* Clear `command` afterwards, also on an error. */
bool problem_command_prepare(Builder *builder, Setting line, ProblemCommand *command, GError **error);
void problem_command_clear(ProblemCommand *command);

/* `arguments` stand in place of the words after the first. The rest is as for tool_run. */
bool problem_command_run(const ProblemCommand *command, const char *const *arguments, ProcessEnd *end,
                         GError **error);
/* Call it before blaming a command for its failure. It is as check_machine. */
bool problem_command_check_machine(const ProblemCommand *command, GError **error);

/* The CPU time of the generators, checkers and references that this thread has run, one by one. */
double helpers_cpu_ns(void);
void add_helpers_cpu(double ns);

/* How a process ended, with the last line of its standard error, where an exception is named. */
Text describe_failure(const ProcessEnd *end);
/* The last line that is not blank, cut to fit a message. */
Text last_line_of(const GString *text);
