/* The rolling table with exact counts: O(N) numbers of O(N) bits. It uses GMP's low-level functions, which
 * leave allocation to the caller, so that the digits live in the arena like every solver's memory. */
#include "solvers/solver.h"

#include <gmp.h>

_Static_assert(GMP_NUMB_BITS == 64, "count() takes the lowest limb as the count modulo 2^64");

typedef struct {
    mp_limb_t *limbs;
    mp_size_t size; /* 0 for zero */
} Number;

static const Number ZERO = {NULL, 0};

/* Counts stay below the Delannoy numbers, which allow every turn and grow by less than 2^3 per step of N. */
static Number number_new(Arena *arena, int32_t n) {
    const size_t limbs = (size_t)n * 3 / GMP_NUMB_BITS + 2;
    return (Number){arena_alloc(arena, limbs * sizeof(mp_limb_t)), 0};
}

/* `sum` may be one of the terms. */
static void add(Number *sum, Number a, Number b) {
    const Number longer = a.size >= b.size ? a : b;
    const Number shorter = a.size >= b.size ? b : a;
    sum->size = longer.size;
    if (shorter.size > 0) {
        const mp_limb_t carry = mpn_add(sum->limbs, longer.limbs, longer.size, shorter.limbs, shorter.size);
        sum->limbs[sum->size] = carry;
        sum->size += (mp_size_t)carry;
    } else if (longer.size > 0 && sum->limbs != longer.limbs) {
        mpn_copyi(sum->limbs, longer.limbs, longer.size);
    }
}

static Number paths(const Board *board, Arena *arena) {
    const int32_t n = board->n;
    Number *downward = arena_alloc(arena, (size_t)n * sizeof *downward);
    Number *all = arena_alloc(arena, (size_t)n * sizeof *all);
    Number rightward = number_new(arena, n);
    Number above_left = number_new(arena, n);

    bool reached = true;
    for (int32_t c = 1; c < n; c++) {
        reached = reached && !is_wall(board, 0, c);
        downward[c] = number_new(arena, n);
        all[c] = number_new(arena, n);
        all[c].limbs[0] = 1;
        all[c].size = reached;
    }
    for (int32_t r = 1; r < n; r++) {
        rightward.size = above_left.size = 0;
        for (int32_t c = 1; c < n; c++) {
            Number here = above_left; /* its digits are free again once this cell has used them */
            if (is_wall(board, r, c)) {
                rightward.size = downward[c].size = here.size = 0;
            } else {
                const Number diagonal =
                    is_wall(board, r - 1, c) || is_wall(board, r, c - 1) ? ZERO : above_left;
                add(&downward[c], downward[c], diagonal);
                Number next_rightward = here;
                add(&next_rightward, rightward, diagonal);
                here = rightward;
                add(&here, rightward, downward[c]);
                rightward = next_rightward;
            }
            above_left = all[c];
            all[c] = here;
        }
    }
    return all[n - 1];
}

static uint64_t count(const Board *board, Arena *arena) {
    const Number total = paths(board, arena);
    return total.size > 0 ? total.limbs[0] : 0;
}

static const char *count_exactly(const Board *board, Arena *arena) {
    const Number total = paths(board, arena);
    mpz_t view;
    mpz_roinit_n(view, total.limbs, total.size);
    return mpz_get_str(arena_alloc(arena, mpz_sizeinbase(view, 10) + 2), 10, view);
}

const Solver dp_exact_solver = {.name = "dp-exact",
                                .summary = "the rolling table with exact counts, on GMP",
                                .kind = KIND_TABLE,
                                .count = count,
                                .count_exactly = count_exactly};
