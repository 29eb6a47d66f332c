#include "bench/measure/ladders/timing.h"

/* Neighbouring sizes should differ in cost by no more than this factor. That gives a steep curve enough
 * points, and one near the time limit. */
#define LARGEST_JUMP 5.0
/* A climb goes on until a run computes for this many times its start-up, which then hardly disturbs it. */
enum { ENOUGH_START_UPS = 4 };

TimingLadder timing_ladder_new(const Study *study, const Profile *profile) {
    const TimingLadder ladder = {
        .study = study, .counts = ARRAY_OF(SizeCost), .times = ARRAY_OF(SizeCost), .last_n = INT64_MAX};
    if (profile) {
        FOR_EACH (const ProfileSize, size, profile->sizes) {
            const double cost = size->total - AT(ProfileSize, profile->sizes, 0).total;
            PUSH(SizeCost, ladder.counts, {.n = size->n, .cost = cost});
        }
    }
    return ladder;
}

void timing_ladder_clear(TimingLadder *ladder) {
    g_array_unref(ladder->counts);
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

/* It takes two sizes above the first to test a projection. */
static bool has_climbed_enough(const TimingLadder *ladder) {
    const double computing_ns = LAST(SizeCost, ladder->times).cost - start_up_ns(ladder);
    return shows_growth(ladder->times) &&
           computing_ns >= fmax(ladder->study->enough_ns, ENOUGH_START_UPS * start_up_ns(ladder));
}

/* Small sizes hide their work in the start-up, so it is the counts that say how far a step may go. */
static double expected_work(const TimingLadder *ladder, int64_t n) {
    return shows_growth(ladder->counts) ? expected_cost(ladder->counts, n) : (double)n;
}

int64_t next_climbed_size(const TimingLadder *ladder) {
    const int64_t top_n = MIN(ladder->study->climb_to_n, ladder->last_n);
    if (ladder->times->len == 0 || has_climbed_enough(ladder)) {
        return NO_SIZE;
    }
    const int64_t tried_n = LAST(SizeCost, ladder->times).n;
    if (tried_n >= top_n) {
        return NO_SIZE;
    }
    /* A size that could be counted is quick to run. */
    const int64_t counted_n = ladder->counts->len > 0 ? LAST(SizeCost, ladder->counts).n : NO_SIZE;
    if (counted_n > tried_n) {
        return MIN(counted_n, top_n);
    }
    int64_t n = top_n;
    while (n > tried_n + 1 && expected_work(ladder, n) > LARGEST_JUMP * expected_work(ladder, tried_n)) {
        n = size_between(tried_n, n);
    }
    return n;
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
