/* Reads a dump of Callgrind, as callgrind.h's options have it written. */
#pragma once

#include "bench/measure/counters/tally.h"

/* Adds the first dump in `text` to the tally, and gives the text after it. If the dump is not finished, it
 * adds nothing and gives null. `trigger`, unless null, receives what caused the dump. */
const char *dump_read(const char *text, Tally *tally, Text *trigger);
