#include "bench/analyze/steadiness.h"

#include "bench/boards/family.h"

enum { FEWEST_SAMPLES_A_ROUND = 3 };
#define CONTENDED_WALL_RATIO 1.1

/* Times that differ between rounds only through the machine. */
static bool shows_machine(const Point *point) {
    const SummaryRow *row = &point->row;
    return is_measured(point) && row->samples > 1 &&
           (row->kind == KIND_TABLE || (row->kind == KIND_ENUMERATING && !board_is_random(row->board)));
}

static double drift_of(GArray *const by_round[MAX_ROUNDS + 1]) {
    g_autoptr(GArray) speeds = ARRAY_OF(double);
    for (int32_t round = 1; round <= MAX_ROUNDS; round++) {
        if (by_round[round]->len >= FEWEST_SAMPLES_A_ROUND) {
            PUSH(double, speeds, median_of(by_round[round]));
        }
    }
    g_array_sort(speeds, compare_doubles);
    return speeds->len > 1 ? LAST(double, speeds) / AT(double, speeds, 0) - 1 : NAN;
}

static void add_margin(GArray *margins, Estimate estimate) {
    if (estimate.high > estimate.low) {
        PUSH(double, margins, (estimate.high - estimate.low) / 2 / estimate.value);
    }
}

Steadiness steadiness_of(const Analysis *analysis) {
    GArray *by_round[MAX_ROUNDS + 1];
    for (int32_t round = 0; round <= MAX_ROUNDS; round++) {
        by_round[round] = ARRAY_OF(double);
    }
    g_autoptr(GArray) time_margins = ARRAY_OF(double);
    g_autoptr(GArray) ratio_margins = ARRAY_OF(double);
    double samples = 0;
    double contended = 0;
    FOR_EACH (const Point, point, analysis->points) {
        if (!shows_machine(point)) {
            continue;
        }
        add_margin(time_margins, time_of(point));
        add_margin(ratio_margins, ratio_of(point));
        FOR_EACH_OF (const Sample, sample, point->samples, point->sample_count) {
            if (sample->status == STATUS_OK) {
                PUSH(double, by_round[sample->round], sample->cpu_ns / point->row.median_ns);
                contended += sample->wall_ns > CONTENDED_WALL_RATIO * sample->cpu_ns;
                samples++;
            }
        }
    }
    const Steadiness steadiness = {drift_of(by_round), samples > 0 ? contended / samples : NAN,
                                   median_of(time_margins), median_of(ratio_margins)};
    for (int32_t round = 0; round <= MAX_ROUNDS; round++) {
        g_array_unref(by_round[round]);
    }
    return steadiness;
}
