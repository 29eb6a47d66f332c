#include "bench/measure/spread.h"

#include "bench/base/random.h"

GArray *spread_rounds(Text family, int64_t n, int32_t count, int32_t total) {
    /* The rounds lie on a circle of 2^32 places. Going round it in steps of the golden ratio leaves no large
     * gap, however many steps are taken. */
    static const uint32_t GOLDEN_STEP = 0x9E3779B9;
    Random random = random_branch((Random){.state = g_str_hash(family)}, (uint64_t)n);
    GArray *rounds = ARRAY_OF(int32_t);
    uint32_t place = (uint32_t)random_next(&random);
    while ((int32_t)rounds->len < MIN(count, total)) {
        const int32_t round = 1 + (int32_t)(((uint64_t)place * (uint64_t)total) >> 32);
        if (!has_int32(rounds, round)) {
            PUSH(int32_t, rounds, round);
        }
        place += GOLDEN_STEP;
    }
    g_array_sort(rounds, compare_int32);
    return rounds;
}
