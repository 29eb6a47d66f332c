/* Builds a source file the way that the judge does. */
#pragma once

#include "bench/process/toolchain.h"

typedef struct {
    const GString *source;
    const char *file; /* The name that the user gave it. */
    const Language *language;
    const char *folder;
    bool
        is_trusted; /* The compiler is not confined, so it can follow links to the files beside the source. */
    bool is_probed; /* It is built unoptimised, with the probes of probes.h. */
} Compilation;

typedef struct {
    Text source;     /* The name of the copy that was built. */
    Text main_class; /* Null unless the language has one. */
    Toolchain *toolchain;
    Text folder;
    bool stopped; /* The compiler exceeded a limit. */
} Compiled;

/* Copies the source into the folder and builds it there. The message of an ERROR_COMPILATION is one line of
 * ours, and then the compiler's own. Where the rest is ours too, it is English, and any translation follows
 * the colon of the first line. If a trivial program does not build either, it is an ERROR_MACHINE. */
bool compile_source(const Compilation *build, Compiled *compiled, GError **error);
/* Builds the language's trivial program. */
bool compile_trivial(const Language *language, const char *folder, Compiled *compiled, GError **error);

/* Of Text, with a null after the last: one of a language's commands, with the path of its tool and with
 * FOLDER, SOURCE and CLASS filled in. */
GArray *command_words(const char *command, const Compiled *compiled);

/* Wherever a message has the name of our copy before a line number, this puts the user's own name for it. */
void rename_source_in(GString *message, const char *copy, const char *own_name);
