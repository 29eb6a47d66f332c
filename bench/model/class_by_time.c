#include "bench/model/class_by_time.h"

#include "bench/model/classify/explosion.h"

/* A time says nothing about a search with fewer nodes, or about nodes that span a smaller factor. */
enum { FEWEST_NODES = 10000, LEAST_NODE_SPAN = 8 };
enum { FEWEST_SAMPLES = 5 };
/* A time is clear of the start-up's noise if it is longer by this share of the start-up. */
#define CLEAR_OF_START_UP 0.25
/* No search takes less for a node than the first, and hardly any less than the second. */
#define IMPOSSIBLE_NODE_NS 0.25
#define UNLIKELY_NODE_NS 1.0
/* The time of a search goes as its nodes to a power in this range. Over the sizes that a search reaches, even
 * N^7 grows only as the nodes to the power of 0.65. */
#define SLOWEST_PACE 0.7
#define FASTEST_PACE 1.6
/* A board with fewer nodes is light: searching it takes little longer than reading it. */
enum { LIGHT_NODES = 200000 };
/* Noise can flatten a steep curve over a few steps, but not over this factor in N. */
enum { LEAST_SIZE_SPAN = 4 };
/* A time that rises like this power of N, over a step of at least this factor in N, may be exploding. */
enum { STEEP_DEGREE = 5 };
#define LEAST_SIZE_STEP 1.25

/* Whether a time that grew by one factor kept pace with nodes that grew by the other. */
static bool keeps_pace(double time_factor, double node_factor) {
    const double power = log(time_factor) / log(node_factor);
    return power >= SLOWEST_PACE && power <= FASTEST_PACE;
}

/* From its largest search down to one with an eighth of the nodes, the time goes as the nodes do. */
static bool follows_nodes(const Series *times, double start_up) {
    const Point *last = largest_measured(times);
    for (const Point *point = last; point >= ITEMS(const Point, times->points); point--) {
        const double net = point->value.value - start_up;
        if (!(point->work >= FEWEST_NODES && net > CLEAR_OF_START_UP * start_up)) {
            return false;
        }
        if (last->work >= LEAST_NODE_SPAN * point->work && last - point >= 2) {
            return keeps_pace((last->value.value - start_up) / net, last->work / point->work);
        }
    }
    return false;
}

/* This asks the same of the rises between the last three sizes, which leave out what a JIT compiler takes. */
static bool rises_with_nodes(const Series *times, double start_up) {
    const Point *last = largest_measured(times);
    if (last - ITEMS(const Point, times->points) < 3 || times->random_inputs) {
        return false;
    }
    const Point *middle = last - 1;
    const Point *first = last - 2;
    const double first_rise = middle->value.value - first->value.value;
    const double last_rise = last->value.value - middle->value.value;
    const bool enough_nodes = first->work >= FEWEST_NODES && last->work >= LEAST_NODE_SPAN * first->work;
    const bool mostly_solving = last->value.value > 3 * start_up;
    const bool clear_of_noise = first_rise > CLEAR_OF_START_UP * start_up;
    return enough_nodes && mostly_solving && clear_of_noise &&
           keeps_pace(last_rise / first_rise, (last->work - middle->work) / (middle->work - first->work));
}

/* Whether `point` took too little longer than a board with next to no nodes to have walked its own. */
static bool adds_too_little(const Point *point, double nodes, const Point *light) {
    const double least_ns = nodes * UNLIKELY_NODE_NS;
    const bool above_noise = least_ns > light->value.value / 5 && point->samples >= FEWEST_SAMPLES;
    return above_noise && point->value.value - light->value.value < least_ns;
}

/* Whether it solved some board too quickly to have walked its nodes. */
static bool skips_nodes(const Run *run, const Series *times) {
    const Point *light = NULL;
    FOR_EACH (const Point, point, times->points) {
        const BoardFacts *facts = is_measured(point) ? run_board_facts(run, times->board, point->n) : NULL;
        if (!facts) {
            continue;
        }
        const double nodes = facts->nodes_median == UNKNOWN_COUNT ? INFINITY : (double)facts->nodes_median;
        const bool too_quick = point->value.value < nodes * IMPOSSIBLE_NODE_NS ||
                               (light && !times->random_inputs && adds_too_little(point, nodes, light));
        if (nodes >= FEWEST_NODES && too_quick) {
            return true;
        }
        if (nodes < LIGHT_NODES) {
            light = point;
        }
    }
    return false;
}

/* Whether the time ends in a rise that is steeper than any likely power of N. A time that is not clear of the
 * start-up is taken as large as it could be, so that noise cannot make a rise. */
static bool ends_steeply(const Series *times, double start_up) {
    const Point *last = largest_measured(times);
    for (const Point *point = last; point >= ITEMS(const Point, times->points); point--) {
        const double step = (double)last->n / (double)point->n;
        if (is_measured(point) && step >= LEAST_SIZE_STEP) {
            const double earlier = fmax(point->value.value - start_up, CLEAR_OF_START_UP * start_up);
            return last->value.value - start_up > earlier * pow(step, STEEP_DEGREE);
        }
    }
    return false;
}

/* A busy machine only adds time, so the fastest samples show a curve's shape best. On random inputs they
 * would show the easiest inputs instead. */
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

/* Where there are no nodes to compare with, the times that are clear of the start-up are asked what counts
 * are asked. */
static ClassKind kind_by_shape(const Series *times, double start_up) {
    ProfileSize sizes[PROFILE_MAX_SIZES] = {{.n = AT(Point, times->points, 0).n}};
    Curve curve = {.sizes = sizes, .count = 1, .counts = {start_up}};
    const guint room = MIN(times->points->len - 1, PROFILE_MAX_SIZES - 1);
    FOR_EACH_OF (const Point, point, &LAST(Point, times->points) + 1 - room, room) {
        if (is_measured(point) && point->value.value > (1 + CLEAR_OF_START_UP) * start_up) {
            sizes[curve.count].n = point->n;
            curve.counts[curve.count++] = point->value.value;
        }
    }
    if (explosive_class(&curve).kind != CLASS_UNKNOWN) {
        return CLASS_EXPONENTIAL;
    }
    const bool spans_enough = curve.count > 1 && sizes[curve_top(&curve)].n >= LEAST_SIZE_SPAN * sizes[1].n;
    return spans_enough && rises_like_a_polynomial(&curve) ? CLASS_POLYNOMIAL : CLASS_UNKNOWN;
}

Complexity class_by_time(const Run *run, const Series *times) {
    if (!largest_measured(times) || board_is_custom(times->board)) {
        return (Complexity){0};
    }
    g_autoptr(GArray) points = fastest_points(times);
    Series fastest = *times;
    fastest.points = points;
    const double start_up = start_up_of(&fastest);
    if (known_work(times->solution) != WORK_OF_INPUT &&
        (follows_nodes(&fastest, start_up) || rises_with_nodes(&fastest, start_up))) {
        return (Complexity){.kind = CLASS_EXPONENTIAL, .basis = BASIS_TIME, .follows_nodes = true};
    }
    /* Skipping nodes does not make a solution polynomial if it still explodes, only more slowly. */
    if (skips_nodes(run, times) && !ends_steeply(&fastest, start_up)) {
        return (Complexity){.kind = CLASS_POLYNOMIAL, .basis = BASIS_DEDUCTION};
    }
    const ClassKind kind = is_random_search(times->solution, times->random_inputs)
                               ? CLASS_UNKNOWN
                               : kind_by_shape(&fastest, start_up);
    return (Complexity){.kind = kind, .basis = kind == CLASS_UNKNOWN ? BASIS_NONE : BASIS_TIME};
}
