#include "bench/problem/sizes.h"

/* Below this share of the largest size most programs only start up, so the powers of ten are enough there. */
#define DENSE_SHARE 0.001

GArray *round_sizes(int32_t min_n, int32_t max_n) {
    static const int64_t STEPS[] = {1, 2, 5};
    GArray *sizes = PUSH(int32_t, ARRAY_OF(int32_t), min_n);
    for (int64_t power = 1; power < max_n; power *= 10) {
        FOR_EACH_OF (const int64_t, step, STEPS, G_N_ELEMENTS(STEPS)) {
            const int64_t n = *step * power;
            const bool is_wanted = *step == 1 || (double)n >= DENSE_SHARE * max_n;
            if (is_wanted && n > min_n && n < max_n) {
                PUSH(int32_t, sizes, (int32_t)n);
            }
        }
    }
    return PUSH(int32_t, sizes, max_n);
}
