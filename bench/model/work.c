#include "bench/model/work.h"

const char *const WORK_NAMES[] = {
    [WORK_IS_NODES] = "nodes", [WORK_IS_INSTRUCTIONS] = "instructions", [WORK_IS_CURVE] = "time"};

/* A group's growth is read over this many of the last steps, since one step alone can be a jump. */
enum { STEPS_OF_GROWTH = 2 };

static Continuation last_steps(const Profile *profile) {
    const size_t top = profile->sizes->len - 1;
    return (Continuation){.top = top, .earlier = top - MIN(top, STEPS_OF_GROWTH)};
}

Continuation continuation_by_class(const Profile *profile, const Complexity *complexity, double n) {
    const ProfileSize *sizes = ITEMS(const ProfileSize, profile->sizes);
    Continuation found = last_steps(profile);
    const double class_at_top = class_at(complexity, (double)sizes[found.top].n);
    found.rise = log(class_at_top / class_at(complexity, (double)sizes[found.earlier].n));
    found.growth = class_at(complexity, n) / class_at_top;
    return found;
}

Continuation continuation_by_total(const Profile *profile, double n) {
    Continuation found = last_steps(profile);
    const ProfileSize *first = ITEMS(const ProfileSize, profile->sizes);
    const ProfileSize *earlier = first + found.earlier;
    const ProfileSize *top = first + found.top;
    found.rise = log((top->total - first->total) / (earlier->total - first->total));
    const double exponent = found.rise / log((double)top->n / (double)earlier->n);
    found.growth = isfinite(exponent) && exponent > 0 ? pow(n / (double)top->n, exponent) : NAN;
    return found;
}

double continued_instructions(const Continuation *continuation, const Group *group) {
    const double at_top = group->executions[continuation->top];
    if (at_top == 0) {
        return 0;
    }
    const double rise = log(at_top / group->executions[continuation->earlier]);
    const double power = rise > 0 ? fmin(rise / continuation->rise, 1) : 0;
    return group_instructions(group, continuation->top) * pow(continuation->growth, power);
}

static double continued_total(const Profile *profile, const Complexity *complexity, double n) {
    const Continuation continuation = continuation_by_class(profile, complexity, n);
    if (isnan(continuation.growth)) {
        return NAN;
    }
    double total = 0;
    FOR_EACH (const Group, group, profile->groups) {
        total += continued_instructions(&continuation, group);
    }
    return total;
}

static double total_at(const Profile *profile, const Complexity *complexity, double n) {
    FOR_EACH (const ProfileSize, size, profile->sizes) {
        if ((double)size->n < n) {
            continue;
        }
        if (size == ITEMS(const ProfileSize, profile->sizes)) {
            return size->total;
        }
        const ProfileSize *below = size - 1;
        const double share = log(n / (double)below->n) / log((double)size->n / (double)below->n);
        return below->total * pow(size->total / below->total, share);
    }
    return continued_total(profile, complexity, n);
}

double instructions_at(const Profile *profile, const Complexity *complexity, double n) {
    if (profile->sizes->len == 0) {
        return NAN;
    }
    return total_at(profile, complexity, n) - AT(ProfileSize, profile->sizes, 0).total;
}

/* A process's time is taken without its start-up, and so are its instructions. A function has none. */
static double own_instructions(const WorkCurve *work, double n) {
    const GArray *sizes = work->profile->sizes;
    if (sizes->len == 0 || n < (double)AT(ProfileSize, sizes, 0).n) {
        return NAN;
    }
    const double start_up = is_process(work->solution) ? AT(ProfileSize, sizes, 0).total : 0;
    const double instructions = total_at(work->profile, work->complexity, n) - start_up;
    return instructions > 0 ? instructions : NAN;
}

static const BoardFacts *facts_at(const WorkCurve *work, double n) {
    return n <= INT32_MAX ? run_board_facts(work->run, work->board, (int32_t)n) : NULL;
}

static double positive_or_nan(int64_t count) {
    return count > 0 ? (double)count : NAN;
}

double work_of_size(const WorkCurve *work, double n) {
    const BoardFacts *facts = facts_at(work, n);
    switch (work->kind) {
    case WORK_IS_NODES:
        return facts ? positive_or_nan(facts->nodes_median) : NAN;
    case WORK_IS_WIDEST_LEVEL:
        return facts ? positive_or_nan(facts->widest_level) : NAN;
    case WORK_IS_INSTRUCTIONS:
        return own_instructions(work, n);
    case WORK_IS_CURVE:
        return line_at(&work->curve, n);
    default:
        return NAN;
    }
}

double work_of_sample(const WorkCurve *work, const Observation *sample) {
    const BoardFacts *facts = facts_at(work, (double)sample->n);
    if (work->kind == WORK_IS_NODES && sample->work > 0) {
        return sample->work;
    }
    const double of_size = work_of_size(work, (double)sample->n);
    if (work->kind == WORK_IS_WIDEST_LEVEL && facts && sample->work > 0) {
        return of_size * sample->work / positive_or_nan(facts->nodes_median);
    }
    return of_size;
}

Model model_of_class(const Complexity *complexity) {
    if (complexity->kind == CLASS_POWER || complexity->kind == CLASS_POLYNOMIAL) {
        return MODEL_POWER;
    }
    return complexity->kind == CLASS_EXPONENTIAL ? MODEL_EXPONENTIAL : MODEL_INCONCLUSIVE;
}

GArray *clear_dots(const Series *series, MeasureId measure) {
    /* Below these, the cost of a call and the last block of a container would be mistaken for growth. */
    static const double LEAST[] = {[MEASURE_TIME] = MICROSECOND_NS, [MEASURE_MEMORY] = 65536};
    const double start_up = start_up_of(series);
    GArray *dots = ARRAY_OF(Dot);
    for (guint i = isnan(start_up) ? 0 : series->points->len; i > 0; i--) {
        const Point *point = &AT(Point, series->points, i - 1);
        if (!is_measured(point) || point->samples < 2) {
            continue;
        }
        const Dot dot = {.n = point->n, .value = point->value.value - start_up};
        if (dot.value < fmax(start_up, LEAST[measure])) {
            break;
        }
        g_array_prepend_val(dots, dot);
    }
    return dots;
}
