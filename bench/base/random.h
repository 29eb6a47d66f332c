/* SplitMix64 (Steele, Lea and Flood, 2014). Integer arithmetic only, so a seed means the same everywhere.
 * Stored runs depend on every constant here: none may change. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t mixed = random->state += UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94D049BB133111EB);
    return mixed ^ (mixed >> 31);
}

/* Derives an independent stream for each key. The caller's copy of `parent` does not advance. */
static inline Random random_branch(Random parent, uint64_t key) {
    Random keyed = {.state = random_next(&parent) ^ key};
    return (Random){.state = random_next(&keyed)};
}

/* Scales the upper 32 bits of a random number to the range from 0 to bound - 1. */
static inline uint32_t random_below(Random *random, uint32_t bound) {
    return (uint32_t)(((random_next(random) >> 32) * bound) >> 32);
}

static inline void random_shuffle(Random *random, const void **items, size_t count) {
    for (size_t left = count; left > 1; left--) {
        const uint32_t picked = random_below(random, (uint32_t)left);
        const void *item = items[picked];
        items[picked] = items[left - 1];
        items[left - 1] = item;
    }
}
