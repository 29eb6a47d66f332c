/* Builds a source file the way that the judge does. */
#pragma once

#include "bench/problem/languages.h"

typedef struct {
    Text source;     /* The name of the copy that was built. */
    Text main_class; /* Null unless the language has one. */
    Text toolchain;  /* The version of the compiler or interpreter. */
    Text folder;
    bool stopped; /* The compiler exceeded a limit. */
} Compiled;

/* Copies `source` into `folder` and builds it there. `file` is the name that the user gave it. The message of
 * an ERROR_COMPILATION is one line of ours, and then the compiler's own. */
bool compile_source(const GString *source, const char *file, const Language *language, const char *folder,
                    Compiled *compiled, GError **error);

/* Of Text, with a null after the last: one of a language's commands, with FOLDER, SOURCE and CLASS filled in.
 */
GArray *command_words(const char *command, const Compiled *compiled);

/* Wherever a message has the name of our copy before a line number, this puts the user's own name for it. */
void rename_source_in(GString *message, const char *copy, const char *own_name);
