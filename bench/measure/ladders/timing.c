#include "bench/measure/ladders/timing.h"

/* Neighbouring sizes should differ in cost by no more than this factor. That gives a steep curve enough
 * points, and one near the time limit. */
#define LARGEST_JUMP 5.0

TimingLadder timing_ladder_new(const Study *study) {
    return (TimingLadder){.study = study, .times = ARRAY_OF(SizeCost), .last_n = INT64_MAX};
}

void timing_ladder_clear(TimingLadder *ladder) {
    g_array_unref(ladder->times);
}

/* It is the time of the smallest size that has one. */
static double start_up_ns(const TimingLadder *ladder) {
    FOR_EACH (const SizeCost, time, ladder->times) {
        if (!isnan(time->cost)) {
            return time->cost;
        }
    }
    return NAN;
}

void timing_ladder_add(TimingLadder *ladder, int64_t n, double cpu_ns, int32_t rounds) {
    add_size_cost(ladder->times, n, cpu_ns);
    if (rounds > 0) {
        /* Start-up is left out, or a slow runtime would stop before the sizes that show its growth. */
        ladder->planned_ns += (rounds + 1) * fmax(cpu_ns - start_up_ns(ladder), 0);
    }
    if (ladder->planned_ns > ladder->study->budget_ns / ladder->study->boards->len) {
        ladder->last_n = n;
    }
}

/* The times keep their start-up here, so that its jitter does not look like steep growth. */
bool is_timeout_expected(const TimingLadder *ladder, int64_t n, double limit_ns) {
    g_autoptr(GArray) below = ARRAY_OF(SizeCost);
    FOR_EACH (const SizeCost, time, ladder->times) {
        if (time->n < n && !isnan(time->cost)) {
            PUSH(SizeCost, below, *time);
        }
    }
    return shows_growth(below) && expected_cost(below, n) > limit_ns;
}

void add_sizes_in_jumps(const TimingLadder *ladder, GArray *sizes) {
    for (guint i = 1; i < ladder->times->len; i++) {
        const SizeCost *larger = &AT(SizeCost, ladder->times, i);
        const SizeCost *smaller = larger - 1;
        const int32_t between = (int32_t)size_between(smaller->n, larger->n);
        if (larger->cost > LARGEST_JUMP * smaller->cost && between != NO_SIZE && !has_int32(sizes, between)) {
            PUSH(int32_t, sizes, between);
        }
    }
    g_array_sort(sizes, compare_int32);
}

int64_t size_between(int64_t smaller, int64_t larger) {
    const double middle = sqrt((double)smaller * (double)larger);
    const double third = (middle - (double)smaller) / 3;
    /* The middle is rounded to as few digits as leave it near the middle. */
    for (int64_t unit = INT64_C(1000000000000000000); unit >= 1; unit /= 10) {
        const int64_t rounded = llround(middle / (double)unit) * unit;
        const bool is_near = unit == 1 || fabs((double)rounded - middle) <= third;
        if (is_near && rounded > smaller && rounded < larger) {
            return rounded;
        }
    }
    return larger - smaller > 1 ? smaller + 1 : NO_SIZE;
}
