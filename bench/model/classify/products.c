#include "bench/model/classify/products.h"

#include "bench/model/classify/groups.h"
#include "bench/model/classify/trend.h"

/* A product must be this share of its group's count, since the difference of two random counts is not 0. */
#define LEAST_SHARE_OF_GROUP 0.1
/* A product is refuted if its group runs this many times less than it predicts when all sizes are large. */
enum { REFUTING_FACTOR = 3 };
/* Lowering either of two sizes takes away most of a product of all three. From a sum of products in two, both
 * together take away at most the whole. */
#define LEAST_TAKEN_FROM_TRIPLE 1.2

/* A group that does no other work loses this much when its size is lowered to an eighth, or a little more. */
#define MOST_OF_GROUP 0.8
/* These are for each doubling and query, and for each step. A number gains 0.3 digits in a doubling. */
#define LEAST_STEPS_OF_SEARCH 0.5
#define MOST_BYTES_OF_STEP 0.4
/* A count is in proportion to a size if it follows that size within this factor. */
#define LINEAR_MARGIN 1.3

/* One group, which has the same place on all sweeps. */
typedef struct {
    const SweepSet *sweeps;
    const ClassedGroups *alone;
    const Factor *most;
    GroupPlace at;
} Place;

static const Group *any_group(const Place *place) {
    return group_on(place->sweeps->alone[0], place->at);
}

static bool is_own(const Place *place) {
    return any_group(place)->kind == GROUP_OWN;
}

/* One of the two sizes of a product. */
typedef struct {
    size_t size, other;
    Difference difference;
    DifferenceShape shape;
} Side;

static bool shows_product(const Side *side) {
    const double rise = difference_rise(&side->difference);
    return rise > 0 && rise >= LEAST_SHARE_OF_GROUP * side->difference.top_executions;
}

static void find_shape(const Place *place, Side *side) {
    const CurveClass found = classed_group_at(&place->alone[side->size], place->at)->found;
    const Complexity class = found.complexity;
    /* The difference is the better judge of whether a logarithm is only that of digits. */
    const bool may_be_digits = class_is_constant(&class) && !found.exact;
    const Factor most = place->most[side->size];
    const bool is_known =
        class.kind == CLASS_POWER && !may_be_digits && compare_factors(power_of(&class), most) <= 0;
    side->shape = shape_of(&side->difference, is_known ? power_of(&class) : most, is_known, !is_own(place));
    /* A large term in the other size alone can hide the rise, which the other side has shown. */
    if (side->shape.kind == SHAPE_IS_FLAT && is_known && factor_grows(power_of(&class))) {
        side->shape = (DifferenceShape){.kind = SHAPE_IS_UNCLEAR, .factor = power_of(&class)};
    }
}

static Sizes sizes_of(const Sweep *together) {
    Sizes sizes = together->plan.held;
    sizes.of[together->plan.swept] = AT(ProfileSize, together->counts.sizes, 0).n;
    return sizes;
}

static bool is_clear_power(const Side *side) {
    return side->shape.kind == SHAPE_IS_CLEAR && side->shape.factor.halves > 1;
}

/* Code that needs more than the held value of the other size never runs on this side's sweep, as with the
 * partitions of std::sort. It is linear in this size if the other side lost as much as this size was lowered.
 */
static void infer_if_idle(const Place *place, Side *side, const Side *other) {
    if (side->difference.top_executions > 0 || other->difference.count == 0) {
        return;
    }
    const double held = (double)place->sweeps->alone[other->size]->plan.held.of[side->size];
    const double lowered = (double)place->sweeps->lowered[other->size][side->size]->plan.held.of[side->size];
    const Difference *shown = &other->difference;
    const double kept = 1 - shown->executions[shown->count - 1] / shown->top_executions;
    const double surplus = kept / (lowered / held);
    if (surplus < LINEAR_MARGIN && surplus > 1 / LINEAR_MARGIN && place->most[side->size].halves >= 2) {
        side->shape = (DifferenceShape){.kind = SHAPE_IS_CLEAR, .factor.halves = 2};
    } else if (factor_grows(place->most[side->size]) &&
               !classed_group_at(&place->alone[side->size], place->at)->is_on_reading_line) {
        side->shape = (DifferenceShape){.kind = SHAPE_IS_UNCLEAR, .factor = place->most[side->size]};
    }
}

/* N lists that grow to M/N items each are moved N log(M/N) times. That resembles N log M on the sweeps, but
 * is no more than N when both sizes are large. */
static bool is_refuted(const Place *place, const Side *side, const Side *other) {
    const Sweep *together = place->sweeps->together;
    /* A clear product of powers stands. It can vanish at a bound, as (N − K) K does at K = N. */
    const Factor of_other = other->shape.factor;
    if (!together || (is_clear_power(side) && is_clear_power(other))) {
        return false;
    }
    /* Each of the N then also gets cheaper as N grows. */
    const Complexity linear = {.kind = CLASS_POWER, .degree = 1};
    const ClassedGroup *group = classed_group_at(&place->alone[side->size], place->at);
    if (of_other.halves == 0 && side->shape.factor.halves == 2 && is_unexplained(group) &&
        falls_behind(&group->curve, &linear)) {
        return true;
    }
    const Sizes *held = &place->sweeps->alone[side->size]->plan.held;
    const Sizes *lowered = &place->sweeps->lowered[side->size][side->other]->plan.held;
    const Sizes large = sizes_of(together);
    for (size_t i = 0; i < large.count; i++) {
        if (i != side->size && large.of[i] < held->of[i]) {
            return false;
        }
    }
    const double of_side = factor_at(side->shape.factor, (double)large.of[side->size]) -
                           factor_at(side->shape.factor, side->difference.n[0]);
    const double lowering = factor_at(of_other, (double)held->of[side->other]) -
                            factor_at(of_other, (double)lowered->of[side->other]);
    const double predicted =
        side->shape.coefficient * of_side * factor_at(of_other, (double)large.of[side->other]) / lowering;
    return predicted > REFUTING_FACTOR * group_on(together, place->at)->executions[0];
}

static bool is_most_of_group(const Difference *difference) {
    return difference->executions[difference->count - 1] >= MOST_OF_GROUP * difference->top_executions;
}

/* A few hundred queries can scatter too much to show a logarithm. Thousands do not: each must then cost as
 * much more when all sizes are large as the logarithm has grown from its held value. A library's digits would
 * too. */
static void confirm_logarithm(const Place *place, Side *side, const Side *other) {
    const Sweep *together = place->sweeps->together;
    const bool is_open = side->shape.kind == SHAPE_IS_UNCLEAR || side->shape.kind == SHAPE_LEVELS_OFF;
    if (!together || !is_open || side->shape.factor.halves > 0 || !is_clear_power(other) ||
        (!is_own(place) && (numbers_get_longer(&side->difference) || !is_most_of_group(&side->difference)))) {
        return;
    }
    const Sweep *alone = place->sweeps->alone[other->size];
    const Sizes large = sizes_of(together);
    const guint top = alone->counts.sizes->len - 1;
    const double held_cost =
        group_on(alone, place->at)->executions[top] /
        factor_at(other->shape.factor, (double)AT(ProfileSize, alone->counts.sizes, top).n);
    const double large_cost = group_on(together, place->at)->executions[0] /
                              factor_at(other->shape.factor, (double)large.of[other->size]);
    const double expected = log((double)large.of[side->size]) / log((double)alone->plan.held.of[side->size]);
    const double logarithms = log(large_cost / held_cost) / log(expected);
    if (expected > LINEAR_MARGIN && fabs(logarithms - 1) < 1.0 / 3) {
        side->shape.kind = SHAPE_IS_CLEAR;
    }
}

/* The interpreter has a path for small numbers and one for others, and each fits a factor at best by chance.
 * But neither runs more often than the bytecodes whose product the lines show. */
static bool follows_bytecodes(const Place *place, const Side *side) {
    double bytecodes = 0;
    Place line = *place;
    line.at = (GroupPlace){.list = AMONG_TRACED_LINES};
    for (; line.at.index < list_in(place->sweeps->alone[0], AMONG_TRACED_LINES)->len; line.at.index++) {
        const Difference difference = difference_at(line.sweeps, line.at, side->size, side->other);
        bytecodes += (double)any_group(&line)->width * difference_rise(&difference);
    }
    return !is_own(place) && difference_rise(&side->difference) < bytecodes;
}

/* The instructions that one size adds at the end of another's lowered sweep, by line. */
typedef struct {
    GArray *by_line; /* Of double. */
    double total;
} Added;

/* These are by whether the code is own, by the swept size, and by the lowered one. */
typedef struct {
    Added of[2][MAX_NAMED_SIZES][MAX_NAMED_SIZES];
} AllAdded;

/* The group's share of its line at the end of one size's sweep. */
static double share_alone(const Place *place, size_t size) {
    const Sweep *alone = place->sweeps->alone[size];
    const size_t top = alone->counts.sizes->len - 1;
    double of_line = 0;
    FOR_EACH (const Group, group, list_in(alone, place->at.list)) {
        of_line += group->line == any_group(place)->line ? group_instructions(group, top) : 0;
    }
    return group_instructions(group_on(alone, place->at), top) / of_line;
}

static void add_shares(const Place *place, const Side *side, const AllAdded *all, GroupProduct *found) {
    const Added *added = &all->of[found->own][side->size][side->other];
    const double instructions = (double)any_group(place)->width * difference_rise(&side->difference);
    if (instructions > 0 && shows_product(side)) {
        found->share = fmax(found->share, instructions / added->total);
        found->share_of_line =
            fmax(found->share_of_line, instructions / AT(double, added->by_line, found->line));
        /* A sort is little beside the reading on small inputs, but it gave the program its class in this
         * size. */
        const Factor factor = side->shape.factor;
        if (found->is_clear && factor.halves > 0 && factor.logarithm &&
            compare_factors(factor, place->most[side->size]) == 0) {
            found->share = fmax(found->share, share_alone(place, side->size));
        }
    }
}

/* A search in a tree takes a step for each doubling and each query, which is more than digits do. It is
 * believed although Scanner on the same line can cost fifty times as much. Python has no such reader, and its
 * allocator can resemble a search. */
static bool is_plain_search(const Place *place, const Side *side, const Side *other) {
    const double held = (double)place->sweeps->alone[side->size]->plan.held.of[side->other];
    const bool is_python = list_in(place->sweeps->alone[0], AMONG_TRACED_LINES)->len > 0;
    const bool is_sum = any_group(place)->kind == GROUP_REST || place->at.list == AMONG_LIBRARY_LINES;
    return !is_python && !is_sum && side->shape.factor.halves == 0 && other->shape.factor.halves == 2 &&
           side->shape.coefficient >= LEAST_STEPS_OF_SEARCH * held &&
           bytes_per_execution(&side->difference) < MOST_BYTES_OF_STEP;
}

static bool has_factor(const Side *side) {
    return side->shape.kind == SHAPE_IS_CLEAR || side->shape.kind == SHAPE_IS_UNCLEAR;
}

/* Both differences are cuts through the same product, so each gives the factor of its swept size. */
static bool product_of_pair(const Place *place, size_t first, size_t second, const AllAdded *added,
                            GroupProduct *found) {
    Side one = {
        .size = first, .other = second, .difference = difference_at(place->sweeps, place->at, first, second)};
    Side other = {
        .size = second, .other = first, .difference = difference_at(place->sweeps, place->at, second, first)};
    if (!shows_product(&one) && !shows_product(&other)) {
        return false;
    }
    find_shape(place, &one);
    find_shape(place, &other);
    infer_if_idle(place, &one, &other);
    infer_if_idle(place, &other, &one);
    confirm_logarithm(place, &one, &other);
    confirm_logarithm(place, &other, &one);
    if (!has_factor(&one) || !has_factor(&other) || is_refuted(place, &one, &other) ||
        is_refuted(place, &other, &one)) {
        return false;
    }
    *found =
        (GroupProduct){.is_clear = one.shape.kind == SHAPE_IS_CLEAR && other.shape.kind == SHAPE_IS_CLEAR,
                       .place = place->at,
                       .line = any_group(place)->line,
                       .own = is_own(place)};
    found->product.of[first] = one.shape.factor;
    found->product.of[second] = other.shape.factor;
    add_shares(place, &one, added, found);
    add_shares(place, &other, added, found);
    if (found->is_clear && (is_plain_search(place, &one, &other) || is_plain_search(place, &other, &one))) {
        found->share = found->share_of_line = 1;
    }
    const bool is_firm = found->is_clear && !starts_late(&one.difference, one.shape.factor) &&
                         !starts_late(&other.difference, other.shape.factor);
    return is_firm || !follows_bytecodes(place, &one) || !follows_bytecodes(place, &other);
}

/* Whether a group that has a product of each two of three sizes has one of all three. Own code lies in one
 * nest of loops, but a library also serves several. */
static bool is_triple(const Place *place) {
    const Difference by_second = difference_at(place->sweeps, place->at, 0, 1);
    const Difference by_third = difference_at(place->sweeps, place->at, 0, 2);
    const double taken = difference_rise(&by_second) / by_second.top_executions +
                         difference_rise(&by_third) / by_third.top_executions;
    return is_own(place) || taken > LEAST_TAKEN_FROM_TRIPLE;
}

static GroupProduct triple_of(const GroupProduct *pairs) {
    GroupProduct triple = pairs[0];
    FOR_EACH_OF (const GroupProduct, pair, pairs, MAX_NAMED_SIZES) {
        triple.is_clear = triple.is_clear && pair->is_clear;
        for (size_t i = 0; i < MAX_NAMED_SIZES; i++) {
            if (compare_factors(pair->product.of[i], triple.product.of[i]) > 0) {
                triple.product.of[i] = pair->product.of[i];
            }
        }
    }
    return triple;
}

/* The most that the group runs on one size's sweep up to `n`, which is continued by the program's class. */
static double most_alone(const Place *place, size_t size, int64_t n) {
    const Sweep *alone = place->sweeps->alone[size];
    double most = 0;
    int64_t reached = 0;
    for (guint i = 0; i < alone->counts.sizes->len && reached < n; i++) {
        reached = AT(ProfileSize, alone->counts.sizes, i).n;
        most = fmax(most, group_on(alone, place->at)->executions[i]);
    }
    return most *
           fmax(1, factor_at(place->most[size], (double)n) / factor_at(place->most[size], (double)reached));
}

/* A loop may not run at all on the small inputs of the lowered sweeps, as when no item fits a small bag. It
 * then gives itself away by running far more when all sizes are large than on the sweeps, and than any size.
 */
static void add_if_hidden(const Place *place, GArray *products) {
    const Sweep *together = place->sweeps->together;
    if (!together || !is_own(place)) {
        return;
    }
    const Sizes large = sizes_of(together);
    GroupProduct hidden = {
        .place = place->at, .line = any_group(place)->line, .own = true, .share_of_line = 1};
    double expected = 0;
    for (size_t i = 0; i < large.count; i++) {
        expected += fmax(most_alone(place, i, large.of[i]), (double)large.of[i]);
        hidden.product.of[i] = place->most[i];
    }
    if (group_on(together, place->at)->executions[0] > REFUTING_FACTOR * expected) {
        double own = 0;
        FOR_EACH (const Group, group, list_in(together, place->at.list)) {
            own += group->kind == GROUP_OWN ? group_instructions(group, 0) : 0;
        }
        hidden.share = group_instructions(group_on(together, place->at), 0) / own;
        PUSH(GroupProduct, products, hidden);
    }
}

static void add_products_of_group(const Place *place, const AllAdded *added, GArray *products) {
    GroupProduct pairs[MAX_NAMED_SIZES];
    guint count = 0;
    for (size_t first = 0; first < place->sweeps->size_count; first++) {
        for (size_t second = first + 1; second < place->sweeps->size_count; second++) {
            count += product_of_pair(place, first, second, added, &pairs[count]);
        }
    }
    if (count == 0) {
        add_if_hidden(place, products);
    } else if (count == MAX_NAMED_SIZES && is_triple(place)) {
        PUSH(GroupProduct, products, triple_of(pairs));
    } else {
        g_array_append_vals(products, pairs, count);
    }
}

static void sum_added(Place place, size_t swept, size_t lowered, bool own, Added *added) {
    added->by_line = ARRAY_OF(double);
    for (place.at.index = 0; place.at.index < list_in(place.sweeps->alone[0], place.at.list)->len;
         place.at.index++) {
        const Group *group = any_group(&place);
        g_array_set_size(added->by_line, MAX(added->by_line->len, (guint)group->line + 1));
        const Difference difference = difference_at(place.sweeps, place.at, swept, lowered);
        if (difference.count > 0 && (!own || is_own(&place))) {
            const double instructions =
                (double)group->width * fmax(difference.executions[difference.count - 1], 0);
            added->total += instructions;
            AT(double, added->by_line, group->line) += instructions;
        }
    }
}

static void add_products_of_list(Place place, GArray *products) {
    AllAdded added = {0};
    g_autoptr(GPtrArray) memory = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (size_t swept = 0; swept < place.sweeps->size_count; swept++) {
        for (size_t lowered = 0; lowered < place.sweeps->size_count; lowered++) {
            for (size_t own = 0; own < 2 && lowered != swept; own++) {
                sum_added(place, swept, lowered, own, &added.of[own][swept][lowered]);
                g_ptr_array_add(memory, added.of[own][swept][lowered].by_line);
            }
        }
    }
    for (place.at.index = 0; place.at.index < list_in(place.sweeps->alone[0], place.at.list)->len;
         place.at.index++) {
        if (any_group(&place)->kind != GROUP_START_UP) {
            add_products_of_group(&place, &added, products);
        }
    }
}

GArray *products_of_groups(const SweepSet *sweeps, const ClassedGroups *alone, const Factor *most) {
    GArray *products = ARRAY_OF(GroupProduct);
    for (GroupList list = AMONG_GROUPS; list <= AMONG_LIBRARY_LINES; list++) {
        add_products_of_list((Place){.sweeps = sweeps, .alone = alone, .most = most, .at.list = list},
                             products);
    }
    return products;
}
