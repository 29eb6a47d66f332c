/* An absolute path tells a reader the user's name and how their disk is arranged, so none is published. */
#pragma once

#include "bench/base/text.h"

/* "/home/kim/study/a.c" becomes "./a.c" in the current folder /home/kim/study, and ".../a.c" anywhere else.
 * The text may be a path, a command or a program's errors. The system's paths, such as /dev/null, stay. */
void hide_paths_in(GString *text);
/* The same for a short text, which may be null. */
Text with_paths_hidden(const char *text);
