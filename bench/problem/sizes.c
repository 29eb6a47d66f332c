#include "bench/problem/sizes.h"

#include "bench/base/units.h"

#include <math.h>

/* Below this share of the largest size most programs only start up, so the powers of ten are enough there. */
#define DENSE_SHARE 0.001

int32_t size_named(const NamedSizes *names, const char *name) {
    for (size_t i = 0; i < names->count; i++) {
        if (g_ascii_strcasecmp(names->of[i].name, name) == 0) {
            return (int32_t)i;
        }
    }
    return -1;
}

size_t main_size(const NamedSizes *names) {
    const int32_t named_n = size_named(names, "N");
    return named_n < 0 ? 0 : (size_t)named_n;
}

Text size_called_n(const NamedSizes *names) {
    return has_several_sizes(names) && size_named(names, "N") < 0 ? names->of[0].name : NULL;
}

Sizes sizes_in_proportion(const NamedSizes *names, int64_t n) {
    Sizes sizes = {.count = MAX(names->count, 1)};
    const size_t main = main_size(names);
    for (size_t i = 0; i < names->count; i++) {
        const NamedSize *size = &names->of[i];
        const long double share = (long double)MIN(n, names->of[main].max) / names->of[main].max;
        sizes.of[i] = MAX(llroundl(share * size->max), size->min);
    }
    sizes.of[main] = n;
    return sizes;
}

Text sizes_text(const NamedSizes *names, const Sizes *sizes) {
    g_autoptr(GArray) parts = ARRAY_OF(Text);
    for (size_t i = 0; i < sizes->count; i++) {
        const Text name = i < names->count ? names->of[i].name : "N";
        PUSH(Text, parts, text_format("%s=%s", name, format_count((uint64_t)sizes->of[i])));
    }
    return text_join(parts, " ");
}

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
