/* What the unit tests share. */
#pragma once

#include "bench/base/random.h"
#include "bench/base/text.h"
#include "bench/store/cause.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state G_GNUC_UNUSED)

static inline void assert_contains(const char *text, const char *part) {
    if (!text || !strstr(text, part)) {
        fail_msg("expected \"%s\" in \"%s\"", part, text ? text : "(null)");
    }
}

static inline void assert_near(double value, double expected, double tolerance) {
    if (!(fabs(value - expected) <= tolerance)) {
        fail_msg("%.10g is not within %g of %.10g", value, tolerance, expected);
    }
}

/* A number between 0 and 1, and never either of them. */
static inline double uniform(Random *random) {
    return ((double)(random_next(random) >> 11) + 0.5) / 0x1p53;
}

/* A standard normal number, by the Box-Muller transform. */
static inline double normal(Random *random) {
    const double radius = sqrt(-2 * log(uniform(random)));
    return radius * cos(2 * M_PI * uniform(random));
}

static inline Text note_of(Cause cause) {
    return cause_note(&cause);
}
