#include "bench/stats/rank_test.h"

#include <math.h>

/* Up to here the counts of orderings are exact in a double; beyond, the normal curve is close. */
enum { EXACT_MAX_VALUES = 50 };

/* The coefficient of q^u in the product over i = 1..m of (1 - q^(n+i)) / (1 - q^i) counts the orderings
 * with u inversions. */
static double exact_tail(guint m, guint n, guint inversions) {
    g_autofree double *orderings = g_new0(double, inversions + 1);
    orderings[0] = 1;
    for (guint i = 1; i <= m; i++) {
        for (guint u = inversions; u >= n + i; u--) {
            orderings[u] -= orderings[u - n - i];
        }
        for (guint u = i; u <= inversions; u++) {
            orderings[u] += orderings[u - i];
        }
    }
    double tail = 0;
    for (guint u = 0; u <= inversions; u++) {
        tail += orderings[u];
    }
    for (guint i = 1; i <= m; i++) {
        tail *= (double)i / (n + i);
    }
    return tail;
}

double rank_test_p(const GArray *one, const GArray *other) {
    double inversions = 0;
    FOR_EACH (const double, a, one) {
        FOR_EACH (const double, b, other) {
            inversions += *a > *b ? 1 : *a == *b ? 0.5 : 0;
        }
    }
    const double pairs = (double)one->len * other->len;
    inversions = ceil(fmin(inversions, pairs - inversions));
    if (one->len + other->len <= EXACT_MAX_VALUES) {
        return fmin(2 * exact_tail(one->len, other->len, (guint)inversions), 1);
    }
    const double deviation = sqrt(pairs * (one->len + other->len + 1) / 12);
    return fmin(erfc((pairs / 2 - inversions - 0.5) / deviation / M_SQRT2), 1);
}
