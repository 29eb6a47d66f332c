/* Says in the reader's language what went wrong in a check. */
#pragma once

#include "bench/store/run.h"

/* "expected 13, printed '12'", "mine.py, line 5: IndexError: list index out of range", "over the time limit
 * of 1 s". It is a phrase without a full stop, and is empty if the verdict's own name says it all. */
Text check_words(const Run *run, const Check *check);

/* The block of the templates that names a cause in a few words, or null for CAUSE_NONE. */
const char *cause_code(Cause cause);
