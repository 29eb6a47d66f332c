#include "bench/model/steadiness.h"

enum { FEWEST_POINTS_A_ROUND = 3 };
#define CONTENDED_WALL_RATIO 1.1

/* Whether the point does the same work in each round, so that only the machine makes its times differ. */
static bool shows_machine(const Point *point) {
    return is_measured(point) && point->samples > 1 && !is_process(point->solution) &&
           !is_random_search(point->solution, point->random_inputs);
}

/* `relative_times` has an Observation for each sample: its time over the median of its point. */
static double drift_of(const GArray *relative_times) {
    int32_t samples_in_round[MAX_ROUNDS + 1] = {0};
    FOR_EACH (const Observation, time, relative_times) {
        samples_in_round[time->round]++;
    }
    g_autoptr(GArray) in_full_rounds = ARRAY_OF(Observation);
    FOR_EACH (const Observation, time, relative_times) {
        if (samples_in_round[time->round] >= FEWEST_POINTS_A_ROUND) {
            PUSH(Observation, in_full_rounds, *time);
        }
    }
    g_autoptr(GArray) rounds = round_medians(in_full_rounds);
    if (rounds->len < 2) {
        return NAN;
    }
    g_array_sort(rounds, compare_doubles);
    return LAST(double, rounds) / AT(double, rounds, 0) - 1;
}

static void add_margin(GArray *margins, Estimate estimate) {
    if (estimate.high > estimate.low) {
        PUSH(double, margins, (estimate.high - estimate.low) / 2 / estimate.value);
    }
}

Steadiness steadiness_of(const GArray *clocks) {
    g_autoptr(GArray) relative_times = ARRAY_OF(Observation);
    g_autoptr(GArray) time_margins = ARRAY_OF(double);
    g_autoptr(GArray) ratio_margins = ARRAY_OF(double);
    double contended_samples = 0;
    FOR_EACH (const Clocks, clock, clocks) {
        FOR_EACH (const Point, point, clock->cpu->points) {
            if (!shows_machine(point)) {
                continue;
            }
            add_margin(time_margins, point->value);
            add_margin(ratio_margins, point->ratio);
            const Observation *wall = point_at(clock->wall, point->n)->observations;
            for (size_t i = 0; i < point->count; i++) {
                const Observation *cpu = &point->observations[i];
                if (cpu->status == STATUS_OK) {
                    PUSH(Observation, relative_times,
                         {.round = cpu->round, .value = cpu->value / point->value.value});
                }
                if (wall[i].value > CONTENDED_WALL_RATIO * cpu->value) {
                    contended_samples++;
                }
            }
        }
    }
    return (Steadiness){.drift = drift_of(relative_times),
                        .contended = relative_times->len > 0 ? contended_samples / relative_times->len : NAN,
                        .time_margin = median_of(time_margins),
                        .ratio_margin = median_of(ratio_margins)};
}
