/* dp-rolling on four 64-bit AVX2 lanes.
 *
 * The board is cut into four vertical strips, one per lane, and each lane runs one row behind its left
 * neighbour. So lanes exchange values once per row, not once per cell, and the board needs no skewed copy:
 * a lane loads its next eight walls as one word, and a byte shuffle widens one of them to a mask. */
#include "solvers/solver.h"

#include <stdlib.h>
#include <string.h>

#if defined(__x86_64__)
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))

enum { LANES = 4, BLOCK_CELLS = 8, OVERHANG = LANES * BLOCK_CELLS };

/* What eight columns of every strip pass to the row below. */
typedef struct {
    __m256i downward[BLOCK_CELLS];
    __m256i all[BLOCK_CELLS];
    __m256i walls;
} Block;

/* What a cell passes to its right neighbour. */
typedef struct {
    __m256i rightward;
    __m256i all_above;
    __m256i walls;
} Carry;

/* Strips may overhang the right edge. What they read there cannot flow back into the board, but for the
 * last rows it would lie outside the board's memory, so those rows are read from a padded copy. */
typedef struct {
    const Board *board;
    int32_t first_copied;
    const uint8_t *copy;
} Rows;

static Rows rows_new(const Board *board, Arena *arena) {
    const int32_t wanted = (OVERHANG + board->n - 1) / board->n;
    const int32_t copied = wanted < board->n ? wanted : board->n;
    const size_t bytes = (size_t)copied * (size_t)board->n;
    uint8_t *copy = arena_alloc(arena, bytes + OVERHANG);
    memcpy(copy, board_row(board, board->n - copied), bytes);
    memset(copy + bytes, 0, OVERHANG);
    return (Rows){board, board->n - copied, copy};
}

/* A lane that has not started holds zeros and one that has finished is ignored, so any row serves them. */
static inline const uint8_t *row_at(const Rows *rows, int32_t row) {
    if (row >= 0 && row < rows->first_copied) {
        return board_row(rows->board, row);
    }
    const bool inside = row >= 0 && row < rows->board->n;
    return rows->copy + (inside ? (ptrdiff_t)(row - rows->first_copied) * rows->board->n : 0);
}

AVX2 static inline __m256i in_every_lane(const uint8_t *walls) {
    int64_t word;
    memcpy(&word, walls, sizeof word);
    return _mm256_set1_epi64x(word);
}

AVX2 static inline __m256i load_walls(const uint8_t *const strips[LANES], ptrdiff_t at) {
    const __m256i low =
        _mm256_blend_epi32(in_every_lane(strips[0] + at), in_every_lane(strips[1] + at), 0x0C);
    const __m256i high =
        _mm256_blend_epi32(in_every_lane(strips[2] + at), in_every_lane(strips[3] + at), 0xC0);
    return _mm256_blend_epi32(low, high, 0xF0);
}

AVX2 static inline __m256i to_next_lane(__m256i lanes) {
    return _mm256_blend_epi32(_mm256_permute4x64_epi64(lanes, 0x90), _mm256_setzero_si256(), 0x03);
}

AVX2 static inline void advance_block(Block *block, __m256i walls, Carry *carry) {
    const __m256i left = _mm256_or_si256(_mm256_slli_epi64(walls, 8), _mm256_srli_epi64(carry->walls, 56));
    const __m256i swept = _mm256_or_si256(_mm256_or_si256(walls, block->walls), left);
    const __m256i free_bytes = _mm256_cmpeq_epi8(walls, _mm256_setzero_si256());
    const __m256i diagonal_bytes = _mm256_cmpeq_epi8(swept, _mm256_setzero_si256());
    block->walls = carry->walls = walls;

#pragma GCC unroll 8
    for (int64_t i = 0; i < BLOCK_CELLS; i++) {
        const int64_t even = i * 0x0101010101010101;
        const int64_t odd = (i + BLOCK_CELLS) * 0x0101010101010101;
        const __m256i widen = _mm256_setr_epi64x(even, odd, even, odd);
        const __m256i free_mask = _mm256_shuffle_epi8(free_bytes, widen);
        const __m256i diagonal =
            _mm256_and_si256(carry->all_above, _mm256_shuffle_epi8(diagonal_bytes, widen));
        const __m256i vertical = _mm256_and_si256(block->downward[i], free_mask);
        carry->rightward = _mm256_add_epi64(_mm256_and_si256(carry->rightward, free_mask), diagonal);
        carry->all_above = block->all[i];
        block->downward[i] = _mm256_add_epi64(vertical, diagonal);
        block->all[i] = _mm256_add_epi64(carry->rightward, vertical);
    }
}

AVX2 static uint64_t count_avx2(const Board *board, Arena *arena) {
    const int32_t last = board->n - 1;
    const int32_t block_count = last / OVERHANG + 1;
    const int32_t strip_width = block_count * BLOCK_CELLS;
    const int32_t goal_lane = last / strip_width;
    const Rows rows = rows_new(board, arena);
    Block *blocks = arena_alloc_zeroed(arena, (size_t)block_count * sizeof *blocks);

    /* One path enters the top row from the left. */
    Carry carry = {.rightward = _mm256_setr_epi64x(1, 0, 0, 0)};
    for (int32_t step = 0; step <= last + goal_lane; step++) {
        const uint8_t *strips[LANES];
#pragma GCC unroll 4
        for (int32_t lane = 0; lane < LANES; lane++) {
            strips[lane] = row_at(&rows, step - lane) + (ptrdiff_t)lane * strip_width;
        }
        for (ptrdiff_t b = 0; b < block_count; b++) {
            advance_block(&blocks[b], load_walls(strips, b * BLOCK_CELLS), &carry);
        }
        carry =
            (Carry){to_next_lane(carry.rightward), to_next_lane(carry.all_above), to_next_lane(carry.walls)};
        if (step == 0) {
            blocks[0].all[0] = _mm256_setzero_si256(); /* the front end never rests on (0, 0) */
        }
    }
    uint64_t goal[LANES];
    memcpy(goal, &blocks[last % strip_width / BLOCK_CELLS].all[last % BLOCK_CELLS], sizeof goal);
    return goal[goal_lane];
}
#endif

static uint64_t (*kernel)(const Board *board, Arena *arena);

/* PIPEBENCH_SIMD=portable forces the path that machines without AVX2 take. */
__attribute__((constructor)) static void choose_kernel(void) {
    kernel = dp_rolling_solver.count;
#if defined(__x86_64__)
    const char *forced = getenv("PIPEBENCH_SIMD");
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2") && !(forced && strcmp(forced, "portable") == 0)) {
        kernel = count_avx2;
    }
#endif
}

static uint64_t count(const Board *board, Arena *arena) {
    return kernel(board, arena);
}

static const char *variant(void) {
    return kernel == dp_rolling_solver.count ? "portable" : "avx2";
}

const Solver dp_simd_solver = {.name = "dp-simd",
                               .summary = "the rolling table on AVX2 vectors, where the CPU has them",
                               .kind = KIND_TABLE,
                               .count = count,
                               .variant = variant};
