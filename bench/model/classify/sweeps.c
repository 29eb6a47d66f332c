#include "bench/model/classify/sweeps.h"

#include "bench/model/classify/lines.h"
#include "bench/model/classify/one_sweep.h"
#include "bench/model/classify/products.h"

/* A product is believed if its groups make up this share of what the lowered size adds. */
#define NOTABLE_SHARE 0.03
/* Libraries have many rare paths, so their unclear products put a class in doubt only from this share on. */
#define DOUBTFUL_SHARE 0.1

struct SweptCounts {
    const NamedSizes *sizes;
    bool is_complete; /* Each size has its sweep alone, and one with each other size lowered. */
    SweepSet sweeps;
    ClassedGroups alone[MAX_NAMED_SIZES];
    Complexity classes[MAX_NAMED_SIZES];
    GArray *products; /* Of GroupProduct. */
};

static bool all_are_powers(const Complexity *classes, size_t count) {
    FOR_EACH_OF (const Complexity, class, classes, count) {
        if (class->kind != CLASS_POWER) {
            return false;
        }
    }
    return true;
}

SweptCounts *swept_counts_new(const Profile *profile, const NamedSizes *sizes) {
    SweptCounts *swept = g_new0(SweptCounts, 1);
    swept->sizes = sizes;
    swept->is_complete = find_sweeps(profile, sizes->count, &swept->sweeps);
    size_t count = 0;
    for (; count < sizes->count && swept->sweeps.alone[count]; count++) {
        const Profile *alone = &swept->sweeps.alone[count]->counts;
        swept->alone[count] = classed_groups(alone, 0, alone->sizes->len);
        class_bounded_loops(&swept->alone[count]);
    }
    mark_reading_lines(swept->alone, count);
    if (swept->is_complete) {
        mark_branches(&swept->sweeps, swept->alone);
    }
    /* A line can have a class where the program has none, and its products then have no bound. */
    Factor most[MAX_NAMED_SIZES] = {0};
    for (size_t i = 0; i < count; i++) {
        class_scattered_loops(&swept->alone[i]);
        swept->classes[i] = class_on_sweep(&swept->alone[i]);
        most[i] = swept->classes[i].kind == CLASS_POWER ? power_of(&swept->classes[i])
                                                        : (Factor){.halves = 2 * MAX_DEGREE};
    }
    swept->products =
        swept->is_complete ? products_of_groups(&swept->sweeps, swept->alone, most) : ARRAY_OF(GroupProduct);
    return swept;
}

void swept_counts_free(SweptCounts *swept) {
    FOR_EACH_OF (ClassedGroups, alone, swept->alone, MAX_NAMED_SIZES) {
        classed_groups_clear(alone);
    }
    g_array_unref(swept->products);
    g_free(swept);
}

/* The own code's share is of the own code alone, since reading can dwarf it. */
static bool is_believed(const GArray *products, const GroupProduct *found) {
    double share = 0;
    FOR_EACH (const GroupProduct, other, products) {
        const Terms single = {.products = {other->product}, .count = 1};
        if (other->is_clear && other->own == found->own && terms_cover(&single, &found->product)) {
            share += other->share;
        }
    }
    return share >= NOTABLE_SHARE;
}

/* N^a M^b grows more slowly than N^p + M^q if a/p + b/q is below 1, whatever logarithms it has. Without any,
 * it grows no faster at 1. */
static bool is_below_sum(const Complexity *classes, const Product *product) {
    double share = 0;
    bool has_logarithm = false;
    for (size_t i = 0; i < MAX_NAMED_SIZES; i++) {
        has_logarithm = has_logarithm || product->of[i].logarithm;
        if (factor_grows(product->of[i])) {
            const int32_t halves = power_of(&classes[i]).halves;
            share += halves > 0 ? (double)product->of[i].halves / halves : 1;
        }
    }
    return has_logarithm ? share < 1 : share <= 1;
}

static bool is_covered(const Terms *terms, const Complexity *classes, const GroupProduct *found) {
    return terms_cover(terms, &found->product) || is_below_sum(classes, &found->product);
}

/* It is false if the products that are left over put the terms in doubt. */
static bool add_products(Terms *terms, const Complexity *classes, const GArray *products) {
    FOR_EACH (const GroupProduct, found, products) {
        if (found->is_clear && !is_covered(terms, classes, found) && is_believed(products, found) &&
            !terms_add(terms, found->product)) {
            return false;
        }
    }
    double of_own_code = 0;
    double of_libraries = 0;
    FOR_EACH (const GroupProduct, found, products) {
        const double share = is_covered(terms, classes, found) ? 0 : found->share;
        of_own_code += found->own ? share : 0;
        of_libraries += found->own ? 0 : share;
    }
    return of_own_code < NOTABLE_SHARE && of_libraries < DOUBTFUL_SHARE;
}

/* What the class on one size's sweep comes from. */
typedef enum { FROM_SIZE_ALONE, FROM_PRODUCT, FROM_DIGITS } Origin;

static bool has_longer_numbers(const SweepSet *sweeps, GroupPlace place, size_t size) {
    bool has_longer = false;
    for (size_t other = 0; other < sweeps->size_count; other++) {
        if (other != size) {
            const Difference difference = difference_at(sweeps, place, size, other);
            has_longer = has_longer || (difference_rise(&difference) > 0 && numbers_get_longer(&difference));
        }
    }
    return has_longer;
}

/* A line that prints M sums grows as log N while M is held, but has no term in N alone. */
static Origin origin_of(const SweptCounts *swept, const ClassedGroups *groups, size_t size,
                        const Complexity *class) {
    Origin origin = FROM_DIGITS;
    if (class_is_constant(class)) {
        return FROM_SIZE_ALONE;
    }
    FOR_EACH (const ClassedGroup, group, groups->groups) {
        if (!has_class(group, class)) {
            continue;
        }
        if (!grows_through_others(&swept->sweeps, group->place, size)) {
            return FROM_SIZE_ALONE;
        }
        if (group->own || power_of(class).halves > 0 ||
            !has_longer_numbers(&swept->sweeps, group->place, size)) {
            origin = FROM_PRODUCT;
        }
    }
    return origin;
}

static Product product_in_one(size_t size, const Complexity *class) {
    Product product = {0};
    product.of[size] = power_of(class);
    return product;
}

/* The sum of the classes in each size alone, and of the products. `groups` are those that have the classes.
 */
static Complexity combined(const SweptCounts *swept, const ClassedGroups *groups, const Complexity *classes,
                           const GArray *products) {
    const size_t count = swept->sizes->count;
    Complexity coarse = {.kind = CLASS_POLYNOMIAL};
    FOR_EACH_OF (const Complexity, class, classes, count) {
        if (class_is_explosive(class)) {
            return (Complexity){.kind = class->kind};
        }
        coarse.kind = class->kind == CLASS_UNKNOWN ? CLASS_UNKNOWN : coarse.kind;
    }
    if (!swept->is_complete || !all_are_powers(classes, count)) {
        return coarse;
    }
    Terms terms = terms_new(swept->sizes);
    Origin origins[MAX_NAMED_SIZES] = {0};
    for (size_t i = 0; i < count; i++) {
        origins[i] = origin_of(swept, &groups[i], i, &classes[i]);
        if (origins[i] == FROM_SIZE_ALONE) {
            terms_add(&terms, product_in_one(i, &classes[i]));
        }
    }
    bool is_whole = add_products(&terms, classes, products);
    for (size_t i = 0; i < count; i++) {
        const Product shown = product_in_one(i, &classes[i]);
        is_whole = is_whole && (origins[i] != FROM_PRODUCT || terms_cover(&terms, &shown));
    }
    return is_whole ? class_of_terms(&terms) : coarse;
}

/* The line of the sweep whose class is the highest. */
static int32_t steepest_line(const SweptCounts *swept) {
    const Complexity *steepest = swept->classes;
    FOR_EACH_OF (const Complexity, class, swept->classes, swept->sizes->count) {
        steepest = compare_classes(class, steepest) > 0 ? class : steepest;
    }
    return steepest->line;
}

/* The product of a branch is covered by that of its loop. */
static bool is_branch(const SweptCounts *swept, GroupPlace place) {
    FOR_EACH_OF (const ClassedGroups, alone, swept->alone, swept->sizes->count) {
        if (classed_group_at(alone, place)->is_branch) {
            return true;
        }
    }
    return false;
}

static int32_t line_of_largest_product(const Terms *terms, const GArray *products) {
    const GroupProduct *largest = NULL;
    FOR_EACH (const GroupProduct, product, products) {
        const Terms single = {.products = {product->product}, .count = 1};
        const bool is_highest = compare_factors(terms_together(&single), terms_together(terms)) == 0;
        if (product->is_clear && is_highest && product->line != NO_LINE &&
            (!largest || product->share > largest->share)) {
            largest = product;
        }
    }
    return largest ? largest->line : NO_LINE;
}

/* With N up to 10^7 and M up to 10, the counted inputs all have M = 1, and so seem to be linear. */
static void add_late_growth(const SweptCounts *swept, const Complexity *found, Complexity *together) {
    const NamedSizes *sizes = swept->sizes;
    const Sweep *largest = swept->sweeps.together;
    const size_t main = main_size(sizes);
    for (size_t i = 0; largest && i < sizes->count; i++) {
        const NamedSize *size = &sizes->of[i];
        const double growing_n = (double)sizes->of[main].max * (double)MAX(size->min, 1) / (double)size->max;
        if (i != main && largest->plan.held.of[i] <= MAX(size->min, 1) &&
            2 * growing_n > (double)AT(ProfileSize, largest->counts.sizes, 0).n) {
            together->late_n = growing_n;
            together->late_power = found->degree - together->degree;
        }
    }
}

Complexity class_in_sizes(const SweptCounts *swept, const ClassedGroups *curve, Complexity together) {
    if (class_is_explosive(&together)) {
        return together;
    }
    g_autoptr(GArray) products = ARRAY_OF(GroupProduct);
    FOR_EACH (const GroupProduct, product, swept->products) {
        if (product->place.list != AMONG_LIBRARY_LINES && !is_branch(swept, product->place)) {
            PUSH(GroupProduct, products, *product);
        }
    }
    Complexity found = combined(swept, swept->alone, swept->classes, products);
    /* Some work may only show once all sizes are large, as the heap of Dijkstra's algorithm does. */
    const Complexity expected = {.kind = CLASS_POWER,
                                 .degree = found.degree,
                                 .square_root = found.square_root,
                                 .logarithm = found.logarithm};
    if (found.kind == CLASS_POWER && (together.kind == CLASS_POWER ? compare_classes(&together, &expected) > 0
                                                                   : has_loop_beyond(curve, &expected))) {
        found = (Complexity){.kind = CLASS_POLYNOMIAL};
    }
    /* The costliest loop can all but vanish on the curve, as the windows of K values do at K = N. */
    const bool misses_term =
        found.kind == CLASS_POWER && together.kind == CLASS_POWER && together.degree < found.degree;
    if (misses_term) {
        add_late_growth(swept, &found, &together);
    }
    if (misses_term || (together.line == NO_LINE && found.kind == CLASS_POWER)) {
        together.line = line_of_largest_product(&found.terms, products);
    }
    if (together.line == NO_LINE || class_is_explosive(&found)) {
        together.line = found.kind >= CLASS_POWER ? steepest_line(swept) : NO_LINE;
    }
    if (together.kind != CLASS_POWER || found.kind != CLASS_POWER) {
        together.degree = found.degree;
        together.square_root = found.square_root;
        together.logarithm = found.logarithm;
    }
    /* The two classes of a short range are in one size, so they cannot be named here. */
    together.range_is_short = false;
    together.lower_fit = together.higher_fit = (Factor){0};
    together.kind = found.kind;
    together.terms = found.terms;
    together.formula = (Formula){0};
    return together;
}

/* Of GroupProduct: those of the same groups as groups_of_line gives, with their shares of the line. */
static GArray *products_of_line(const SweptCounts *swept, int32_t line, bool by_trace,
                                bool shares_functions) {
    GArray *products = ARRAY_OF(GroupProduct);
    const GroupList of_libraries = shares_functions ? AMONG_LIBRARY_LINES : AMONG_GROUPS;
    FOR_EACH (const GroupProduct, found, swept->products) {
        if (found->line == line && (found->own || (!by_trace && found->place.list == of_libraries))) {
            PUSH(GroupProduct, products, *found);
            LAST(GroupProduct, products).share = found->share_of_line;
        }
    }
    return products;
}

Complexity line_class_in_sizes(const SweptCounts *swept, int32_t line, bool by_trace) {
    bool shares = false;
    Complexity classes[MAX_NAMED_SIZES] = {0};
    ClassedGroups of_line[MAX_NAMED_SIZES] = {0};
    for (size_t i = 0; i < swept->sizes->count && swept->alone[i].groups; i++) {
        of_line[i] = groups_of_line(&swept->alone[i], line, by_trace);
        shares = shares || shares_functions(&swept->alone[i], line);
        /* A line that does not run at the end of a sweep does not grow on it. */
        classes[i] =
            of_line[i].groups->len > 0 ? class_on_sweep(&of_line[i]) : (Complexity){.kind = CLASS_POWER};
    }
    g_autoptr(GArray) products = products_of_line(swept, line, by_trace, shares);
    const Complexity found = combined(swept, of_line, classes, products);
    FOR_EACH_OF (ClassedGroups, groups, of_line, MAX_NAMED_SIZES) {
        classed_groups_clear(groups);
    }
    return found;
}
