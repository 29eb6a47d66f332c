#include "bench/model/classify/one_sweep.h"

#include "bench/model/classify/groups.h"
#include "bench/model/classify/range.h"
#include "bench/model/classify/trend.h"

/* A fit that misses by more can be that of a branch which is only becoming more frequent. */
#define CLOSE_FIT 0.02
/* The loops of a sort are most of their line. Those that join the pieces of a long input line are not. */
#define LEAST_SHARE_OF_SORT 0.4
/* Even beside Scanner a sort is several times this share of the work. */
#define LEAST_DOUBTFUL_SHARE 0.003
/* Scatter makes no peak of this factor above both ends of a sweep. */
enum { PEAK_FACTOR = 2 };
/* A line that is read in pieces is copied a few times. */
enum { MOST_COPIES = 4 };
/* A group reads if it runs as often as there are bytes, within this share at this many sizes. */
#define BYTE_MARGIN 0.02
enum { BYTE_SIZES = 4 };
/* From this size on, the buffers of readers and writers have long been full. */
enum { BEYOND_BUFFERS_N = 8192 };

static const Complexity LINEAR = {.kind = CLASS_POWER, .degree = 1};

static bool is_at_most(const Complexity *class, const Complexity *power) {
    return class->kind == CLASS_POWER && compare_classes(class, power) <= 0;
}

static double rise_of(const ClassedGroup *group) {
    return curve_rise(&group->curve, curve_top(&group->curve));
}

/* An instruction of the interpreter that lies in no loop of its own runs at most about once for a bytecode.
 */
static bool follows_bytecodes(const ClassedGroups *all, const ClassedGroup *group) {
    double bytecodes = 0;
    FOR_EACH (const ClassedGroup, line, all->groups) {
        bytecodes += line->traced ? line->width * rise_of(line) : 0;
    }
    return !group->own && (is_unexplained(group) || group->found.miss > CLOSE_FIT) &&
           rise_of(group) <= bytecodes;
}

static bool may_outgrow(const ClassedGroups *all, const ClassedGroup *group, const Complexity *power) {
    if (group->found.exact || is_at_most(&group->found.complexity, power)) {
        return !is_at_most(&group->found.complexity, power);
    }
    const bool is_lower_branch = group->is_branch && group->loop_degree <= power->degree;
    return !is_lower_branch && !keeps_within(&group->curve, power) && !follows_bytecodes(all, group);
}

/* The library code of one line: all of it, and the part that may outgrow `power`. */
typedef struct {
    Curve total, beyond;
} LineWork;

static LineWork work_of_line(const ClassedGroups *all, const GArray *groups, int32_t line,
                             const Complexity *power) {
    LineWork work = {.total = empty_curve(all), .beyond = empty_curve(all)};
    FOR_EACH (const ClassedGroup, group, groups) {
        if (group->line == line && !group->own) {
            add_instructions(&work.total, group);
            if (may_outgrow(all, group, power)) {
                add_instructions(&work.beyond, group);
            }
        }
    }
    return work;
}

static bool may_be_sort(const ClassedGroup *group, const LineWork *work, const Complexity *power) {
    const size_t top = curve_top(&work->total);
    return !group->is_on_reading_line &&
           work->beyond.counts[top] >= LEAST_SHARE_OF_SORT * work->total.counts[top] &&
           outgrows_steadily(&work->beyond, power, INFINITY);
}

static bool runs_once_for_each_byte(const ClassedGroup *group) {
    const Curve *curve = &group->curve;
    bool keeps_step = curve->count > BYTE_SIZES;
    for (size_t i = curve->count - BYTE_SIZES; keeps_step && i < curve->count; i++) {
        const double bytes = curve->sizes[i].input_bytes - curve->sizes[0].input_bytes;
        keeps_step = fabs(curve_rise(curve, i) - bytes) < BYTE_MARGIN * bytes;
    }
    return keeps_step;
}

static void mark_line(GArray *groups, int32_t line) {
    FOR_EACH (ClassedGroup, group, groups) {
        group->is_on_reading_line = group->is_on_reading_line || group->line == line;
    }
}

void mark_reading_lines(ClassedGroups *alone, size_t count) {
    FOR_EACH_OF (const ClassedGroups, all, alone, count) {
        FOR_EACH (const ClassedGroup, group, all->groups) {
            for (size_t i = 0; i < count && !group->own && runs_once_for_each_byte(group); i++) {
                mark_line(alone[i].groups, group->line);
                mark_line(alone[i].library_lines, group->line);
            }
        }
    }
}

static void class_sorts_among(const ClassedGroups *all, GArray *groups) {
    const Complexity sorting = {.kind = CLASS_POWER, .degree = 1, .logarithm = true};
    g_autoptr(GArray) before = g_array_copy(groups);
    FOR_EACH (ClassedGroup, group, groups) {
        if (group->own || group->line == NO_LINE || !is_unexplained(group) ||
            !may_outgrow(all, group, &LINEAR)) {
            continue;
        }
        const LineWork work = work_of_line(all, before, group->line, &LINEAR);
        if (may_be_sort(group, &work, &LINEAR) && gains_a_logarithm(&work.total, &LINEAR)) {
            group->found = (CurveClass){.complexity = sorting};
        }
    }
}

void class_bounded_loops(ClassedGroups *all) {
    FOR_EACH (ClassedGroup, group, all->groups) {
        int32_t degree = 0;
        if (is_cut_by_bound(&group->curve, &degree)) {
            group->found = (CurveClass){.complexity = {.kind = CLASS_POWER, .degree = degree}, .exact = true};
        }
    }
    g_array_sort(all->groups, compare_by_class);
}

void class_scattered_loops(ClassedGroups *all) {
    class_sorts_among(all, all->groups);
    class_sorts_among(all, all->library_lines);
    g_array_sort(all->groups, compare_by_class);
}

/* A binary search also runs less often than a loop over 30 bits, but it gains a logarithm on that loop. */
static bool is_branch_of(const SweepSet *sweeps, const ClassedGroups *alone, GroupPlace inner,
                         GroupPlace loop) {
    bool is_branch = stays_inside(sweeps, inner, loop);
    for (size_t i = 0; is_branch && i < sweeps->size_count; i++) {
        const CurveClass *of_loop = &classed_group_at(&alone[i], loop)->found;
        is_branch = of_loop->exact &&
                    !gains_a_logarithm(&classed_group_at(&alone[i], inner)->curve, &of_loop->complexity);
    }
    return is_branch;
}

static void bound_by_loop(ClassedGroups *all, GroupPlace inner, GroupPlace loop) {
    const Complexity of_loop = classed_group_at(all, loop)->found.complexity;
    FOR_EACH (ClassedGroup, group, all->groups) {
        if (is_same_place(group->place, inner) && !group->found.exact &&
            (!group->is_branch || of_loop.degree < group->loop_degree)) {
            group->is_branch = true;
            group->loop_degree = of_loop.degree;
        }
    }
}

void mark_branches(const SweepSet *sweeps, ClassedGroups *alone) {
    FOR_EACH (const ClassedGroup, loop, alone[0].groups) {
        if (!loop->own || !loop->found.exact) {
            continue;
        }
        FOR_EACH (const ClassedGroup, inner, alone[0].groups) {
            if (inner != loop && !inner->mixed && is_branch_of(sweeps, alone, inner->place, loop->place)) {
                for (size_t i = 0; i < sweeps->size_count; i++) {
                    bound_by_loop(&alone[i], inner->place, loop->place);
                }
            }
        }
    }
}

/* A reader copies more of a line as lines near the size of its buffer, but only until it copies all. */
static bool follows_bytes(const ClassedGroups *all, const ClassedGroup *group) {
    const ProfileSize *top = &all->sizes[all->size_count - 1];
    const double bytes =
        fmax(top->input_bytes - all->sizes[0].input_bytes, top->output_bytes - all->sizes[0].output_bytes);
    return !group->own && !group->found.exact && !group->found.complexity.logarithm &&
           rise_of(group) <= (group->is_on_reading_line ? MOST_COPIES : 1) * bytes;
}

/* The groups, where those that keep within `power` have a class no higher. */
static ClassedGroups bounded_by(const ClassedGroups *all, const Complexity *power) {
    ClassedGroups bounded = *all;
    bounded.groups = g_array_copy(all->groups);
    bounded.library_lines = NULL;
    FOR_EACH (ClassedGroup, group, bounded.groups) {
        if (!is_at_most(&group->found.complexity, power) &&
            (!may_outgrow(all, group, power) || follows_bytes(all, group))) {
            group->found = (CurveClass){.complexity.kind = CLASS_POWER};
        }
    }
    g_array_sort(bounded.groups, compare_by_class);
    return bounded;
}

/* A sort on a line that reads is a small part of it. The reader's own copying grows alike, but only when it
 * nears all bytes. */
static bool is_loop_of_sort(const ClassedGroups *all, const ClassedGroup *group, const Complexity *power) {
    const double bytes = all->sizes[all->size_count - 1].input_bytes - all->sizes[0].input_bytes;
    const bool is_fitted = group->found.complexity.logarithm && gains_a_logarithm(&group->curve, power);
    return !group->mixed && !power->logarithm &&
           (is_fitted || (2 * rise_of(group) < bytes && outgrows_like_a_sort(&group->curve, power)));
}

/* A sort can be so little beside the reading that only its own line shows it. */
static bool has_outgrowing_line(const ClassedGroups *all, const Complexity *power) {
    const Curve total = total_of(all, ALL_CODE);
    FOR_EACH (const ClassedGroup, group, all->groups) {
        if (group->own || group->line == NO_LINE || !may_outgrow(all, group, power) ||
            rise_of(group) < class_at(power, curve_n(&group->curve, curve_top(&group->curve)))) {
            continue;
        }
        const LineWork work = work_of_line(all, all->groups, group->line, power);
        if (curve_rise(&work.beyond, curve_top(&total)) <
            LEAST_DOUBTFUL_SHARE * curve_rise(&total, curve_top(&total))) {
            continue;
        }
        const bool is_beyond_buffers = curve_n(&group->curve, curve_top(&group->curve)) >= BEYOND_BUFFERS_N;
        if ((may_be_sort(group, &work, power) && outgrows_steadily(&work.total, power, STEEPEST_SORT)) ||
            (is_beyond_buffers && outgrows_steadily(&work.beyond, power, INFINITY)) ||
            is_loop_of_sort(all, group, power)) {
            return true;
        }
    }
    return false;
}

bool has_loop_beyond(const ClassedGroups *all, const Complexity *power) {
    const double units = class_at(power, (double)all->sizes[all->size_count - 1].n);
    FOR_EACH (const ClassedGroup, group, all->groups) {
        if (!group->mixed && !is_unexplained(group) && group->found.miss <= CLOSE_FIT &&
            rise_of(group) >= units && may_outgrow(all, group, power) && !follows_bytes(all, group) &&
            outgrows_steadily(&group->curve, power, INFINITY)) {
            return true;
        }
    }
    return false;
}

/* Work that rises and falls again, as that of N − K + 1 windows does, has not shown its class at the top. */
static bool passes_a_peak(const ClassedGroups *all) {
    const Curve own = total_of(all, OWN_CODE);
    const double ends = fmax(own.counts[0], own.counts[curve_top(&own)]);
    FOR_EACH_OF (const double, count, own.counts, own.count) {
        if (*count > PEAK_FACTOR * ends) {
            return true;
        }
    }
    return false;
}

Complexity class_on_sweep(const ClassedGroups *all) {
    if (passes_a_peak(all)) {
        return (Complexity){.kind = coarse_kind(all)};
    }
    Complexity tried = {.kind = CLASS_UNKNOWN};
    FOR_EACH (const ClassedGroup, group, all->groups) {
        if (group->found.complexity.kind != CLASS_POWER || has_class(group, &tried)) {
            continue;
        }
        tried = group->found.complexity;
        g_auto(ClassedGroups) bounded = bounded_by(all, &tried);
        const Complexity found = class_within_range(&bounded);
        if (is_at_most(&found, &tried) && compare_classes(&found, &tried) == 0 &&
            !has_outgrowing_line(all, &found)) {
            return found;
        }
    }
    const Complexity found = class_within_range(all);
    return found.kind == CLASS_POWER ? (Complexity){.kind = CLASS_POLYNOMIAL} : found;
}
