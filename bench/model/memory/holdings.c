#include "bench/model/memory/holdings.h"

#include "bench/model/classify/doubt.h"
#include "bench/model/classify/groups.h"
#include "bench/model/classify/range.h"
#include "bench/model/memory/held_growth.h"

/* A dependence may be this far from 0 for a sum, and from 1 for a product. */
#define DEPENDENCE_MARGIN 0.25
/* With fewer sizes, nothing shows that a curve outgrows a class. */
enum { FEWEST_REFUTING_SIZES = 4 };

static const Complexity UNKNOWN = {.kind = CLASS_UNKNOWN};

void holdings_clear(Holdings *holdings) {
    classed_groups_clear(&holdings->on_curve);
    FOR_EACH_OF (ClassedGroups, alone, holdings->on_alone, MAX_NAMED_SIZES) {
        classed_groups_clear(alone);
    }
}

/* A size that another one bounds has only a short sweep, as K ≤ N has. If a holder grows in no other size,
 * the curve shows its class in that one. */
static void borrow_from_curve(Holdings *holdings, guint holder) {
    ClassedGroup *unclear = NULL;
    for (size_t size = 0; size < holdings->size_count; size++) {
        if (!holdings->alone[size]) {
            return;
        }
        ClassedGroup *alone = &AT(ClassedGroup, holdings->on_alone[size].groups, holder);
        const Sweep *curve = holdings->curve;
        const int64_t reached =
            size == curve->plan.swept ? LAST(ProfileSize, curve->counts.sizes).n : curve->plan.held.of[size];
        const bool goes_further = reached > LAST(ProfileSize, holdings->alone[size]->counts.sizes).n;
        if (is_unexplained(alone) && !unclear && goes_further) {
            unclear = alone;
        } else if (!class_is_constant(&alone->found.complexity)) {
            return;
        }
    }
    const Complexity *on_curve = &AT(ClassedGroup, holdings->on_curve.groups, holder).found.complexity;
    if (unclear && on_curve->kind == CLASS_POWER && on_curve->degree > 0) {
        unclear->found.complexity = *on_curve;
    }
}

Holdings holdings_of(const Profile *profile, const NamedSizes *names) {
    Holdings holdings = {.names = names, .size_count = MAX(names->count, 1), .sweeps = profile->memory};
    FOR_EACH (const Sweep, sweep, profile->memory) {
        const size_t swept = sweep->plan.swept;
        if (sweep->plan.held.count != holdings.size_count || sweep->plan.kind == SWEEP_LOWERED) {
            continue;
        }
        if (sweep->plan.kind == SWEEP_TOGETHER && !holdings.curve) {
            holdings.curve = sweep;
            holdings.on_curve = classed_holders(&sweep->counts);
        }
        if ((sweep->plan.kind == SWEEP_ALONE || holdings.size_count == 1) && !holdings.alone[swept]) {
            holdings.alone[swept] = sweep;
            holdings.on_alone[swept] = classed_holders(&sweep->counts);
        }
    }
    for (guint holder = 0; holdings.curve && holder < holdings.on_curve.groups->len; holder++) {
        borrow_from_curve(&holdings, holder);
    }
    return holdings;
}

static const Complexity *class_alone(const Holdings *holdings, guint holder, size_t size) {
    return &AT(ClassedGroup, holdings->on_alone[size].groups, holder).found.complexity;
}

/* It is the factor 1 where the holder has no power in that size. */
static Factor factor_alone(const Holdings *holdings, guint holder, size_t size) {
    const Complexity *found = class_alone(holdings, holder, size);
    return found->kind == CLASS_POWER ? power_of(found) : (Factor){0};
}

static double bytes_at(const Profile *sweep, guint holder, int64_t n) {
    for (guint i = 0; i < sweep->sizes->len; i++) {
        if (AT(ProfileSize, sweep->sizes, i).n == n) {
            return AT(Group, sweep->groups, holder).executions[i];
        }
    }
    return NAN;
}

/* What the holder gains over the sizes of `lowered`, on that sweep or another. */
static double gain_over(const Profile *lowered, const Profile *sweep, guint holder) {
    double gain = 0;
    FOR_EACH (const ProfileSize, size, lowered->sizes) {
        gain +=
            bytes_at(sweep, holder, size->n) - bytes_at(sweep, holder, AT(ProfileSize, lowered->sizes, 0).n);
    }
    return gain;
}

/* How far the holder's gain in one size follows its factor in another, when that other is lowered. It is 1
 * for a product, 0 for a sum, and NaN if it is not known. */
static double dependence(const Holdings *holdings, guint holder, size_t swept, size_t other) {
    const Sweep *alone = holdings->alone[swept];
    const Factor factor = factor_alone(holdings, holder, other);
    FOR_EACH (const Sweep, sweep, holdings->sweeps) {
        const SweepPlan *plan = &sweep->plan;
        if (plan->kind == SWEEP_LOWERED && plan->swept == swept &&
            plan->held.of[other] < alone->plan.held.of[other]) {
            const double kept = fmax(gain_over(&sweep->counts, &sweep->counts, holder), 1) /
                                gain_over(&sweep->counts, &alone->counts, holder);
            return log(kept) / log(factor_at(factor, fmax((double)plan->held.of[other], 2)) /
                                   factor_at(factor, (double)alone->plan.held.of[other]));
        }
    }
    return NAN;
}

typedef enum { PAIR_IS_SUM, PAIR_IS_PRODUCT, PAIR_IS_UNCLEAR } Pair;

/* The ends of short rows hide a product from one side, so either side may show it. A logarithm changes too
 * little to be the one that is lowered. */
static Pair pair_of(const Holdings *holdings, guint holder, size_t one, size_t other) {
    const size_t sizes[] = {one, other};
    double most = NAN;
    double least = NAN;
    for (size_t side = 0; side < 2; side++) {
        if (factor_alone(holdings, holder, sizes[side]).halves > 0) {
            const double found = dependence(holdings, holder, sizes[1 - side], sizes[side]);
            most = fmax(most, found);
            least = fmin(least, found);
        }
    }
    if (most > 1 - DEPENDENCE_MARGIN && least > DEPENDENCE_MARGIN) {
        return PAIR_IS_PRODUCT;
    }
    return most < DEPENDENCE_MARGIN ? PAIR_IS_SUM : PAIR_IS_UNCLEAR;
}

/* Adds the holder's terms. It is false if it grows in two sizes, and it is not clear how. */
static bool add_terms_of(const Holdings *holdings, guint holder, Terms *terms) {
    bool is_clear = true;
    Product all = {0};
    size_t product_count = 0;
    for (size_t one = 0; one < holdings->size_count; one++) {
        Product alone = {0};
        all.of[one] = alone.of[one] = factor_alone(holdings, holder, one);
        terms_add(terms, alone);
        for (size_t other = 0; other < one && factor_grows(all.of[one]); other++) {
            const Pair pair =
                factor_grows(all.of[other]) ? pair_of(holdings, holder, one, other) : PAIR_IS_SUM;
            Product both = alone;
            both.of[other] = all.of[other];
            is_clear = is_clear && pair != PAIR_IS_UNCLEAR && (pair == PAIR_IS_SUM || terms_add(terms, both));
            product_count += pair == PAIR_IS_PRODUCT;
        }
    }
    return is_clear && (product_count < MAX_NAMED_SIZES || terms_add(terms, all));
}

static Terms no_terms(const Holdings *holdings) {
    return has_several_sizes(holdings->names) ? terms_new(holdings->names) : terms_in_n((Factor){0});
}

bool terms_of_holder(const Holdings *holdings, guint holder, Terms *terms) {
    *terms = no_terms(holdings);
    for (size_t size = 0; size < holdings->size_count; size++) {
        if (class_alone(holdings, holder, size)->kind != CLASS_POWER) {
            return false;
        }
    }
    return add_terms_of(holdings, holder, terms);
}

/* A holder that may be a sum or a product does no harm where the others have that product. */
static bool add_all_terms(const Holdings *holdings, Terms *terms) {
    g_autoptr(GArray) possible = ARRAY_OF(Product);
    for (guint holder = 0; holder < holdings->on_curve.groups->len; holder++) {
        if (!add_terms_of(holdings, holder, terms)) {
            g_array_set_size(possible, possible->len + 1);
            for (size_t size = 0; size < holdings->size_count; size++) {
                LAST(Product, possible).of[size] = factor_alone(holdings, holder, size);
            }
        }
    }
    FOR_EACH (const Product, product, possible) {
        if (!terms_cover(terms, product)) {
            return false;
        }
    }
    return true;
}

static bool all_sizes_grow(const Sweep *curve) {
    bool grow = LAST(ProfileSize, curve->counts.sizes).n >= LONG_RANGE_N;
    for (size_t size = 0; size < curve->plan.held.count; size++) {
        grow = grow && (size == curve->plan.swept || curve->plan.held.of[size] >= LONG_RANGE_N);
    }
    return grow;
}

/* Some memory is taken only once all sizes are large. */
static bool holds_on_curve(const Holdings *holdings, const Complexity *found) {
    Complexity in_proportion = *found;
    in_proportion.terms = (Terms){0};
    const Complexity together = class_of_holders(&holdings->on_curve);
    /* A queue of M log(M / N) items has a logarithm only while N is held. */
    if (found->logarithm && together.kind == CLASS_POWER && together.degree > 0 && !together.logarithm &&
        together.degree == found->degree && all_sizes_grow(holdings->curve)) {
        return false;
    }
    return holdings->on_curve.size_count < FEWEST_REFUTING_SIZES ||
           (compare_classes(&together, &in_proportion) <= 0 &&
            !is_outgrown(&holdings->on_curve, &in_proportion, ALL_CODE));
}

Complexity class_of_holdings(const Holdings *holdings) {
    if (holdings->size_count == 1) {
        return class_of_holders(&holdings->on_curve);
    }
    bool are_powers = true;
    for (size_t size = 0; size < holdings->size_count; size++) {
        const Complexity alone =
            holdings->alone[size] ? class_of_holders(&holdings->on_alone[size]) : UNKNOWN;
        if (class_is_explosive(&alone)) {
            return (Complexity){.kind = alone.kind};
        }
        are_powers = are_powers && alone.kind == CLASS_POWER;
    }
    Terms terms = no_terms(holdings);
    if (!are_powers || !add_all_terms(holdings, &terms)) {
        return UNKNOWN;
    }
    const Complexity found = class_of_terms(&terms);
    return holds_on_curve(holdings, &found) ? found : UNKNOWN;
}
