/* Makes a user's source file, executable or command ready to run. */
#pragma once

#include "bench/problem/languages.h"
#include "bench/store/run.h"

typedef struct {
    GArray *words;         /* of Text: the command that runs it */
    Text directory;        /* where it runs */
    GArray *counted_words; /* null if it cannot be counted */
    Text counted_directory;
} Program;

/* Builds the solution's file or command under `build_folder`, and records its hash, language, flags and
 * toolchain in it. A source with no dialect gets the first that builds. Clear `program`, also after an error.
 */
bool program_prepare(Solution *solution, const char *build_folder, Program *program, GError **error);
void program_clear(Program *program);

/* Of a command's text and its hashed_files. */
Text command_sha256(const Solution *solution);
/* The first line that a command of plain words prints, or null if it fails. */
Text version_of(const char *command);
