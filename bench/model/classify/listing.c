#include "bench/model/classify/listing.h"

#include "bench/model/classify/classify.h"
#include "bench/model/classify/lines.h"
#include "bench/model/classify/sweeps.h"

/* Whether samples have shown a Python line to grow faster than its class says. Its loop is then too faint to
 * have been given any of the interpreter's instructions. */
static bool misses_hidden_loop(const ClassedGroups *of_line, const Complexity *found) {
    FOR_EACH (const ClassedGroup, group, of_line->groups) {
        if (group->hides_loop && compare_classes(found, &group->found.complexity) <= 0) {
            return true;
        }
    }
    return false;
}

/* A line that reads two numbers is given a few instructions of the loop that reads the long lines. */
static bool has_notable_work(const ClassedGroups *all, const ClassedGroups *of_line) {
    const size_t top = all->size_count - 1;
    const Curve total = total_of(all, ALL_CODE);
    const Curve own = total_of(of_line, ALL_CODE);
    return curve_rise(&own, top) >= DECIDING_SHARE * curve_rise(&total, top);
}

static const ClassedGroup *trace_of(const ClassedGroups *of_line) {
    FOR_EACH (const ClassedGroup, group, of_line->groups) {
        if (group->traced) {
            return group;
        }
    }
    return NULL;
}

/* A Python line that allocates gets costlier once the interpreter's spare objects are used up, which can fit
 * a logarithm. That is believed only if the line hides a loop, or the whole solution has the same class. */
static bool has_doubtful_logarithm(const ClassedGroups *of_line, const Complexity *found,
                                   const Complexity *whole) {
    const ClassedGroup *trace = trace_of(of_line);
    return trace && !trace->hides_loop && found->logarithm && !trace->found.complexity.logarithm &&
           compare_classes(found, whole) != 0;
}

static Complexity class_of_line(const ClassedGroups *of_line, int32_t line, const Complexity *whole) {
    const Complexity as_whole = {.kind = whole->kind,
                                 .degree = whole->degree,
                                 .square_root = whole->square_root,
                                 .logarithm = whole->logarithm,
                                 .factor = whole->factor};
    const Complexity found = joint_class(of_line);
    if (line == whole->line || (class_is_explosive(&found) && class_is_explosive(whole))) {
        return as_whole;
    }
    if (factor_grows(whole->higher_fit) && found.kind == CLASS_POWER &&
        compare_factors(power_of(&found), whole->lower_fit) > 0) {
        return (Complexity){.kind = CLASS_UNKNOWN};
    }
    /* What was too small to be believed of the solution is not believed of one of its lines either. */
    if (whole->kind != CLASS_UNKNOWN && compare_classes(&found, whole) > 0) {
        return (Complexity){.kind = CLASS_UNKNOWN};
    }
    return has_doubtful_logarithm(of_line, &found, whole) ? (Complexity){.kind = CLASS_UNKNOWN} : found;
}

/* An instruction of the interpreter serves other lines too, and brings their terms along. The line's own term
 * grows faster than the number of its executions, and must be the only one that does. */
static Complexity class_of_hidden_loop(const SweptCounts *swept, int32_t line) {
    const Complexity executions = line_class_in_sizes(swept, line, true);
    const Complexity charged = line_class_in_sizes(swept, line, false);
    if (executions.kind != CLASS_POWER || charged.kind != CLASS_POWER) {
        return (Complexity){.kind = CLASS_UNKNOWN};
    }
    Terms own = charged.terms;
    own.count = 0;
    FOR_EACH_OF (const Product, product, charged.terms.products, charged.terms.count) {
        const Terms single = {.products = {*product}, .count = 1};
        if (terms_cover_all(&single, &executions.terms) && !terms_cover(&executions.terms, product)) {
            terms_add(&own, *product);
        }
    }
    return own.count == 1 ? class_of_terms(&own) : (Complexity){.kind = CLASS_UNKNOWN};
}

static Complexity class_of_line_in_sizes(const SweptCounts *swept, const ClassedGroups *of_line, int32_t line,
                                         const ClassedGroups *all, const Complexity *whole) {
    const ClassedGroup *trace = trace_of(of_line);
    const Complexity charged = joint_class(of_line);
    /* A few samples can miss a loop whose length is random, but its instructions then outgrow the line's
     * count. */
    const bool hides_loop = trace && !all->lines_go_by_trace &&
                            (trace->hides_loop || charged.kind != CLASS_POWER ||
                             compare_classes(&charged, &trace->found.complexity) > 0);
    if (hides_loop && line != whole->line && !has_notable_work(all, of_line)) {
        return (Complexity){.kind = CLASS_UNKNOWN};
    }
    const Complexity together = trace && !hides_loop ? trace->found.complexity : charged;
    if (class_is_explosive(whole) && (line == whole->line || class_is_explosive(&together))) {
        return (Complexity){.kind = whole->kind};
    }
    const Complexity found =
        hides_loop ? class_of_hidden_loop(swept, line) : line_class_in_sizes(swept, line, trace != NULL);
    const bool are_powers = found.kind == CLASS_POWER && whole->kind == CLASS_POWER;
    const bool is_beyond_whole =
        are_powers ? !terms_cover_all(&whole->terms, &found.terms) : compare_classes(&found, whole) > 0;
    const bool misses_work = found.kind == CLASS_POWER && together.kind == CLASS_POWER &&
                             compare_factors(power_of(&together), power_of(&found)) > 0;
    return (whole->kind != CLASS_UNKNOWN && is_beyond_whole) || misses_work
               ? (Complexity){.kind = CLASS_UNKNOWN}
               : found;
}

static bool knows_lines(const ClassedGroups *all) {
    FOR_EACH (const ClassedGroup, group, all->groups) {
        if (group->line != NO_LINE) {
            return true;
        }
    }
    return false;
}

static ListingBasis basis_of(const Profile *profile, const ClassedGroups *all) {
    if (profile->traced_lines->len == 0) {
        return LISTING_COUNTED;
    }
    return all->lines_go_by_trace ? LISTING_TRACED : LISTING_SAMPLED;
}

Listing listing_of(const Profile *profile, const Source *source, const NamedSizes *sizes,
                   const Complexity *whole) {
    if (profile->sizes->len == 0) {
        return (Listing){0};
    }
    const size_t first = first_size_after_change(profile);
    g_auto(ClassedGroups) all = classed_groups(profile, first, profile->sizes->len - first);
    if (!knows_lines(&all)) {
        return (Listing){0};
    }
    const Listing listing = {.file = source->file,
                             .board = profile->board,
                             .max_n = LAST(ProfileSize, profile->sizes).n,
                             .basis = basis_of(profile, &all),
                             .lines = ARRAY_OF(ListedLine)};
    g_autoptr(SweptCounts) swept = has_several_sizes(sizes) ? swept_counts_new(profile, sizes) : NULL;
    /* Compilers take each of the three kinds of line end. */
    g_auto(GStrv) texts = g_regex_split_simple("\r\n|\n|\r", source->text, G_REGEX_RAW, 0);
    for (int32_t i = 0; texts[i] && (*texts[i] || texts[i + 1]); i++) {
        g_auto(ClassedGroups) of_line = groups_of_line(&all, i + 1, all.lines_go_by_trace);
        ListedLine line = {.number = i + 1, .text = text_of(texts[i]), .counted = of_line.groups->len > 0};
        if (line.counted) {
            line.complexity = swept ? class_of_line_in_sizes(swept, &of_line, line.number, &all, whole)
                                    : class_of_line(&of_line, line.number, whole);
            if (line.number != whole->line && !all.lines_go_by_trace && !swept &&
                misses_hidden_loop(&of_line, &line.complexity)) {
                line.complexity = (Complexity){.kind = CLASS_UNKNOWN};
            }
        }
        PUSH(ListedLine, listing.lines, line);
    }
    return listing;
}

void listing_clear(Listing *listing) {
    g_clear_pointer(&listing->lines, g_array_unref);
}
