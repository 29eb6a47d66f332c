/* Bytes are exact, but containers grow in steps and buffers fill up. So a holder gets the class of the
 * counts' own rule where that fits closely, and otherwise the power that its steps keep up with. */
#include "bench/model/memory/held_growth.h"

#include "bench/model/classify/doubt.h"
#include "bench/model/classify/explosion.h"
#include "bench/model/classify/groups.h"
#include "bench/model/classify/range.h"
#include "bench/model/memory/faint_logarithm.h"
#include "bench/model/stats/line.h"

/* A line of input or a number gets longer by less than this. A short range has no room for that either. */
enum { NOISE_BYTES = 128, NOISE_BYTES_OF_SHORT_RANGE = 16 };
/* CPython keeps up to 80 freed lists for later use, and a line can have a few more alive. */
enum { BYTES_OF_SPARE_LISTS = 90 * 56 };
/* The C library takes this much more of the stack on some paths than on others. */
enum { NOISE_BYTES_OF_STACK = 2048 };
/* Over a long range, a holder that follows no class and gains less than this has the text of a few lines. */
enum { TRIFLING_BYTES = 1024 };
/* Text that lengthens by less than this factor has no more numbers. */
enum { MOST_LENGTHENING = 4 };
/* Steps can resemble a logarithm beside a power, but not this closely. */
#define CLOSE_FIT 0.03
/* What a logarithm gains at each doubling may differ by this share, since it is rounded. */
#define LOGARITHM_MARGIN 0.35

/* A set of CPython grows fourfold at once, so only a longer level stretch shows that growth has ended. Over
 * that stretch even a logarithm gains more than this share. */
enum { LEVEL_SPAN = 6 };
#define LEVEL_SHARE 0.05
/* A holder that has stood still over this factor of N has not just been unlucky. */
#define LEAST_FULL_SPAN 1.3
/* Over this factor of N, the price of a logarithm halves. */
#define SHORT_STRAIGHT_SPAN 2.5

/* Steps are judged from this N, over at least this many sizes, which span this factor. */
enum { FIRST_STEPPED_N = 8, FEWEST_STEPPED_SIZES = 5, LEAST_STEPPED_SPAN = 8, LATE_SIZES = 3 };
/* Over the largest sizes, the bytes for each unit of the power stay within this factor. */
#define WIDEST_STEP 4.2
/* The late sizes may pass the earlier ones by this factor, as steps do by chance. */
#define LATE_EXCESS 1.1
/* A logarithm gains at least this factor over a few sizes. */
#define LEAST_CREEP 1.04
/* The exponent that is fitted through the steps may be this far from a whole one. */
#define EXPONENT_MARGIN 0.25

static const Complexity CONSTANT = {.kind = CLASS_POWER};
static const Complexity LINEAR = {.kind = CLASS_POWER, .degree = 1};
static const Complexity UNKNOWN = {.kind = CLASS_UNKNOWN};

static double highest(const double *values, size_t from, size_t to) {
    double most = -INFINITY;
    for (size_t i = from; i < to; i++) {
        most = fmax(most, values[i]);
    }
    return most;
}

/* The place of the largest size that is that factor below the top, or 0. */
static size_t start_of_span(const Curve *curve, double span) {
    size_t start = curve_top(curve);
    while (start > 0 && curve_n(curve, start) * span > curve_n(curve, curve_top(curve))) {
        start--;
    }
    return start;
}

static bool has_levelled(const Curve *curve) {
    const size_t start = start_of_span(curve, LEVEL_SPAN);
    return start > 0 && highest(curve->counts, start + 1, curve->count) <=
                            (1 + LEVEL_SHARE) * highest(curve->counts, 0, start + 1);
}

/* A logarithm shows as a ratio that creeps up at every size, whereas steps fall back. */
static bool creeps_up(const double *ratios, size_t count) {
    bool creeps = ratios[count - 1] > LEAST_CREEP * ratios[count - 1 - LATE_SIZES];
    for (size_t i = count - LATE_SIZES; i < count; i++) {
        creeps = creeps && ratios[i] > ratios[i - 1];
    }
    return creeps;
}

static Complexity class_of_steps(const Curve *curve) {
    const size_t first = place_from(curve, FIRST_STEPPED_N);
    if (curve->count < first + FEWEST_STEPPED_SIZES) {
        return UNKNOWN;
    }
    const size_t from =
        MAX(first, MIN(start_of_span(curve, 4 * LEAST_STEPPED_SPAN), curve->count - FEWEST_STEPPED_SIZES));
    Dot dots[PROFILE_MAX_SIZES];
    for (size_t i = from; i < curve->count; i++) {
        dots[i - from] = (Dot){.n = curve->sizes[i].n, .value = fmax(curve->counts[i], 1)};
    }
    const double exponent = line_through(dots, curve->count - from, false).slope;
    const Complexity power = {.kind = CLASS_POWER, .degree = (int32_t)lround(fmin(exponent, MAX_DEGREE))};
    if (power.degree < 1 || fabs(exponent - power.degree) > EXPONENT_MARGIN ||
        curve_n(curve, from) * LEAST_STEPPED_SPAN > curve_n(curve, curve_top(curve))) {
        return UNKNOWN;
    }
    double ratios[PROFILE_MAX_SIZES];
    double least = INFINITY;
    for (size_t i = first; i < curve->count; i++) {
        ratios[i] =
            curve->counts[i] / (class_at(&power, curve_n(curve, i)) - class_at(&power, curve_n(curve, 0)));
        least = i >= from ? fmin(least, ratios[i]) : least;
    }
    const size_t late = curve->count - LATE_SIZES;
    const bool keeps_within =
        highest(ratios, from, curve->count) <= WIDEST_STEP * least &&
        highest(ratios, late, curve->count) <= LATE_EXCESS * highest(ratios, first, late);
    return keeps_within && !creeps_up(ratios, curve->count) ? power : UNKNOWN;
}

static double exponent_between(const Curve *curve, size_t from, size_t to) {
    return log(curve->counts[to] / curve->counts[from]) / log(curve_n(curve, to) / curve_n(curve, from));
}

/* A curve that bends once resembles a logarithm or a root around its bend, but does not keep to either. */
static bool keeps_to(const Curve *curve, const Complexity *fitted) {
    const size_t top = curve_top(curve);
    const size_t middle = start_of_span(curve, 4);
    const size_t from = MIN(start_of_span(curve, 16), middle - 1);
    if (middle < 2 || from < 1) {
        return false;
    }
    if (fitted->square_root) {
        return fabs(exponent_between(curve, from, middle) - exponent_between(curve, middle, top)) <
               EXPONENT_MARGIN / 2;
    }
    if (fitted->degree > 0) {
        const Complexity power = {.kind = CLASS_POWER, .degree = fitted->degree};
        return price_between(curve, &power, middle, top) >
               LEAST_CREEP * price_between(curve, &power, from, middle);
    }
    const double early =
        (curve->counts[middle] - curve->counts[from]) / log(curve_n(curve, middle) / curve_n(curve, from));
    const double late =
        (curve->counts[top] - curve->counts[middle]) / log(curve_n(curve, top) / curve_n(curve, middle));
    return fabs(late / early - 1) < LOGARITHM_MARGIN;
}

/* Whether each third of the last stretch of N has the same price, within that share. */
static bool ends_straight(const Curve *curve, double span, double margin) {
    const size_t ends[] = {start_of_span(curve, span), start_of_span(curve, cbrt(span * span)),
                           start_of_span(curve, cbrt(span)), curve_top(curve)};
    const double last_price = price_between(curve, &LINEAR, ends[2], ends[3]);
    bool is_straight = ends[0] > 0 && last_price > 0;
    for (size_t i = 0; i < 2; i++) {
        is_straight = is_straight &&
                      fabs(price_between(curve, &LINEAR, ends[i], ends[i + 1]) / last_price - 1) <= margin;
    }
    return is_straight;
}

/* A buffer of a fixed size fills evenly, and then stays exactly as it is. A container that grows in steps has
 * stood still before. */
static bool has_filled_up(const Curve *curve) {
    size_t full = curve_top(curve);
    while (full > 0 && curve->counts[full - 1] == curve->counts[full]) {
        full--;
    }
    bool fills_evenly = full < curve_top(curve) && full >= FEWEST_STEPPED_SIZES;
    for (size_t i = full - LATE_SIZES; fills_evenly && i < full; i++) {
        fills_evenly = fabs(exponent_between(curve, i - 1, i) - 1) < EXPONENT_MARGIN / 2;
    }
    return fills_evenly && exponent_between(curve, full - 1, full) < 1 + EXPONENT_MARGIN / 2 &&
           curve_n(curve, curve_top(curve)) >= LEAST_FULL_SPAN * curve_n(curve, full);
}

/* The bytes of a text at the largest size, if it grew only as much as longer numbers explain. Otherwise 0. */
static double lengthened_bytes(double first, double top) {
    return top > LEAST_CREEP * first && top < MOST_LENGTHENING * first ? top : 0;
}

/* Where the numbers that are read or printed get longer, so does the text that holds them. */
static bool is_longer_text(const Group *group, const Curve *curve, double gain) {
    const ProfileSize *top = &curve->sizes[curve_top(curve)];
    const double text_bytes = lengthened_bytes(curve->sizes->input_bytes, top->input_bytes) +
                              lengthened_bytes(curve->sizes->output_bytes, top->output_bytes);
    return group->kind == GROUP_OWN && gain <= COPIES_OF_TEXT * text_bytes &&
           gain < (MOST_LENGTHENING - 1) * group->executions[0];
}

/* A holder that gains no more than this does not grow. */
static double noise_of(const Group *group, bool is_short) {
    if (group->kind == GROUP_STACK) {
        return NOISE_BYTES_OF_STACK;
    }
    if (group->kind == GROUP_LIST_HEADS) {
        return BYTES_OF_SPARE_LISTS;
    }
    if (group->kind == GROUP_FRAMES) {
        return LEVEL_SHARE * group->executions[0];
    }
    return is_short ? NOISE_BYTES_OF_SHORT_RANGE : NOISE_BYTES;
}

static Complexity class_of_holder(const Profile *sweep, const Group *group, const Curve *gains) {
    const bool is_short = curve_n(gains, curve_top(gains)) < LONG_RANGE_N;
    const double gain = highest(gains->counts, 0, gains->count);
    /* Each number needs a place in a container, which has the class. Numbers themselves rise abruptly, since
     * CPython shares those up to 256. */
    if (group->kind == GROUP_NUMBERS || gain <= noise_of(group, is_short)) {
        return CONSTANT;
    }
    /* A holder may have text that is read or printed, so it is classed as a library's code is. */
    Group as_called = *group;
    as_called.kind = GROUP_CALLED;
    const CurveClass found = class_of_group(sweep, &as_called);
    const Complexity *fitted = &found.complexity;
    if (!found.exact && !is_short && is_longer_text(group, gains, gain)) {
        return CONSTANT;
    }
    const bool is_plain = !fitted->logarithm && !fitted->square_root;
    const bool grows = fitted->kind == CLASS_POWER && !class_is_constant(fitted);
    if (grows && !is_plain && !is_short && (fitted->degree == 0 || found.miss <= CLOSE_FIT) &&
        keeps_to(gains, fitted)) {
        return *fitted;
    }
    if (has_levelled(gains) || has_filled_up(gains)) {
        return CONSTANT;
    }
    /* Over a short range, a power of N − 2 looks steeper than it is. */
    if (class_is_explosive(fitted) ||
        (grows && is_plain && (found.exact || !is_short || fitted->degree == 1))) {
        return *fitted;
    }
    /* Growth can begin late: under a larger peak of its line, or once the compiler's inlined calls are used
     * up. */
    if (is_short ? group->kind == GROUP_FRAMES && ends_straight(gains, SHORT_STRAIGHT_SPAN, EXPONENT_MARGIN)
                 : ends_straight(gains, LEAST_STEPPED_SPAN, LEVEL_SHARE)) {
        return LINEAR;
    }
    const Complexity stepped = class_of_steps(gains);
    const bool is_trifle = !is_short && group->kind == GROUP_OWN && gain <= TRIFLING_BYTES;
    return stepped.kind == CLASS_UNKNOWN && is_trifle ? CONSTANT : stepped;
}

ClassedGroups classed_holders(const Profile *sweep) {
    ClassedGroups all = {.sizes = ITEMS(const ProfileSize, sweep->sizes),
                         .size_count = sweep->sizes->len,
                         .groups = ARRAY_OF(ClassedGroup)};
    FOR_EACH (const Group, group, sweep->groups) {
        ClassedGroup holder = {.line = group->line, .width = 1, .curve = empty_curve(&all)};
        for (size_t i = 0; i < all.size_count; i++) {
            holder.curve.counts[i] = fmax(group->executions[i] - group->executions[0], 0);
        }
        holder.found.complexity = class_of_holder(sweep, group, &holder.curve);
        const Complexity found = holder.found.complexity;
        if (class_is_constant(&found)) {
            holder.curve = empty_curve(&all);
        } else {
            holder.found.complexity = with_faint_logarithm(&holder.curve, found);
        }
        PUSH(ClassedGroup, all.groups, holder);
    }
    return all;
}

Complexity class_of_holders(const ClassedGroups *holders) {
    if (holders->size_count < FEWEST_STEPPED_SIZES) {
        return UNKNOWN;
    }
    Complexity most = CONSTANT;
    bool all_are_known = true;
    FOR_EACH (const ClassedGroup, holder, holders->groups) {
        most = compare_classes(&holder->found.complexity, &most) > 0 ? holder->found.complexity : most;
        all_are_known = all_are_known && !is_unexplained(holder);
    }
    if (class_is_explosive(&most) || all_are_known ||
        (!class_is_constant(&most) && !is_outgrown(holders, &most, ALL_CODE))) {
        return most;
    }
    const Curve total = total_of(holders, ALL_CODE);
    return explosive_class(&total);
}
