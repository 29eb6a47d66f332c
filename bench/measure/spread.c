#include "bench/measure/spread.h"

#include "bench/base/random.h"

GArray *spread_rounds(Text board, int32_t n, int32_t count, int32_t total) {
    /* Steps of the golden ratio round a circle leave no large gap at any count. */
    static const uint32_t GOLDEN_STEP = 0x9E3779B9;
    Random random = random_branch((Random){g_str_hash(board)}, (uint64_t)n);
    GArray *rounds = ARRAY_OF(int32_t);
    for (uint32_t place = (uint32_t)random_next(&random); (int32_t)rounds->len < MIN(count, total);
         place += GOLDEN_STEP) {
        const int32_t round = 1 + (int32_t)(((uint64_t)place * (uint64_t)total) >> 32);
        if (!has_int32(rounds, round)) {
            PUSH(int32_t, rounds, round);
        }
    }
    g_array_sort(rounds, compare_int32);
    return rounds;
}
