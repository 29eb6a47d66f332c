#include "bench/model/stats/rank_test.h"

#include <math.h>

/* Up to this many values, a double counts their orderings exactly. Beyond it, the normal curve is close. */
enum { EXACT_MAX_VALUES = 50 };

/* The chance that a random ordering of m and n values has at most that many inversions. The orderings with u
 * inversions are the coefficient of q^u in the product over i = 1..m of (1 - q^(n+i)) / (1 - q^i). */
static double exact_tail(guint m, guint n, guint inversions) {
    g_autofree double *orderings = g_new0(double, inversions + 1);
    orderings[0] = 1;
    for (guint i = 1; i <= m; i++) {
        /* The first loop multiplies by (1 - q^(n+i)), and the second divides by (1 - q^i). */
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
    /* This divides by the number of all orderings, which is m + n choose m. */
    for (guint i = 1; i <= m; i++) {
        tail *= (double)i / (n + i);
    }
    return tail;
}

/* An inversion is a pair in which the value from `one` is the larger. A tie counts as half of one. */
static double inversions_between(const GArray *one, const GArray *other) {
    double inversions = 0;
    FOR_EACH (const double, a, one) {
        FOR_EACH (const double, b, other) {
            if (*a > *b) {
                inversions += 1;
            } else if (*a == *b) {
                inversions += 0.5;
            }
        }
    }
    return inversions;
}

double rank_test_p(const GArray *one, const GArray *other) {
    const double pairs = (double)one->len * other->len;
    const double inversions = inversions_between(one, other);
    const double nearer_tail = ceil(fmin(inversions, pairs - inversions));
    if (one->len + other->len <= EXACT_MAX_VALUES) {
        return fmin(2 * exact_tail(one->len, other->len, (guint)nearer_tail), 1);
    }
    const double deviation = sqrt(pairs * (one->len + other->len + 1) / 12);
    return fmin(erfc((pairs / 2 - nearer_tail - 0.5) / deviation / M_SQRT2), 1);
}
