/* Makes a native program count its own steps. An optimiser inlines calls, turns them into jumps, and unrolls
 * and vectorises loops, so no count of the real program is the one that a reader gets from the source. The
 * probes go into the x86-64 assembly of an unoptimised build.
 *
 * The counts of gcov will not do: it counts a line again whenever a statement comes back to it, so one that
 * spans two lines runs twice. */
#pragma once

#include "bench/base/text.h"

/* At its exit, the program writes this to standard error, and then the rows of counters/protocol.h's
 * STEPS_FILE. */
#define PROBES_HEADING "pipebench steps"

/* Blanks the pragmas that turn the optimiser on. It is false if the source asks for that in another way too.
 */
bool remove_optimising_pragmas(GString *source);

/* The probes take no lock, so threads that run at once would lose counts. */
bool starts_threads(const char *assembly);

/* `source_name` is the file whose lines and functions are counted. `only_statements` is as a
 * language's `marks_statements`. */
GString *assembly_with_probes(const char *assembly, const char *source_name, bool only_statements);
