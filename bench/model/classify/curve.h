/* How often something ran at each size, and what the rules say of it. */
#pragma once

#include "bench/model/classify/complexity.h"

typedef struct {
    const ProfileSize *sizes; /* They are in ascending order. */
    size_t count;
    double counts[PROFILE_MAX_SIZES];
} Curve;

typedef struct {
    Complexity complexity; /* Only the class itself is set. It is unknown if no rule explains the curve. */
    bool exact;            /* The counts are a polynomial in N, without any error. */
    double miss;           /* The relative error of a fitted power. It is 0 for any other class. */
} CurveClass;

/* The place of the largest size. */
static inline size_t curve_top(const Curve *curve) {
    return curve->count - 1;
}

static inline double curve_n(const Curve *curve, size_t size) {
    return (double)curve->sizes[size].n;
}

/* What the count has gained since the smallest size. This leaves out work that is done only once. */
static inline double curve_rise(const Curve *curve, size_t size) {
    return curve->counts[size] - curve->counts[0];
}

/* The place of the first size from `n` on, leaving out the smallest. */
static inline size_t place_from(const Curve *curve, double n) {
    size_t place = 1;
    while (place < curve->count && curve_n(curve, place) < n) {
        place++;
    }
    return place;
}

/* What each further unit of `power` has added to the count, between two sizes. */
static inline double price_between(const Curve *curve, const Complexity *power, size_t from, size_t to) {
    return (curve->counts[to] - curve->counts[from]) /
           (class_at(power, curve_n(curve, to)) - class_at(power, curve_n(curve, from)));
}
