/* Finds what holds a program's memory. It runs the inputs that were counted once more, at full speed, with
 * the library of guests/ preloaded. */
#pragma once

#include "bench/measure/counters/groups.h"
#include "bench/problem/languages.h"
#include "bench/process/program.h"

typedef struct {
    const Problem *problem;
    int64_t seed;
    const Program *program;
    Counter counter;
    int64_t memory_limit_bytes;
} MemoryReplay;

/* Fills the `memory` of each profile in `results`, which is of FamilyCounts. It stays empty for a program on
 * the JVM. False only if pipebench or the problem failed, or was interrupted. */
bool replay_for_memory(const MemoryReplay *replay, GArray *results, GError **error);
