#include "bench/analyze/steadiness.h"

enum { FEWEST_POINTS_A_ROUND = 3 };
#define CONTENDED_WALL_RATIO 1.1

/* Times that differ between rounds only through the machine. */
static bool shows_machine(const Point *point) {
    return is_measured(point) && point->samples > 1 && !is_process(point->solution) &&
           !is_random_search(point->solution, point->random_inputs);
}

static double drift_of(const GArray *paces) {
    int32_t points[MAX_ROUNDS + 1] = {0};
    FOR_EACH (const Observation, pace, paces) {
        points[pace->round]++;
    }
    g_autoptr(GArray) telling = ARRAY_OF(Observation);
    FOR_EACH (const Observation, pace, paces) {
        PUSH_IF(points[pace->round] >= FEWEST_POINTS_A_ROUND, Observation, telling, *pace);
    }
    g_autoptr(GArray) rounds = round_medians(telling);
    g_array_sort(rounds, compare_doubles);
    return rounds->len > 1 ? LAST(double, rounds) / AT(double, rounds, 0) - 1 : NAN;
}

static void add_margin(GArray *margins, Estimate estimate) {
    PUSH_IF(estimate.high > estimate.low, double, margins,
            (estimate.high - estimate.low) / 2 / estimate.value);
}

Steadiness steadiness_of(const GArray *clocks) {
    g_autoptr(GArray) paces = ARRAY_OF(Observation);
    g_autoptr(GArray) time_margins = ARRAY_OF(double);
    g_autoptr(GArray) ratio_margins = ARRAY_OF(double);
    double contended = 0;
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
                PUSH_IF(cpu->status == STATUS_OK, Observation, paces,
                        {.round = cpu->round, .value = cpu->value / point->value.value});
                contended += wall[i].value > CONTENDED_WALL_RATIO * cpu->value;
            }
        }
    }
    return (Steadiness){drift_of(paces), paces->len > 0 ? contended / paces->len : NAN,
                        median_of(time_margins), median_of(ratio_margins)};
}
