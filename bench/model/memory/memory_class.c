#include "bench/model/memory/memory_class.h"

#include "bench/model/classify/doubt.h"
#include "bench/model/classify/groups.h"
#include "bench/model/memory/held_growth.h"

/* Where memory does not grow, a line that holds less than this is only a stream's buffer. */
enum { LEAST_NOTABLE_BYTES = 32 * 1024 };
/* A holder follows a lowered size as far as its factor says, within this power of that. */
#define LOWERING_MARGIN 0.5

/* The process takes more than its holders, since a container has its old and its new block at once, and a
 * short row takes a whole page. It can take less, since a hash table may have just doubled. */
#define MOST_OVERHEAD 2.5
#define LEAST_OVERHEAD 0.5
/* Each place of 8 bytes in a list can come to have a number of 32. */
enum { MOST_WITH_NUMBERS = 6 };

typedef struct {
    const NamedSizes *names;
    size_t size_count;
    const GArray *sweeps;
    const Sweep *curve, *alone[MAX_NAMED_SIZES];
    ClassedGroups on_curve, on_alone[MAX_NAMED_SIZES];
} Holdings;

static void holdings_clear(Holdings *holdings) {
    classed_groups_clear(&holdings->on_curve);
    FOR_EACH_OF (ClassedGroups, alone, holdings->on_alone, MAX_NAMED_SIZES) {
        classed_groups_clear(alone);
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Holdings, holdings_clear)

/* With one size, the curve is that size's sweep. */
static Holdings holdings_of(const Profile *profile, const NamedSizes *names) {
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
    if (most > 1 - LOWERING_MARGIN / 2 && least > LOWERING_MARGIN / 2) {
        return PAIR_IS_PRODUCT;
    }
    return most < LOWERING_MARGIN / 2 ? PAIR_IS_SUM : PAIR_IS_UNCLEAR;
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

static Complexity class_in_several_sizes(const Holdings *holdings) {
    const Complexity unknown = {.kind = CLASS_UNKNOWN};
    const Complexity together = class_of_holders(&holdings->on_curve);
    bool are_powers = true;
    for (size_t size = 0; size < holdings->size_count; size++) {
        const Complexity alone =
            holdings->alone[size] ? class_of_holders(&holdings->on_alone[size]) : unknown;
        if (class_is_explosive(&alone)) {
            return (Complexity){.kind = alone.kind};
        }
        are_powers = are_powers && alone.kind == CLASS_POWER;
    }
    Terms terms = no_terms(holdings);
    bool is_clear = true;
    for (guint holder = 0; are_powers && holder < holdings->on_curve.groups->len; holder++) {
        /* A holder whose own terms are unclear does no harm where the others have their product. */
        Terms own = no_terms(holdings);
        if (add_terms_of(holdings, holder, &own)) {
            add_terms_of(holdings, holder, &terms);
        }
    }
    for (guint holder = 0; are_powers && holder < holdings->on_curve.groups->len; holder++) {
        Terms own = no_terms(holdings);
        Product all = {0};
        for (size_t size = 0; size < holdings->size_count; size++) {
            all.of[size] = factor_alone(holdings, holder, size);
        }
        is_clear = is_clear && (add_terms_of(holdings, holder, &own) || terms_cover(&terms, &all));
    }
    const Complexity found = class_of_terms(&terms);
    const Complexity in_proportion = {.kind = CLASS_POWER,
                                      .degree = found.degree,
                                      .square_root = found.square_root,
                                      .logarithm = found.logarithm};
    /* Some memory is taken only once all sizes are large. */
    const bool holds_together =
        holdings->on_curve.size_count < 4 || (compare_classes(&together, &in_proportion) <= 0 &&
                                              !is_outgrown(&holdings->on_curve, &in_proportion, ALL_CODE));
    return are_powers && is_clear && holds_together ? found : unknown;
}

static double terms_at(const Terms *terms, const Sizes *sizes) {
    double sum = 0;
    FOR_EACH_OF (const Product, term, terms->products, terms->count) {
        double product = 1;
        for (size_t i = 0; i < sizes->count; i++) {
            product *= factor_at(term->of[i], fmax((double)sizes->of[i], 2));
        }
        sum += product;
    }
    return sum;
}

/* The largest input of the curve, and the problem's. */
typedef struct {
    Sizes from, to;
} Stride;

static double growth_by(const Terms *terms, const Stride *stride) {
    return terms->count > 0 ? terms_at(terms, &stride->to) / terms_at(terms, &stride->from) : 1;
}

/* A holder without terms of its own, such as a line's numbers, is taken to go on as on its last sizes, but no
 * faster than the program. */
static double growth_of_trend(const Holdings *holdings, const Group *group, const Stride *stride) {
    const Curve *curve = &AT(ClassedGroup, holdings->on_curve.groups, 0).curve;
    const size_t top = curve_top(curve);
    const size_t from = top - MIN(top, 3);
    const double exponent = log(fmax(group->executions[top], 1) / fmax(group->executions[from], 1)) /
                            log(curve_n(curve, top) / curve_n(curve, from));
    const size_t main = holdings->curve->plan.swept;
    return pow((double)stride->to.of[main] / (double)stride->from.of[main], CLAMP(exponent, 0, MAX_DEGREE));
}

static void name_line(const GHashTable *bytes_by_line, MemoryUse *use) {
    double most = class_is_constant(&use->complexity) ? LEAST_NOTABLE_BYTES : 0;
    GHashTableIter lines;
    g_hash_table_iter_init(&lines, (GHashTable *)bytes_by_line);
    for (void *line = NULL, *bytes = NULL; g_hash_table_iter_next(&lines, &line, &bytes);) {
        if (*(const double *)bytes > most) {
            most = *(const double *)bytes;
            use->complexity.line = GPOINTER_TO_INT(line);
            use->line_share = most / use->likely_bytes;
        }
    }
}

static void project_holders(const Holdings *holdings, const Stride *stride, MemoryUse *use) {
    const Complexity *whole = &use->complexity;
    const bool is_power = whole->kind == CLASS_POWER;
    const Terms all_terms = whole->terms.size_count > 0 ? whole->terms : terms_in_n(power_of(whole));
    const double most_growth = is_power ? growth_by(&all_terms, stride) : 1;
    const Profile *curve = &holdings->curve->counts;
    g_autoptr(GHashTable) bytes_by_line = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    double of_numbers = 0;
    double of_others = 0;
    for (guint holder = 0; holder < curve->groups->len; holder++) {
        const Group *group = &AT(Group, curve->groups, holder);
        const double top = group->executions[curve->sizes->len - 1];
        const double gain = fmax(top - group->executions[0], 0);
        Terms terms = no_terms(holdings);
        bool has_terms = is_power && group->kind != GROUP_NUMBERS && add_terms_of(holdings, holder, &terms);
        for (size_t size = 0; has_terms && size < holdings->size_count; size++) {
            has_terms = class_alone(holdings, holder, size)->kind == CLASS_POWER;
        }
        const double growth = has_terms ? growth_by(&terms, stride)
                                        : fmin(growth_of_trend(holdings, group, stride), most_growth);
        const double likely = top + gain * (growth - 1);
        const double most = top + gain * ((has_terms ? growth : most_growth) - 1);
        use->likely_bytes += likely;
        use->least_bytes = fmax(use->least_bytes, LEAST_OVERHEAD * (has_terms ? likely : top));
        *(group->kind == GROUP_NUMBERS ? &of_numbers : &of_others) += most;
        if (!g_hash_table_contains(bytes_by_line, GINT_TO_POINTER(group->line))) {
            g_hash_table_insert(bytes_by_line, GINT_TO_POINTER(group->line), g_new0(double, 1));
        }
        /* What hardly grows is no part of an answer about growth, unless it is large. */
        const bool counts =
            !class_is_constant(whole) && likely < LEAST_NOTABLE_BYTES ? growth > 1 || gain > 0 : true;
        *(double *)g_hash_table_lookup(bytes_by_line, GINT_TO_POINTER(group->line)) += counts ? likely : 0;
    }
    name_line(bytes_by_line, use);
    use->most_bytes =
        fmax(MOST_OVERHEAD * (of_numbers + of_others), of_numbers > 0 ? MOST_WITH_NUMBERS * of_others : 0);
    if (!is_power) {
        use->least_bytes = use->most_bytes = NAN;
    }
}

MemoryUse classify_memory(const Profile *profile, const NamedSizes *sizes, int64_t largest_n) {
    MemoryUse use = NO_MEMORY_USE;
    g_auto(Holdings) holdings = holdings_of(profile, sizes);
    if (!holdings.curve || holdings.curve->counts.groups->len == 0) {
        return use;
    }
    const GArray *replayed = holdings.curve->counts.sizes;
    use.is_recorded = true;
    use.complexity =
        has_several_sizes(sizes) ? class_in_several_sizes(&holdings) : class_of_holders(&holdings.on_curve);
    use.complexity.board = profile->board;
    use.complexity.min_n = AT(ProfileSize, replayed, 0).n;
    use.complexity.max_n = LAST(ProfileSize, replayed).n;

    const size_t main = holdings.curve->plan.swept;
    Stride stride = {.from = holdings.curve->plan.held, .to = holdings.curve->plan.held};
    for (size_t size = 0; size < sizes->count; size++) {
        stride.to.of[size] = sizes->of[size].max;
    }
    stride.from.of[main] = MAX(use.complexity.max_n, 1);
    stride.to.of[main] = largest_n;
    project_holders(&holdings, &stride, &use);
    return use;
}
