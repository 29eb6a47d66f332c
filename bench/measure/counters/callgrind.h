/* How Valgrind's Callgrind is started, so that its counts repeat anywhere (docs/method.md).
 * A vector instruction counts as one, so a cost that lies in copies of a few dozen bytes shows late. numpy
 * picks its code by the CPU, so its counts differ between machines. */
#pragma once

#include "bench/process/process.h"

/* Valgrind needs this much memory beyond the program's own. */
#define VALGRIND_MEMORY_BYTES (512 * MIB)

enum { SIMULATED_CACHE_BYTES = 1 << 20 };

/* Null if Valgrind is not installed, or was not when pipebench was built. */
Text valgrind_version(void);

/* Of Text: Valgrind and its options, to which the caller adds its own and then the program. With `simulates`,
 * it also counts the misses of caches and of a branch predictor, which takes about three times as long. */
GArray *callgrind_command(bool simulates);
/* Of Text, and ending with a null: all of the environment. The caller may add to it. */
GArray *callgrind_environment(void);

/* Why a counting process ended badly, in one line. */
Cause counter_complaint(const ProcessEnd *end);
