/* Whatever is cited has a confidence interval. A point with too few samples for one is only drawn. */
#pragma once

#include "bench/report/findings/value.h"

/* An interval without an upper end counts, since it still says how low the value could be. */
static inline bool has_interval(Estimate estimate) {
    return !isnan(estimate.low);
}

/* A sampled value, which is unknown unless it has an interval. */
static inline Value cited(Form form, Estimate estimate) {
    return SAMPLED(form, has_interval(estimate) ? estimate : NO_ESTIMATE);
}

/* The largest point up to that size whose value can be cited, or null. */
static inline const Point *largest_cited(const Series *series, int64_t up_to_n) {
    const Point *largest = NULL;
    FOR_EACH (const Point, point, series->points) {
        if (has_interval(point->value) && point->n <= up_to_n) {
            largest = point;
        }
    }
    return largest;
}

/* The code of the words that stand for the point's value in a table, or null if that can be cited. */
static inline const char *why_not_cited(const Point *point) {
    if (!is_measured(point)) {
        return failure_code(point);
    }
    return has_interval(point->value) ? NULL : "too_few_samples";
}
