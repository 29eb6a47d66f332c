/* A generator or a checker: a command line of a problem. If its first word is a source file, that is built
 * like a submission. The words go to it exactly as they were written, and never through a shell. */
#pragma once

#include "bench/problem/problem_file.h"
#include "bench/process/program.h"

/* No input and no output of a problem may be larger than this. */
#define PROBLEM_TEXT_MAX_BYTES (64 * MIB)
#define COMMAND_TIME_LIMIT_NS (20 * SECOND_NS)

/* Where the programs of one problem come from, and where they are built. */
typedef struct {
    Text problem_folder;
    bool keeps_files;  /* A run copies the problem's folder, so no file may lie outside it. */
    Text build_folder; /* This is a temporary folder. */
    GHashTable *built; /* From a file to its Program, since several families often share one generator. */
} Builder;

bool builder_open(const char *problem_folder, bool keeps_files, Builder *builder, GError **error);
void builder_close(Builder *builder);
/* A tool may use the headers and modules beside it. A solution is built alone, as a judge would build it. */
typedef enum { ROLE_TOOL, ROLE_SOLUTION } SourceRole;

/* Builds a file whose path counts from the problem's folder. The builder owns the result; null is an error.
 */
const Program *builder_build(Builder *builder, const char *file, SourceRole role, GError **error);
/* Refuses a file that a run could not keep. */
bool builder_check_inside(const Builder *builder, const char *file, GError **error);

typedef struct {
    Text place;
    Text directory;
    const Program *program; /* It is null unless the first word is a source file. */
    GStrv words;
    Text sha256; /* This covers the words, and the files that they name. */
} ProblemCommand;

/* Clear `command` afterwards, also on an error. */
bool problem_command_prepare(Builder *builder, Setting line, ProblemCommand *command, GError **error);
void problem_command_clear(ProblemCommand *command);

/* `arguments` stand in place of the words after the first. The rest is as for tool_run. */
bool problem_command_run(const ProblemCommand *command, const char *const *arguments, ProcessEnd *end,
                         GError **error);

/* How a process ended, with the last line of its standard error, where an exception is named. */
Text describe_failure(const ProcessEnd *end);
/* The last line that is not blank, cut to fit a message. */
Text last_line_of(const GString *text);
