#include "bench/measure/ladders/timing.h"

/* Neighbouring sizes should differ in cost by no more than this factor. That gives a steep curve enough
 * points, and one near the time limit. */
#define LARGEST_JUMP 5.0

/* Each run of a climb should take about this many times as long as the one before. */
#define STEP 3.5
/* A run of this share of the aim is long enough. */
#define ENOUGH_SHARE 0.6
/* A step may go to the largest input, or to the very next N, if that is expected to take this many aims. */
#define LONGEST_AIMS 4.0
/* A time says how the program grows once it is this far beyond the start-up, and as long again as that. */
#define CLEAR_NS (5 * MILLISECOND_NS)
/* Each stop costs a whole time limit. */
enum { MOST_STOPS = 3 };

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

Climb climb_new(const Profile *profile, int64_t top_n, double aim_ns) {
    const Climb climb = {
        .top_n = top_n, .aim_ns = aim_ns, .counts = ARRAY_OF(SizeCost), .times = ARRAY_OF(SizeCost)};
    if (profile) {
        FOR_EACH (const ProfileSize, size, profile->sizes) {
            const double cost = size->total - AT(ProfileSize, profile->sizes, 0).total;
            PUSH(SizeCost, climb.counts, {.n = size->n, .cost = cost});
        }
    }
    return climb;
}

void climb_clear(Climb *climb) {
    g_array_unref(climb->counts);
    g_array_unref(climb->times);
}

void climb_add(Climb *climb, const Sample *sample) {
    if (sample->status != STATUS_OK) {
        climb->failed_n = climb->failed_n == NO_SIZE ? sample->n : MIN(climb->failed_n, sample->n);
        climb->has_fault = climb->has_fault || status_is_fault(sample->status);
        climb->stops++;
        return;
    }
    FOR_EACH (SizeCost, time, climb->times) {
        if (time->n == sample->n) {
            time->cost = fmin(time->cost, sample->cpu_ns);
            return;
        }
    }
    add_size_cost(climb->times, sample->n, sample->cpu_ns);
}

static double computing_ns(const Climb *climb, const SizeCost *time) {
    return time->cost - AT(SizeCost, climb->times, 0).cost;
}

/* The first size, and then those whose times stand clear of its time, without that. */
static GArray *clear_times(const Climb *climb) {
    const SizeCost *first = ITEMS(const SizeCost, climb->times);
    GArray *clear = PUSH(SizeCost, ARRAY_OF(SizeCost), {.n = first->n});
    FOR_EACH (const SizeCost, time, climb->times) {
        if (computing_ns(climb, time) >= fmax(CLEAR_NS, first->cost)) {
            PUSH(SizeCost, clear, {.n = time->n, .cost = computing_ns(climb, time)});
        }
    }
    return clear;
}

static double rise_between(const GArray *costs, int64_t smaller, int64_t larger) {
    return shows_growth(costs) ? expected_cost(costs, larger) / expected_cost(costs, smaller) : 1;
}

/* How many times as long as the last size that ended well `n` should take. Small sizes hide their work in the
 * start-up, and counts may end before a faint inner loop takes over. So the steeper of the two decides. */
static double expected_rise(const Climb *climb, const GArray *clear, int64_t n) {
    const int64_t last_n = LAST(SizeCost, climb->times).n;
    return fmax(rise_between(climb->counts, last_n, n), rise_between(clear, last_n, n));
}

/* The largest size up to the top that should take at most that many times as long, or else the very next. */
static int64_t size_within(const Climb *climb, const GArray *clear, double rise) {
    int64_t low = LAST(SizeCost, climb->times).n + 1;
    int64_t high = climb->top_n;
    while (low < high) {
        const int64_t middle = high - (high - low) / 2;
        if (expected_rise(climb, clear, middle) <= rise) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

static int64_t wanted_size(const Climb *climb) {
    const SizeCost *last = &LAST(SizeCost, climb->times);
    /* A size that could be counted is quick to run. */
    const int64_t counted_n = climb->counts->len > 0 ? LAST(SizeCost, climb->counts).n : NO_SIZE;
    if (counted_n > last->n) {
        return MIN(counted_n, climb->top_n);
    }
    g_autoptr(GArray) clear = clear_times(climb);
    const double last_ns = fmax(computing_ns(climb, last), CLEAR_NS);
    const double longest_rise = LONGEST_AIMS * climb->aim_ns / last_ns;
    if (climb->failed_n == NO_SIZE && expected_rise(climb, clear, climb->top_n) <= longest_rise) {
        return climb->top_n;
    }
    /* It takes two sizes beyond the start-up to test a projection. */
    if (shows_growth(clear) && last_ns >= ENOUGH_SHARE * climb->aim_ns) {
        return NO_SIZE;
    }
    const double steps_left = fmax(round(log(climb->aim_ns / last_ns) / log(STEP)), 1);
    const int64_t n = size_within(climb, clear, fmax(pow(climb->aim_ns / last_ns, 1 / steps_left), 2));
    return expected_rise(climb, clear, n) <= longest_rise ? n : NO_SIZE;
}

int64_t next_climbed_size(const Climb *climb) {
    if (climb->times->len == 0 || climb->has_fault || climb->stops >= MOST_STOPS) {
        return NO_SIZE;
    }
    const int64_t last_n = LAST(SizeCost, climb->times).n;
    const bool has_failed = climb->failed_n != NO_SIZE;
    if (last_n >= (has_failed ? climb->failed_n : climb->top_n)) {
        return NO_SIZE;
    }
    const int64_t n = wanted_size(climb);
    return has_failed && n >= climb->failed_n ? size_between(last_n, climb->failed_n) : n;
}
