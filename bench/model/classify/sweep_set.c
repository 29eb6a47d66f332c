#include "bench/model/classify/sweep_set.h"

/* A group needs a size if lowering that takes away this share of its count. */
#define NEEDED_SHARE 0.1

static bool repeats_enough(const Sweep *lowered, const Sweep *alone) {
    const Group none = {0};
    return difference_of(&alone->counts, &none, &lowered->counts, &none).count >= FEWEST_DIFFERENCES;
}

static bool add_lowered(SweepSet *sweeps, const Sweep *sweep) {
    const size_t swept = sweep->plan.swept;
    for (size_t other = 0; other < sweeps->size_count && sweeps->alone[swept]; other++) {
        if (other != swept && sweep->plan.held.of[other] < sweeps->alone[swept]->plan.held.of[other] &&
            !sweeps->lowered[swept][other] && repeats_enough(sweep, sweeps->alone[swept])) {
            sweeps->lowered[swept][other] = sweep;
            return true;
        }
    }
    return false;
}

bool find_sweeps(const Profile *profile, size_t size_count, SweepSet *sweeps) {
    *sweeps = (SweepSet){.size_count = size_count};
    size_t lowered_count = 0;
    FOR_EACH (const Sweep, sweep, profile->sweeps) {
        if (sweep->plan.held.count != size_count) {
            continue;
        }
        if (sweep->plan.kind == SWEEP_ALONE) {
            sweeps->alone[sweep->plan.swept] = sweep;
        } else if (sweep->plan.kind == SWEEP_TOGETHER) {
            sweeps->together = sweep;
        } else if (add_lowered(sweeps, sweep)) {
            lowered_count++;
        }
    }
    return lowered_count == size_count * (size_count - 1);
}

const GArray *list_in(const Sweep *sweep, GroupList list) {
    const GArray *const lists[] = {sweep->counts.groups, sweep->counts.traced_lines,
                                   sweep->counts.library_lines};
    return lists[list];
}

const Group *group_on(const Sweep *sweep, GroupPlace place) {
    return &AT(Group, list_in(sweep, place.list), place.index);
}

Difference difference_at(const SweepSet *sweeps, GroupPlace place, size_t swept, size_t lowered) {
    const Sweep *high = sweeps->alone[swept];
    const Sweep *low = sweeps->lowered[swept][lowered];
    return difference_of(&high->counts, group_on(high, place), &low->counts, group_on(low, place));
}

bool grows_through_others(const SweepSet *sweeps, GroupPlace place, size_t swept) {
    for (size_t other = 0; other < sweeps->size_count; other++) {
        if (other != swept) {
            const Difference difference = difference_at(sweeps, place, swept, other);
            if (2 * difference_rise(&difference) > difference.top_executions - difference.first_executions) {
                return difference_rise(&difference) > 0;
            }
        }
    }
    return false;
}

static bool runs_no_more_on(const Sweep *sweep, GroupPlace inner, GroupPlace outer) {
    for (guint i = 0; sweep && i < sweep->counts.sizes->len; i++) {
        if (group_on(sweep, inner)->executions[i] > group_on(sweep, outer)->executions[i]) {
            return false;
        }
    }
    return true;
}

static bool needs(const SweepSet *sweeps, GroupPlace place, size_t swept, size_t lowered) {
    const Difference difference = difference_at(sweeps, place, swept, lowered);
    return difference.count > 0 &&
           fabs(difference.executions[difference.count - 1]) >= NEEDED_SHARE * difference.top_executions;
}

bool stays_inside(const SweepSet *sweeps, GroupPlace inner, GroupPlace outer) {
    bool stays = runs_no_more_on(sweeps->together, inner, outer);
    for (size_t swept = 0; stays && swept < sweeps->size_count; swept++) {
        stays = runs_no_more_on(sweeps->alone[swept], inner, outer);
        for (size_t other = 0; stays && other < sweeps->size_count; other++) {
            stays = other == swept ||
                    (runs_no_more_on(sweeps->lowered[swept][other], inner, outer) &&
                     (needs(sweeps, inner, swept, other) || !needs(sweeps, outer, swept, other)));
        }
    }
    return stays;
}
