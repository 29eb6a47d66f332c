/* Finds what a ready-made executable needs to read, so that it can be confined as a source is. */
#pragma once

#include "bench/base/text.h"

/* Adds the libraries of a native executable, or the interpreter of a script, to `readable`. The one word of
 * `words` is the file, which has these contents, and a script may get its interpreter put before that.
 * Folders for scratch are made in `directory`. */
bool allow_needs_of_executable(GArray *words, const GString *contents, const char *directory,
                               GArray *readable, GError **error);
