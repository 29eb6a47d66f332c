/* Makes a user's source file, executable or command ready to run. */
#pragma once

#include "bench/store/run.h"

typedef struct {
    GArray *words;  /* of Text: the command that runs it */
    Text directory; /* where it runs */
} Program;

/* Builds the contestant's file or command under `workshop`, and records its hash, language, flags and
 * toolchain in it. The caller frees program->words, also after an error. */
bool program_prepare(Contestant *contestant, const char *workshop, Program *program, GError **error);
