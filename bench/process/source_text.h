/* A source as its compiler gets it. */
#pragma once

#include "bench/problem/languages.h"

/* Makes the source UTF-8. Other bytes may stand in its comments. Anywhere else they make it false, since a
 * program whose strings were garbled would be called wrong. `line` then has the first of them, or 0. */
bool source_to_utf8(GString *source, const Language *language, int32_t *line);
