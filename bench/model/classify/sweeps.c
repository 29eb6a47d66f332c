#include "bench/model/classify/sweeps.h"

#include "bench/model/classify/lines.h"
#include "bench/model/classify/products.h"
#include "bench/model/classify/range.h"

/* A product is believed if its groups make up this share of what the lowered size adds. */
#define NOTABLE_SHARE 0.03
/* Libraries have many rare paths, so their unclear products put a class in doubt only from this share on. */
#define DOUBTFUL_SHARE 0.1

/* These are the fewest sizes that can be fitted. */
enum { LATE_SIZES = 5 };

struct SweptCounts {
    const NamedSizes *sizes;
    bool is_complete; /* Each size has its sweep alone, and one with each other size lowered. */
    SweepSet sweeps;
    ClassedGroups alone[MAX_NAMED_SIZES];
    Complexity classes[MAX_NAMED_SIZES];
    GArray *products; /* Of GroupProduct. */
    bool lines_go_by_trace;
};

static bool all_are_powers(const Complexity *classes, size_t count) {
    FOR_EACH_OF (const Complexity, class, classes, count) {
        if (class->kind != CLASS_POWER) {
            return false;
        }
    }
    return true;
}

/* A buffer that fills up makes counts jump once, so the sizes beyond the jump get a second look. That may not
 * take away a class that the whole sweep shows. */
static Complexity class_alone(const Profile *alone, const ClassedGroups *all) {
    const Complexity found = class_within_range(all);
    if (found.kind != CLASS_POLYNOMIAL || found.range_is_short || all->size_count / 2 < LATE_SIZES) {
        return found;
    }
    g_auto(ClassedGroups) late = classed_groups(alone, all->size_count - LATE_SIZES, LATE_SIZES);
    const Complexity of_late = joint_class(&late);
    const double work = all->sizes[all->size_count - 1].total - all->sizes[0].total;
    double higher = 0;
    double same = 0;
    FOR_EACH (const ClassedGroup, group, all->groups) {
        const int32_t order = compare_classes(&group->found.complexity, &of_late);
        if (order > 0 && group->own) {
            return found;
        }
        higher += order > 0 ? top_instructions(group) : 0;
        same += order == 0 ? top_instructions(group) : 0;
    }
    return of_late.kind == CLASS_POWER && same >= NOTABLE_SHARE * work && higher < NOTABLE_SHARE * work
               ? of_late
               : found;
}

SweptCounts *swept_counts_new(const Profile *profile, const NamedSizes *sizes, bool lines_go_by_trace) {
    SweptCounts *swept = g_new0(SweptCounts, 1);
    swept->sizes = sizes;
    swept->lines_go_by_trace = lines_go_by_trace;
    swept->is_complete = find_sweeps(profile, sizes->count, &swept->sweeps);
    /* A line can have a class where the program has none, and its products then have no bound. */
    Factor most[MAX_NAMED_SIZES] = {0};
    for (size_t i = 0; i < sizes->count && swept->sweeps.alone[i]; i++) {
        const Profile *alone = &swept->sweeps.alone[i]->counts;
        swept->alone[i] = classed_groups(alone, 0, alone->sizes->len);
        swept->classes[i] = class_alone(alone, &swept->alone[i]);
        most[i] = swept->classes[i].kind == CLASS_POWER ? power_of(&swept->classes[i])
                                                        : (Factor){.halves = 2 * MAX_DEGREE};
    }
    swept->products = swept->is_complete ? products_of_groups(&swept->sweeps, most) : ARRAY_OF(GroupProduct);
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

/* N^a M^b grows more slowly than N^p + M^q if a/p + b/q is below 1, whatever logarithms it has. */
static bool is_below_sum(const Complexity *classes, const Product *product) {
    double share = 0;
    for (size_t i = 0; i < MAX_NAMED_SIZES; i++) {
        if (factor_grows(product->of[i])) {
            const int32_t halves = power_of(&classes[i]).halves;
            share += halves > 0 ? (double)product->of[i].halves / halves : 1;
        }
    }
    return share < 1;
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

/* The sum of the classes in each size alone, and of the products. */
static Complexity combined(const SweptCounts *swept, const Complexity *classes, const GArray *products) {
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
    for (size_t i = 0; i < count; i++) {
        Product alone = {0};
        alone.of[i] = power_of(&classes[i]);
        terms_add(&terms, alone);
    }
    return add_products(&terms, classes, products) ? class_of_terms(&terms) : coarse;
}

/* The line of the sweep whose class is the highest. */
static int32_t steepest_line(const SweptCounts *swept) {
    const Complexity *steepest = swept->classes;
    FOR_EACH_OF (const Complexity, class, swept->classes, swept->sizes->count) {
        steepest = compare_classes(class, steepest) > 0 ? class : steepest;
    }
    return steepest->line;
}

Complexity class_in_sizes(const SweptCounts *swept, Complexity together) {
    if (class_is_explosive(&together)) {
        return together;
    }
    g_autoptr(GArray) products = ARRAY_OF(GroupProduct);
    FOR_EACH (const GroupProduct, product, swept->products) {
        if (product->list != AMONG_LIBRARY_LINES) {
            PUSH(GroupProduct, products, *product);
        }
    }
    Complexity found = combined(swept, swept->classes, products);
    /* Some work may only show once all sizes are large. */
    if (found.kind == CLASS_POWER && together.kind == CLASS_POWER &&
        compare_factors(power_of(&together), power_of(&found)) > 0) {
        found = (Complexity){.kind = CLASS_POLYNOMIAL};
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
static GArray *products_of_line(const SweptCounts *swept, int32_t line, bool shares_functions) {
    GArray *products = ARRAY_OF(GroupProduct);
    const GroupList of_libraries = shares_functions ? AMONG_LIBRARY_LINES : AMONG_GROUPS;
    FOR_EACH (const GroupProduct, found, swept->products) {
        if (found->line == line &&
            (found->own || (!swept->lines_go_by_trace && found->list == of_libraries))) {
            PUSH(GroupProduct, products, *found);
            LAST(GroupProduct, products).share = found->share_of_line;
        }
    }
    return products;
}

Complexity line_class_in_sizes(const SweptCounts *swept, int32_t line) {
    bool shares = false;
    Complexity classes[MAX_NAMED_SIZES] = {0};
    for (size_t i = 0; i < swept->sizes->count && swept->alone[i].groups; i++) {
        g_auto(ClassedGroups) of_line = groups_of_line(&swept->alone[i], line, swept->lines_go_by_trace);
        shares = shares || shares_functions(&swept->alone[i], line);
        /* A line that does not run at the end of a sweep does not grow on it. */
        classes[i] = of_line.groups->len > 0 ? joint_class(&of_line) : (Complexity){.kind = CLASS_POWER};
    }
    g_autoptr(GArray) products = products_of_line(swept, line, shares);
    return combined(swept, classes, products);
}
