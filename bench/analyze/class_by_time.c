#include "bench/analyze/complexity.h"

enum { LEAST_NODES = 10000, LEAST_NODE_SPAN = 8, TELLING_N = 512, FEWEST_SAMPLES = 5 };
#define CLEAR_OF_START_UP 0.25
/* No search takes less for a node than this, and hardly any less than the second. */
#define IMPOSSIBLE_NODE_NS 0.25
#define UNLIKELY_NODE_NS 1.0

/* Of log time against log nodes. Over the same sizes, N^7 has a slope under 0.65. */
static bool is_proportional(double slope) {
    return slope >= 0.7 && slope <= 1.6;
}

/* From its largest search down to one with an eighth of the nodes, the time goes as the nodes do. */
static bool follows_nodes(const Series *times, double start_up) {
    const Point *last = largest_measured(times);
    for (const Point *point = last; point >= ITEMS(const Point, times->points); point--) {
        const double net = point->value.value - start_up;
        if (!(point->work >= LEAST_NODES && net > CLEAR_OF_START_UP * start_up)) {
            return false;
        }
        if (last->work >= LEAST_NODE_SPAN * point->work && last - point >= 2) {
            const double slope = log((last->value.value - start_up) / net) / log(last->work / point->work);
            return is_proportional(slope);
        }
    }
    return false;
}

/* The same from the rises between its last three sizes, which leave out what a JIT compiler takes once. */
static bool rises_with_nodes(const Series *times, double start_up) {
    const Point *last = largest_measured(times);
    if (last - ITEMS(const Point, times->points) < 3 || !(last[-2].work >= LEAST_NODES) ||
        times->random_inputs) {
        return false;
    }
    const double rise = last[-1].value.value - last[-2].value.value;
    const double slope = log((last->value.value - last[-1].value.value) / rise) /
                         log((last->work - last[-1].work) / (last[-1].work - last[-2].work));
    return last->value.value > 3 * start_up && rise > CLEAR_OF_START_UP * start_up &&
           last->work >= LEAST_NODE_SPAN * last[-2].work && is_proportional(slope);
}

/* Reading the board makes N^2 the least there is, so only a steeper curve is anything else. A warm function
 * has no such bound, and caches bend its time too much for a degree. */
static int32_t degree_of(const Series *times, double start_up) {
    const Point *last = largest_measured(times);
    const Point *half = measured_at(times, last->n / 2);
    if (!is_process(times->solution) || last->n < TELLING_N || !half ||
        !(half->value.value > (1 + CLEAR_OF_START_UP) * start_up)) {
        return 0;
    }
    const double slope = log2((last->value.value - start_up) / (half->value.value - start_up));
    return slope <= 2.4 ? 2 : slope >= 2.8 && slope <= 3.3 ? 3 : 0;
}

/* It solved a board too quickly to have walked its nodes, in all or beyond a board with next to none. */
static bool skips_nodes(const Run *run, const Series *times) {
    const Point *lighter = NULL;
    FOR_EACH (const Point, point, times->points) {
        const BoardFacts *facts = is_measured(point) ? run_board_facts(run, times->board, point->n) : NULL;
        if (!facts) {
            continue;
        }
        const double nodes = facts->nodes_median == UNKNOWN_COUNT ? INFINITY : (double)facts->nodes_median;
        const bool beyond_noise =
            lighter && !times->random_inputs && nodes * UNLIKELY_NODE_NS > lighter->value.value / 5;
        if (nodes >= LEAST_NODES &&
            (point->value.value < nodes * IMPOSSIBLE_NODE_NS ||
             (beyond_noise && point->samples >= FEWEST_SAMPLES &&
              point->value.value - lighter->value.value < nodes * UNLIKELY_NODE_NS))) {
            return true;
        }
        lighter = nodes < 20 * LEAST_NODES ? point : lighter;
    }
    return false;
}

/* A busy machine only adds time, so the fastest samples show a curve's shape best. On random boards they
 * would show the easiest boards instead. */
static GArray *fastest_points(const Series *times) {
    GArray *points = g_array_copy(times->points);
    FOR_EACH (Point, point, points) {
        if (times->random_inputs || status_is_fault(point->status)) {
            continue;
        }
        FOR_EACH_OF (const Observation, each, point->observations, point->count) {
            if (each->status == STATUS_OK && (!is_measured(point) || each->value < point->value.value)) {
                point->status = STATUS_OK;
                point->value = exactly(each->value);
                point->work = each->work;
            }
        }
    }
    return points;
}

Complexity class_by_time(const Run *run, const Series *times) {
    if (!largest_measured(times) || board_is_custom(times->board)) {
        return (Complexity){0};
    }
    g_autoptr(GArray) points = fastest_points(times);
    const Series fastest = {times->solution, times->board, .points = points, .problem = times->problem,
                            .random_inputs = times->random_inputs};
    const double start_up = start_up_of(&fastest);
    if (known_work(times->solution) != WORK_CELLS &&
        (follows_nodes(&fastest, start_up) || rises_with_nodes(&fastest, start_up))) {
        return (Complexity){CLASS_EXPONENTIAL, BASIS_TIME, .follows_nodes = true};
    }
    const int32_t degree = degree_of(&fastest, start_up);
    return degree > 0                ? (Complexity){CLASS_POWER, BASIS_TIME, .degree = degree}
           : skips_nodes(run, times) ? (Complexity){.kind = CLASS_POLYNOMIAL, .basis = BASIS_DEDUCTION}
                                     : (Complexity){0};
}
