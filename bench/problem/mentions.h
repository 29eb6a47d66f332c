/* Finds the files that a command or a program of a problem names. */
#pragma once

#include "bench/base/text.h"

/* Of Text: what may be paths in a command or a script. */
GArray *mentions_in_command(const char *command);
/* The same for a file. In a source, a word such as `class` is no path, so only strings and imports count. */
GArray *mentions_in_file(const char *name, const GString *contents);
