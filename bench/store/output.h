/* Every file that a user gets is written here, by one rule: a run's raw files are never replaced, and nor is
 * anything else that is not ours and unchanged. Links and devices are written through. */
#pragma once

#include "bench/base/text.h"

typedef enum {
    /* A file in a folder that we fill. If the user has edited it, a copy is kept beside it. */
    OUTPUT_IN_FOLDER,
    /* A file at a path that the user chose, such as a caption. Anything else that is there is an error. */
    OUTPUT_NAMED,
    /* The figure that --out names, which replaces anything but a raw file. */
    OUTPUT_FIGURE,
} OutputKind;

typedef struct {
    OutputKind kind;
    const char *folder; /* Only OUTPUT_IN_FOLDER has one, and `path` then counts from it. */
    const char *path;
} Output;

bool output_write(Output output, const GString *contents, GError **error);
/* Removes a file that is out of date, if it is there, by the same rule. */
bool output_remove(Output output, GError **error);

/* Whether the file is there, and is just as we once wrote it. */
bool output_is_unchanged(Output output);
