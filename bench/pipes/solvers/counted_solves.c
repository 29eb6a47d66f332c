/* Callgrind sees the few instructions of count_solves around each solve, so a change there changes every
 * count. */
#include "bench/pipes/solvers/counted_solves.h"

#include "bench/measure/counters/callgrind.h"
#include "solvers/solver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef HAVE_CALLGRIND_H
#include <valgrind/callgrind.h>

static G_NORETURN void leave(Status status) {
    (void)fputs(STATUS_NAMES[status], stdout);
    exit(0);
}

static void leave_exhausted(void) {
    leave(STATUS_MEMORY);
}

/* An address decides its place in the simulated cache, so nothing may lie where the environment pushed it. */
static size_t to_cache_start(const void *address) {
    return -(uintptr_t)address % SIMULATED_CACHE_BYTES;
}

static G_GNUC_NO_INLINE void count_solves(const Solver *solver, const uint8_t *at, const uint8_t *end,
                                          Arena arena) {
    CALLGRIND_START_INSTRUMENTATION;
    while (at < end) {
        CountedBoard head;
        memcpy(&head, at, sizeof head);
        const Board board = {.n = (int32_t)head.n, .walls = at + sizeof head};
        uint64_t answer = 0;
        arena.peak_bytes = 0;
        /* The second solve is warm, as a timed one is. Memory that floods the cache gains nothing by that. */
        for (int32_t solve = 0; solve < 2 && arena.peak_bytes <= SIMULATED_CACHE_BYTES; solve++) {
            arena_reset(&arena);
            CALLGRIND_ZERO_STATS;
            answer = solver->count(&board, &arena);
        }
        if (answer != head.wrapped_paths) {
            leave(STATUS_WRONG);
        }
        CALLGRIND_DUMP_STATS;
        at = board.walls + board_cells(&board);
    }
    CALLGRIND_STOP_INSTRUMENTATION;
}

bool counted_main(const char *solver, const char *memory_limit, GError **error) {
    enum { INPUT_BYTES = 4 * SIMULATED_CACHE_BYTES };
    const size_t limit = (size_t)g_ascii_strtoull(memory_limit, NULL, 10);
    Arena space;
    if (!solver_named(solver) ||
        !arena_open(&space, limit + INPUT_BYTES + SIMULATED_CACHE_BYTES, leave_exhausted)) {
        return FAIL(error, "cannot count %s in %s bytes", text_quoted(solver), memory_limit);
    }
    uint8_t *input = space.base + to_cache_start(space.base);
    const size_t length = fread(input, 1, INPUT_BYTES, stdin);
    volatile char *padding = g_alloca(SIMULATED_CACHE_BYTES - to_cache_start(__builtin_frame_address(0)));
    padding[0] = 0;
    count_solves(solver_named(solver), input, input + length,
                 (Arena){input + INPUT_BYTES, limit, .on_exhausted = leave_exhausted});
    return true;
}
#else
bool counted_main(const char *solver G_GNUC_UNUSED, const char *memory_limit G_GNUC_UNUSED, GError **error) {
    return FAIL(error, "this pipebench was built without Valgrind's headers");
}
#endif
