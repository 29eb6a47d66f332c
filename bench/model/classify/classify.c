#include "bench/model/classify/classify.h"

#include "bench/model/classify/groups.h"
#include "bench/model/classify/range.h"
#include "bench/model/classify/sweeps.h"

/* A formula is cited only if it predicts the sizes that were left out to two digits. */
#define CITABLE_MISS 0.01
/* The steps of a search do not all cost the same, so the known work predicts its total only this closely. */
#define KNOWN_WORK_MISS 0.15
/* Random inputs also differ in the mix of those steps, since a dead end costs less than a step that goes on.
 */
#define KNOWN_WORK_MISS_ON_RANDOM_INPUTS 0.5
/* A solution with a table can also take a few steps for each value of the input, so only work of this many
 * steps for each value tells a search from it. */
enum { LEAST_WORK_PER_VALUE = 30 };

double work_at(const Profile *profile, size_t size) {
    double work = AT(ProfileSize, profile->sizes, size).total;
    FOR_EACH (const Group, group, profile->groups) {
        if (group->kind == GROUP_START_UP) {
            work -= group_instructions(group, size);
        }
    }
    return work;
}

/* Whether most of the solution's own instructions at that size are in code that no larger size runs. Less
 * work alone is no change, since a random input can be easier than a smaller one. */
static bool gives_up_busiest_code(const Profile *profile, size_t size) {
    const bool traced = profile->traced_lines->len > 0;
    const GArray *groups = traced ? profile->traced_lines : profile->groups;
    double own = 0;
    double given_up = 0;
    FOR_EACH (const Group, group, groups) {
        if (!traced && group->kind != GROUP_OWN) {
            continue;
        }
        double later = 0;
        for (size_t larger = size + 1; larger < profile->sizes->len; larger++) {
            later += group->executions[larger];
        }
        own += group_instructions(group, size);
        given_up += later == 0 ? group_instructions(group, size) : 0;
    }
    return given_up > own / 2;
}

size_t first_size_after_change(const Profile *profile) {
    for (size_t size = profile->sizes->len; size-- > 1;) {
        if (work_at(profile, size) < work_at(profile, size - 1) && gives_up_busiest_code(profile, size - 1)) {
            return size;
        }
    }
    return 0;
}

static void cite_if_close(Complexity *complexity, const TestedFormula *tested) {
    if (tested->miss <= CITABLE_MISS) {
        complexity->formula = tested->formula;
        complexity->fitted_n = tested->fitted_n;
        complexity->tested_n = tested->tested_n;
        complexity->miss = tested->miss;
    }
}

static const ProfileSize *size_with_most_work(const ClassedGroups *all) {
    const ProfileSize *most = all->sizes;
    FOR_EACH_OF (const ProfileSize, size, all->sizes, all->size_count) {
        if (size->nodes > most->nodes) {
            most = size;
        }
    }
    return most;
}

/* A total that is mostly so much for each step of the known work belongs to an exhaustive search. This shows
 * even where random inputs make the counts jump up and down. Returns the formula that shows it, or no fit. */
static TestedFormula class_by_known_work(const ClassedGroups *all, Inputs inputs, Complexity *found) {
    const TestedFormula no_fit = {.miss = INFINITY};
    const TestedFormula tested = work_formula(all->sizes, all->size_count, inputs.degree);
    const ProfileSize *hardest = size_with_most_work(all);
    const double work = (double)hardest->nodes;
    const double spent_on_work = tested.formula.terms[0].coefficient * work;
    const bool is_most_of_total = spent_on_work > (hardest->total - all->sizes[0].total) / 2;
    const double allowed_miss = inputs.random ? KNOWN_WORK_MISS_ON_RANDOM_INPUTS : KNOWN_WORK_MISS;
    if (tested.miss > allowed_miss || !is_most_of_total) {
        return no_fit;
    }
    if (work < LEAST_WORK_PER_VALUE * pow((double)hardest->n, inputs.degree)) {
        /* It may be a search that only drew easy inputs. */
        if (found->kind == CLASS_POLYNOMIAL) {
            found->kind = CLASS_UNKNOWN;
        }
        return no_fit;
    }
    found->kind = CLASS_EXPONENTIAL;
    found->follows_nodes = true;
    return tested;
}

static Complexity class_of_sizes(const Profile *profile, size_t first, size_t count, Inputs inputs) {
    g_auto(ClassedGroups) all = classed_groups(profile, first, count);
    Complexity found = class_within_range(&all);
    TestedFormula tested = {.miss = INFINITY};
    if (found.kind != CLASS_POWER) {
        tested = class_by_known_work(&all, inputs, &found);
    } else if (!found.square_root && !class_is_constant(&found)) {
        tested = power_formula(all.sizes, count, found.degree, found.logarithm);
    }
    if (!inputs.random) {
        cite_if_close(&found, &tested);
    }
    if (has_several_sizes(&inputs.sizes)) {
        g_autoptr(SweptCounts) swept = swept_counts_new(profile, &inputs.sizes);
        found = class_in_sizes(swept, &all, found);
        found.rough_degree = 0;
    }
    return found;
}

Complexity classify(const Profile *profile, Inputs inputs) {
    const ProfileSize *sizes = ITEMS(const ProfileSize, profile->sizes);
    const size_t count = profile->sizes->len;
    if (count == 0) {
        return (Complexity){.board = profile->board};
    }
    const size_t first = first_size_after_change(profile);
    Complexity found = class_of_sizes(profile, first, count - first, inputs);
    found.basis = found.kind == CLASS_UNKNOWN ? BASIS_NONE : BASIS_INSTRUCTIONS;
    found.board = profile->board;
    found.min_n = sizes[first].n;
    found.max_n = sizes[count - 1].n;
    if (first > 0) {
        found.changes_after_n = sizes[first - 1].n;
        found.earlier_kind = class_of_sizes(profile, 0, first, inputs).kind;
    }
    return found;
}
