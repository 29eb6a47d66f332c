#include "bench/model/classify/doubt.h"

#include "bench/model/classify/power.h"

/* A library's rare paths can get busier as N grows, which resembles a logarithm, but less closely than the
 * steps of a real sort or heap do. */
#define CLOSE_FIT 0.02
/* CPython allocates each number above 256. Where a sum wanders, that came within 1.6% of a logarithm. */
#define CLOSE_FIT_OF_PYTHON 0.01
/* Counts without a class that have outgrown the program's class by a notable share, at both of the two
 * largest sizes, hide a higher one. At the largest size alone that may be a table that was resized, up to
 * this share. */
#define SUDDEN_EXCESS 0.25
/* Outgrowing is judged from this power of the largest N, since even a logarithm grows by a quarter from
 * there. */
#define EARLIER_EXPONENT 0.8
/* One size may lie just before a table is resized, so the highest of this many sets the expectation. */
enum { EARLIER_SIZES = 3 };
/* Counts that rise in steps, as a padded transform's do, can hide a higher class without outgrowing it at the
 * sizes that were counted, so they may be only this share of the work. */
#define MOST_UNEXPLAINED_SHARE (1.0 / 3)

/* A degree is rough if the exponent is nearer to it than to a square root more or less. That is judged over
 * this many sizes, which must span this factor. */
#define ROUGH_EXPONENT 0.25
enum { ROUGH_SIZES = 8, LEAST_ROUGH_SPAN = 8 };

static bool is_covered(const ClassedGroup *group, const Complexity *power) {
    return !is_unexplained(group) && compare_classes(&group->found.complexity, power) <= 0;
}

/* The sum of the groups that have no class, or a higher one than `power`, which was not believed. */
static Curve uncovered_by(const ClassedGroups *all, const Complexity *power, Extent extent) {
    Curve rest = empty_curve(all);
    FOR_EACH (const ClassedGroup, group, all->groups) {
        if (is_within(group, extent) && !is_covered(group, power)) {
            add_instructions(&rest, group);
        }
    }
    return rest;
}

/* The rise that a curve would have at the largest size, if it grew as `power` from the given size on. */
static double rise_scaled_to_top(const Curve *curve, const Complexity *power, size_t size) {
    const double at_smallest = class_at(power, curve_n(curve, 0));
    const double gain = class_at(power, curve_n(curve, size)) - at_smallest;
    const double top_gain = class_at(power, curve_n(curve, curve_top(curve))) - at_smallest;
    return curve_rise(curve, size) * (gain > 0 ? top_gain / gain : 1);
}

/* The rise that `power` predicts at the largest size, from how the curve stood at much smaller ones. */
static double expected_rise(const Curve *curve, const Complexity *power) {
    const size_t top = curve_top(curve);
    size_t last = 1;
    while (last + 2 < top && curve_n(curve, last + 1) <= pow(curve_n(curve, top), EARLIER_EXPONENT)) {
        last++;
    }
    const size_t first = last > EARLIER_SIZES ? last - EARLIER_SIZES + 1 : 1;
    double expected = 0;
    for (size_t size = first; size <= last; size++) {
        expected = fmax(expected, rise_scaled_to_top(curve, power, size));
    }
    return expected;
}

double own_excess(const ClassedGroups *all, const Complexity *power) {
    const Curve rest = uncovered_by(all, power, OWN_CODE);
    return curve_rise(&rest, curve_top(&rest)) / expected_rise(&rest, power);
}

/* By how many instructions the curve has outgrown `power` at that size, as if that were the largest. */
static double excess_at(const Curve *curve, const Complexity *power, size_t size) {
    return rise_scaled_to_top(curve, power, size) - expected_rise(curve, power);
}

static double steady_excess(const Curve *curve, const Complexity *power) {
    return fmin(excess_at(curve, power, curve_top(curve)), excess_at(curve, power, curve_top(curve) - 1));
}

bool is_outgrown(const ClassedGroups *all, const Complexity *power, Extent extent) {
    const Curve rest = uncovered_by(all, power, extent);
    const size_t top = curve_top(&rest);
    const double total = total_of(all, extent).counts[top];
    /* In a short piece of own code, one branch can make a sudden step, as with the bits of an exponent. */
    const bool sudden = extent == ALL_CODE && excess_at(&rest, power, top) > SUDDEN_EXCESS * total;
    return sudden || steady_excess(&rest, power) > DECIDING_SHARE * total;
}

/* Of Curve, by line: all that the line has run. It is empty unless the line has a group that `power` does not
 * cover. If `power` is null, that is a group without a class. */
static GArray *totals_of_uncovered_lines(const ClassedGroups *all, const Complexity *power) {
    GArray *totals = ARRAY_OF(Curve);
    FOR_EACH (const ClassedGroup, group, all->groups) {
        g_array_set_size(totals, MAX(totals->len, (guint)group->line + 1));
        const bool is_uncovered = power ? !is_covered(group, power) : is_unexplained(group);
        if (is_uncovered && !group->traced && group->line != NO_LINE) {
            AT(Curve, totals, group->line) = empty_curve(all);
        }
    }
    FOR_EACH (const ClassedGroup, group, all->groups) {
        if (!group->traced) {
            add_instructions(&AT(Curve, totals, group->line), group);
        }
    }
    return totals;
}

/* The loops of a quicksort scatter too much to have a class, and reading can dwarf them. But the total of
 * their line is smooth enough to show that it is beyond `power`. */
static bool has_line_beyond(const ClassedGroups *all, const Complexity *power) {
    g_autoptr(GArray) totals = totals_of_uncovered_lines(all, NULL);
    FOR_EACH (const Curve, total, totals) {
        if (total->count > 0 && fits_only_beyond(total, GROUP_TOLERANCE, power)) {
            return true;
        }
    }
    return false;
}

static bool is_loose_logarithm_of_libraries(const ClassedGroups *all, const Complexity *power) {
    if (!power->logarithm) {
        return false;
    }
    double close_fit = CLOSE_FIT;
    FOR_EACH (const ClassedGroup, group, all->groups) {
        close_fit = group->traced ? CLOSE_FIT_OF_PYTHON : close_fit;
    }
    FOR_EACH (const ClassedGroup, group, all->groups) {
        if (has_class(group, power) && (group->own || group->found.miss <= close_fit)) {
            return false;
        }
    }
    return true;
}

bool is_in_doubt(const ClassedGroups *all, const Complexity *power) {
    const Curve rest = uncovered_by(all, power, ALL_CODE);
    const size_t top = curve_top(&rest);
    const bool much_is_unexplained =
        curve_rise(&rest, top) > MOST_UNEXPLAINED_SHARE * total_of(all, ALL_CODE).counts[top];
    const bool outgrown = is_outgrown(all, power, OWN_CODE) || is_outgrown(all, power, ALL_CODE);
    return much_is_unexplained || outgrown || has_line_beyond(all, power) ||
           is_loose_logarithm_of_libraries(all, power);
}

/* Whether a curve grows as N to that power, but for logarithms. */
static bool stays_near(const Curve *curve, int32_t degree, double least_excess) {
    const size_t top = curve_top(curve);
    const size_t from = top > ROUGH_SIZES ? top - ROUGH_SIZES : 1;
    const double span = curve_n(curve, top) / curve_n(curve, from);
    const double excess = log(curve_rise(curve, top) / curve_rise(curve, from)) / log(span) - degree;
    return span >= LEAST_ROUGH_SPAN && excess >= least_excess && excess <= ROUGH_EXPONENT;
}

int32_t rough_degree(const ClassedGroups *all, const Complexity *power) {
    if (power->kind != CLASS_POWER || power->square_root) {
        return 0;
    }
    const Curve total = total_of(all, ALL_CODE);
    bool is_near = stays_near(&total, power->degree, -ROUGH_EXPONENT);
    g_autoptr(GArray) of_lines = totals_of_uncovered_lines(all, power);
    FOR_EACH (const Curve, of_line, of_lines) {
        const bool rises = of_line->count > 0 && curve_rise(of_line, curve_top(of_line)) >
                                                     class_at(power, curve_n(&total, curve_top(&total)));
        is_near = is_near && (!rises || stays_near(of_line, power->degree, -INFINITY));
    }
    return is_near ? power->degree : 0;
}
