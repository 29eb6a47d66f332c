#include "bench/measure/ladders/sweeps.h"

#include <math.h>
#include <string.h>

/* A size is held as high as is cheap, since the counts of a few random queries scatter. */
static const int64_t HELD_VALUES[] = {4, 16, 64, 256};
/* The held sizes may cost this share of the problem's budget. */
#define HELD_SHARE (1.0 / 4)
/* Where cost keeps all sizes low, a sweep holds the others lower still, so that it can reach further. */
enum { COSTLY_DIVISOR = 4, LEAST_COSTLY_HOLD = 8 };

/* A sweep should be free to run from the first value to the second. To let it, a held size that bounds it is
 * doubled or halved a few times, but not to so low a value that its counts scatter. */
enum { WANTED_FIRST = 4, WANTED_LAST = 4096, MOST_MOVES = 4, LEAST_MOVED_HOLD = 32 };
/* Near a bound that another size sets, growth bends: N − K + 1 windows of K values cost less as K nears N. So
 * a sweep stays this factor below such a bound, if it can still grow by as much. */
enum { CLEARANCE = 16 };
enum { FEWEST_SWEPT_SIZES = 8 };
/* A lowered sweep repeats the first sizes of the one alone, over this factor, with another size at an eighth.
 */
enum { LOWERED_SPAN = 32, FEWEST_LOWERED_SIZES = 5, DEEPEST_LOWERING = 8 };

static Sizes with_size(Sizes sizes, size_t which, int64_t value) {
    sizes.of[which] = value;
    return sizes;
}

static bool range_of(const Problem *problem, const Sizes *held, size_t swept, int64_t *min, int64_t *max) {
    const Sizes others = with_size(*held, swept, ANY_SIZE);
    return problem->operations->size_range(problem, &others, swept, min, max);
}

/* Takes `wanted` for the holds if it is affordable. */
static bool try_holds(const Problem *problem, const SweepCounter *counter, Sizes wanted, Sizes *held,
                      bool *taken, GError **error) {
    wanted = legal_sizes(problem, wanted, main_size(&problem->facts.sizes));
    *taken = memcmp(wanted.of, held->of, wanted.count * sizeof(int64_t)) == 0;
    if (!*taken && !counter->is_affordable(counter->context, &wanted, HELD_SHARE * problem->counting.budget,
                                           taken, error)) {
        return false;
    }
    if (*taken) {
        *held = wanted;
    }
    return true;
}

/* The sizes rise together for as long as that is cheap, and then one by one. `held` stays empty if nothing is
 * cheap. */
static bool find_holds(const Problem *problem, const SweepCounter *counter, Sizes *held, GError **error) {
    const size_t count = problem->facts.sizes.count;
    size_t level = 0;
    for (bool taken = true; taken && level < G_N_ELEMENTS(HELD_VALUES); level += taken) {
        const int64_t value = HELD_VALUES[level];
        if (!try_holds(problem, counter, (Sizes){.of = {value, value, value}, .count = count}, held, &taken,
                       error)) {
            return false;
        }
    }
    /* A number of queries, which scatters most, usually comes last. */
    for (size_t which = held->count; which-- > 0;) {
        bool taken = true;
        for (size_t next = level; taken && next < G_N_ELEMENTS(HELD_VALUES); next++) {
            if (!try_holds(problem, counter, with_size(*held, which, HELD_VALUES[next]), held, &taken,
                           error)) {
                return false;
            }
        }
    }
    return true;
}

/* The factor by which the swept size can grow, within the range that is wanted. */
static double room_for(const Problem *problem, const Sizes *held, size_t swept) {
    int64_t min = 0;
    int64_t max = 0;
    return range_of(problem, held, swept, &min, &max)
               ? (double)MIN(max, WANTED_LAST) / (double)MAX(min, WANTED_FIRST)
               : 0;
}

static Sizes holds_with_reach(const Problem *problem, Sizes held, size_t swept) {
    const int64_t highest = HELD_VALUES[G_N_ELEMENTS(HELD_VALUES) - 1];
    Sizes lower = held;
    for (size_t i = 0; i < held.count; i++) {
        const NamedSize *size = &problem->facts.sizes.of[i];
        if (held.of[i] >= MIN(highest, size->max)) {
            return held;
        }
        if (i != swept) {
            lower.of[i] =
                MIN(held.of[i], MAX(held.of[i] / COSTLY_DIVISOR, MAX(LEAST_COSTLY_HOLD, 2 * size->min)));
        }
    }
    return lower;
}

/* A connected graph needs many edges held if its vertices are to grow, and few vertices if its edges are. */
static Sizes holds_with_room(const Problem *problem, Sizes held, size_t swept) {
    const double LEAST_GAIN = 1.2;
    for (int32_t move = 0; move < MOST_MOVES; move++) {
        for (size_t other = 0; other < held.count; other++) {
            const double wanted_room = LEAST_GAIN * room_for(problem, &held, swept);
            const int64_t largest = problem->facts.sizes.of[other].max;
            const Sizes raised = with_size(held, other, MIN(2 * held.of[other], largest));
            const Sizes halved = with_size(held, other, held.of[other] / 2);
            if (room_for(problem, &raised, swept) > wanted_room) {
                held = raised;
            } else if (halved.of[other] >= LEAST_MOVED_HOLD &&
                       room_for(problem, &halved, swept) > wanted_room) {
                held = halved;
            }
        }
    }
    return held;
}

static bool count_alone(const Problem *problem, const SweepCounter *counter, const SweepPlan *plan,
                        GArray *counted, GError **error) {
    int64_t min = 0;
    int64_t max = 0;
    if (!range_of(problem, &plan->held, plan->swept, &min, &max)) {
        return true;
    }
    const bool has_many_doublings =
        max / WANTED_FIRST >= WANTED_LAST / CLEARANCE && plan->held.of[plan->swept] > CLEARANCE;
    min = MAX(min, has_many_doublings ? WANTED_FIRST : 1);
    if (max < problem->facts.sizes.of[plan->swept].max) {
        max = MAX(max / CLEARANCE, max / CLEARANCE < min ? max : CLEARANCE * min);
    }
    g_autoptr(GArray) any_sizes = ARRAY_OF(int64_t);
    const SizeRules rules = {.min_n = min,
                             .max_n = max,
                             .preferred = any_sizes,
                             .budget = problem->counting.budget,
                             .least_count = FEWEST_SWEPT_SIZES,
                             .only_doubles = true};
    return counter->count(counter->context, plan, &rules, counted, error);
}

/* Of int64_t: the first of the counted sizes that are legal with those holds. */
static GArray *sizes_to_repeat(const Problem *problem, const SweepPlan *plan, const GArray *counted) {
    GArray *repeated = ARRAY_OF(int64_t);
    int64_t min = 0;
    int64_t max = 0;
    const bool exists = range_of(problem, &plan->held, plan->swept, &min, &max);
    FOR_EACH (const int64_t, n, counted) {
        const bool is_near =
            repeated->len < FEWEST_LOWERED_SIZES || *n / LOWERED_SPAN <= AT(int64_t, repeated, 0);
        if (exists && *n >= min && *n <= max && is_near) {
            PUSH(int64_t, repeated, *n);
        }
    }
    return repeated;
}

static bool count_lowered(const Problem *problem, const SweepCounter *counter, const SweepPlan *alone,
                          size_t other, const GArray *counted, GError **error) {
    const int64_t least = MAX(problem->facts.sizes.of[other].min, 1);
    for (int64_t divisor = DEEPEST_LOWERING; divisor > 1; divisor /= 2) {
        const SweepPlan plan = {
            .kind = SWEEP_LOWERED,
            .swept = alone->swept,
            .held = with_size(alone->held, other, MAX(alone->held.of[other] / divisor, least))};
        g_autoptr(GArray) repeated = sizes_to_repeat(problem, &plan, counted);
        if (repeated->len >= FEWEST_LOWERED_SIZES && plan.held.of[other] < alone->held.of[other]) {
            const SizeRules rules = {
                .min_n = 1, .max_n = INT64_MAX, .preferred = repeated, .budget = problem->counting.budget};
            g_autoptr(GArray) ignored = ARRAY_OF(int64_t);
            return counter->count(counter->context, &plan, &rules, ignored, error);
        }
    }
    return true;
}

bool count_sweeps(const Problem *problem, const SweepCounter *counter, GError **error) {
    Sizes held = {0};
    if (!find_holds(problem, counter, &held, error)) {
        return false;
    }
    /* A size that starts high would leave nothing to lower. */
    for (size_t which = 0; which < held.count; which++) {
        const NamedSize *size = &problem->facts.sizes.of[which];
        held.of[which] = MAX(held.of[which], MIN(2 * size->min, size->max));
    }
    for (size_t swept = 0; swept < held.count; swept++) {
        const SweepPlan alone = {.kind = SWEEP_ALONE,
                                 .swept = swept,
                                 .held =
                                     holds_with_room(problem, holds_with_reach(problem, held, swept), swept)};
        g_autoptr(GArray) counted = ARRAY_OF(int64_t);
        if (!count_alone(problem, counter, &alone, counted, error)) {
            return false;
        }
        for (size_t other = 0; other < held.count; other++) {
            if (other != swept && !count_lowered(problem, counter, &alone, other, counted, error)) {
                return false;
            }
        }
    }
    return true;
}

/* The power of the swept size that the cost grew by, on the step to the size at that place. */
static double power_of_step(const GArray *costs, guint place) {
    const SizeCost *size = &AT(SizeCost, costs, place);
    return log(padded_cost(size) / padded_cost(size - 1)) / log((double)size->n / (double)size[-1].n);
}

bool sweep_scatters(const GArray *costs) {
    /* A smooth curve bends one way. One that scatters by 2% bends both ways, by about this much. */
    const double LEAST_BEND = 0.05;
    enum { STEPS = 5 };
    bool bends_up = false;
    bool bends_down = false;
    for (guint i = costs->len > STEPS + 1 ? costs->len - STEPS + 1 : costs->len; i < costs->len; i++) {
        const double bend = power_of_step(costs, i) - power_of_step(costs, i - 1);
        bends_up = bends_up || bend > LEAST_BEND;
        bends_down = bends_down || bend < -LEAST_BEND;
    }
    return bends_up && bends_down;
}
