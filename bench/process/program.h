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

/* Builds the contestant's file or command under `workshop`, and records its hash, language, flags and
 * toolchain in it. A source with no dialect gets the first that builds. Clear `program`, also after an error.
 */
bool program_prepare(Contestant *contestant, const char *workshop, Program *program, GError **error);
void program_clear(Program *program);

/* Of a command's text and its hashed_files. */
Text command_sha256(const Contestant *contestant);
/* The first line that a command of plain words prints, or null if it fails. */
Text version_of(const char *command);
