#include "bench/measure/ladders/sweeps.h"

#include <math.h>
#include <string.h>

/* A size is held as high as is cheap, since the counts of a few random queries scatter. */
static const int64_t HELD_VALUES[] = {4, 16, 64, 256};
/* The held sizes may cost this share of the problem's budget. */
#define HELD_SHARE (1.0 / 4)
/* For one sweep, a held size is then moved in steps of this factor, and lowered no further than this. */
enum { HOLD_STEP = 4, LEAST_HOLD = 16 };
/* A cost is in proportion to a size if it follows that size within this factor. */
#define PROPORTION_MARGIN (4.0 / 3)

/* A sweep should be free to run from the first value to the second. To let it, a held size that bounds it is
 * doubled or halved a few times, but not to so low a value that its counts scatter. */
enum { WANTED_FIRST = 4, WANTED_LAST = 4096, MOST_MOVES = 4, LEAST_MOVED_HOLD = 32 };
/* Near a bound that another size sets, growth bends: N − K + 1 windows of K values cost less as K nears N. So
 * a sweep stays this factor below such a bound, if it can still grow by the second one. */
enum { CLEARANCE = 16, LEAST_SPAN = 32 };
enum { FEWEST_SWEPT_SIZES = 8 };
/* A lowered sweep repeats sizes from the whole of the one alone, with another size at an eighth. It takes
 * every second one if that leaves enough. */
enum { FEWEST_LOWERED_SIZES = 5, ENOUGH_LOWERED_SIZES = 6, DEEPEST_LOWERING = 8 };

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
    double cost = 0;
    if (!*taken && !counter->cost_at(counter->context, &wanted, HELD_SHARE * counter->budget, &cost, error)) {
        return false;
    }
    *taken = isfinite(cost);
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

/* The least that a size can be beside the holds of those that are not swept. */
static int64_t least_beside(const Problem *problem, const Sizes *held, size_t swept, size_t which) {
    const Sizes others = with_size(*held, swept, ANY_SIZE);
    int64_t min = 0;
    int64_t max = 0;
    return range_of(problem, &others, which, &min, &max) ? min : INT64_MAX;
}

/* The edges of a connected graph cannot be lowered unless fewer vertices are held. */
static Sizes holds_to_lower(const Problem *problem, Sizes held, size_t swept) {
    for (size_t which = 0; held.count == MAX_NAMED_SIZES && which < held.count; which++) {
        const size_t third = MAX_NAMED_SIZES - swept - which;
        while (which != swept && held.of[third] / 2 >= LEAST_HOLD) {
            const Sizes halved = with_size(held, third, held.of[third] / 2);
            const int64_t least = least_beside(problem, &held, swept, which);
            if (least <= held.of[which] / DEEPEST_LOWERING ||
                least_beside(problem, &halved, swept, which) >= least) {
                break;
            }
            held = halved;
        }
    }
    return held;
}

/* Whether a held size ends the sweep at `max`, or nearly would. */
static bool ends_near_hold(const Problem *problem, const SweepPlan *plan, int64_t max) {
    bool is_near = max < problem->facts.sizes.of[plan->swept].max;
    for (size_t other = 0; other < plan->held.count; other++) {
        const Sizes halved = with_size(plan->held, other, plan->held.of[other] / 2);
        int64_t lower_min = 0;
        int64_t lower_max = 0;
        is_near =
            is_near || (range_of(problem, &halved, plan->swept, &lower_min, &lower_max) && lower_max < max);
    }
    return is_near;
}

/* The sizes of a sweep alone. It is false if there are none. */
static bool swept_range(const Problem *problem, const SweepPlan *plan, int64_t *min, int64_t *max) {
    if (!range_of(problem, &plan->held, plan->swept, min, max)) {
        return false;
    }
    const bool has_many_doublings =
        *max / WANTED_FIRST >= WANTED_LAST / CLEARANCE && plan->held.of[plan->swept] > CLEARANCE;
    *min = MAX(*min, has_many_doublings ? WANTED_FIRST : 1);
    if (ends_near_hold(problem, plan, *max)) {
        *max = MAX(*max / CLEARANCE, MIN(*max, LEAST_SPAN * MAX(*min, WANTED_FIRST)));
    }
    return true;
}

/* Gives what the sweep would cost at the last size that is wanted of it, if the cost were in proportion to
 * the swept size. That is judged from one input, where the swept size is at its own hold. */
static bool cost_of_reach(const Problem *problem, const SweepCounter *counter, const SweepPlan *plan,
                          double *cost, GError **error) {
    int64_t min = 0;
    int64_t max = 0;
    *cost = INFINITY;
    if (!swept_range(problem, plan, &min, &max)) {
        return true;
    }
    const int64_t tried = CLAMP(plan->held.of[plan->swept], min, max);
    const Sizes sizes = with_size(plan->held, plan->swept, tried);
    const bool counted = counter->cost_at(counter->context, &sizes, counter->budget, cost, error);
    *cost *= fmax(1, (double)MIN(max, WANTED_LAST) / (double)tried);
    return counted;
}

/* Buffers fill and small numbers run out after some hundred values, so a sweep has to reach well beyond. A
 * held size that multiplies the cost gives way for that. */
static bool lower_for_reach(const Problem *problem, const SweepCounter *counter, SweepPlan *plan,
                            size_t other, double *cost, GError **error) {
    const int64_t held = plan->held.of[other];
    SweepPlan lower = *plan;
    lower.held.of[other] = MAX(held / HOLD_STEP, MAX(LEAST_HOLD, 2 * problem->facts.sizes.of[other].min));
    if (*cost <= counter->budget || lower.held.of[other] >= held ||
        room_for(problem, &lower.held, plan->swept) < room_for(problem, &plan->held, plan->swept)) {
        return true;
    }
    double lower_cost = 0;
    if (!cost_of_reach(problem, counter, &lower, &lower_cost, error)) {
        return false;
    }
    if (lower_cost <= PROPORTION_MARGIN * *cost * (double)lower.held.of[other] / (double)held) {
        *plan = lower;
        *cost = lower_cost;
    }
    return true;
}

/* A size that ends early cannot outgrow the others, so they are held nearer to what the problem has. A
 * hundred items would hardly fit into a knapsack of 256. */
static bool raise_with_spare_budget(const Problem *problem, const SweepCounter *counter, SweepPlan *plan,
                                    size_t other, double *cost, GError **error) {
    const NamedSize *sizes = problem->facts.sizes.of;
    SweepPlan higher = *plan;
    higher.held.of[other] *= HOLD_STEP;
    if (sizes[plan->swept].max > WANTED_LAST / DEEPEST_LOWERING ||
        higher.held.of[other] > MIN(sizes[other].max, WANTED_LAST) ||
        HOLD_STEP * *cost > HELD_SHARE * counter->budget ||
        room_for(problem, &higher.held, plan->swept) < room_for(problem, &plan->held, plan->swept)) {
        return true;
    }
    double higher_cost = 0;
    if (!cost_of_reach(problem, counter, &higher, &higher_cost, error)) {
        return false;
    }
    if (higher_cost <= counter->budget) {
        *plan = higher;
        *cost = higher_cost;
    }
    return true;
}

static bool plan_alone(const Problem *problem, const SweepCounter *counter, const Sizes *held, size_t swept,
                       SweepPlan *plan, GError **error) {
    *plan = (SweepPlan){.kind = SWEEP_ALONE,
                        .swept = swept,
                        .held = holds_to_lower(problem, holds_with_room(problem, *held, swept), swept)};
    double cost = 0;
    if (!cost_of_reach(problem, counter, plan, &cost, error)) {
        return false;
    }
    const bool is_costly = cost > counter->budget;
    /* Two steps lead from the usual hold to the least, and to the highest. */
    for (int32_t step = 0; step < 2; step++) {
        for (size_t other = 0; other < held->count; other++) {
            if (other != swept && !(is_costly ? lower_for_reach : raise_with_spare_budget)(
                                      problem, counter, plan, other, &cost, error)) {
                return false;
            }
        }
    }
    return true;
}

static bool count_alone(const Problem *problem, const SweepCounter *counter, const SweepPlan *plan,
                        GArray *counted, GError **error) {
    g_autoptr(GArray) any_sizes = ARRAY_OF(int64_t);
    SizeRules rules = {.preferred = any_sizes,
                       .budget = counter->budget,
                       .least_count = FEWEST_SWEPT_SIZES,
                       .only_doubles = true};
    return !swept_range(problem, plan, &rules.min_n, &rules.max_n) ||
           counter->count(counter->context, plan, &rules, counted, error);
}

/* Of int64_t: those of the counted sizes that are to be repeated, and are legal with the plan's holds. The
 * costliest is spared if there are enough. */
static GArray *sizes_to_repeat(const Problem *problem, const SweepCounter *counter, const SweepPlan *plan,
                               const GArray *counted) {
    GArray *repeated = ARRAY_OF(int64_t);
    int64_t min = 0;
    int64_t max = 0;
    const bool exists = range_of(problem, &plan->held, plan->swept, &min, &max);
    FOR_EACH (const SizeCost, size, counted) {
        const bool is_spared =
            repeated->len >= 2 * ENOUGH_LOWERED_SIZES - 1 && size->cost > counter->budget / 2;
        if (exists && size->n >= min && size->n <= max && !is_spared) {
            PUSH(int64_t, repeated, size->n);
        }
    }
    /* The gaps are made from the small end, which says least. */
    for (guint i = 1; i + 1 < repeated->len && repeated->len > ENOUGH_LOWERED_SIZES; i++) {
        g_array_remove_index(repeated, i);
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
        g_autoptr(GArray) repeated = sizes_to_repeat(problem, counter, &plan, counted);
        if (repeated->len >= FEWEST_LOWERED_SIZES && plan.held.of[other] < alone->held.of[other]) {
            /* The sweep alone has shown that these sizes are affordable, so no forecast may refuse one. */
            const SizeRules rules = {
                .min_n = 1, .max_n = INT64_MAX, .preferred = repeated, .budget = 2 * counter->budget};
            g_autoptr(GArray) ignored = ARRAY_OF(SizeCost);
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
        SweepPlan alone;
        g_autoptr(GArray) counted = ARRAY_OF(SizeCost);
        if (!plan_alone(problem, counter, &held, swept, &alone, error) ||
            !count_alone(problem, counter, &alone, counted, error)) {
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
