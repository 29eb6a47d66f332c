#include "bench/compare/changes/causes.h"

#include "bench/base/template.h"
#include "bench/compare/changes/changed_lines.h"
#include "bench/compare/identity.h"
#include "bench/report/findings/cited.h"

/* The peak memory of a process varies by itself, so a smaller change is not named as a cause. */
#define MEMORY_THRESHOLD 0.25

typedef struct {
    MeasureId id;
    const char *name; /* The templates have the blocks measure_NAME, more_NAME and less_NAME. */
    double miss_cost; /* It is 0 unless the measure is a kind of miss. */
} Suspect;

static const Suspect SUSPECTS[] = {
    {.id = MEASURE_INSTRUCTIONS, .name = "instructions"},
    {.id = MEASURE_CACHE_MISSES, .name = "cache_misses", .miss_cost = CACHE_MISS_COST},
    {.id = MEASURE_BRANCH_MISSES, .name = "branch_misses", .miss_cost = BRANCH_MISS_COST},
    {.id = MEASURE_MEMORY, .name = "memory"},
};

Value change_value(double factor) {
    if (!isfinite(factor)) {
        return NAME(NULL);
    }
    if (factor >= 2) {
        return NAME(text_format("×%s", format_number(factor, 2)));
    }
    /* A fall to almost nothing must not read as -100%. */
    return NAME(factor <= 0.5 && factor > 0 ? text_format("÷%s", format_number(1 / factor, 2))
                                            : text_format("%+.1f%%", 100 * (factor - 1)));
}

bool needs_explaining(const Comparison *comparison, const Solution *solution) {
    static const Change CERTAIN[] = {CHANGE_SLOWER, CHANGE_FASTER, CHANGE_CLASS, CHANGE_MORE_INSTRUCTIONS,
                                     CHANGE_FEWER_INSTRUCTIONS};
    FOR_EACH_OF (const Change, change, CERTAIN, G_N_ELEMENTS(CERTAIN)) {
        if (has_change(comparison, solution, *change)) {
            return true;
        }
    }
    return false;
}

/* One measure in both runs. The points are null if the runs have it at no size alike. */
typedef struct {
    const Point *before, *after;
} PointPair;

static bool is_measured_alike(const Comparison *comparison, const FamilyChange *family, MeasureId measure) {
    const Run *first = comparison->before->run;
    const Run *second = comparison->after->run;
    if (measure == MEASURE_MEMORY) {
        /* Releases differ in whether it includes the call stack and the starting process. */
        return text_equal(first->build.version, second->build.version);
    }
    return !MEASURES[measure].exact || (are_same_inputs(first, second, family->before->board) &&
                                        are_counted_alike(first, second, family->before->solution));
}

static PointPair at_largest_shared_size(const Comparison *comparison, const FamilyChange *family,
                                        MeasureId measure) {
    const bool compares = is_measured_alike(comparison, family, measure);
    PointPair pair = {0};
    FOR_EACH (const Point, before, family->before->of[measure].points) {
        const Point *after = measured_at(&family->after->of[measure], before->n);
        if (compares && after && isfinite(before->value.value) && isfinite(after->value.value)) {
            pair = (PointPair){.before = before, .after = after};
        }
    }
    return pair;
}

/* Misses that go from 1 to 3 have tripled, but they matter only if they cost a fair share of the
 * instructions. */
static Shift shift_of_suspect(const Comparison *comparison, const FamilyChange *family,
                              const Suspect *suspect) {
    const PointPair pair = at_largest_shared_size(comparison, family, suspect->id);
    if (!pair.before) {
        return SHIFT_NONE;
    }
    const double before = pair.before->value.value;
    const double after = pair.after->value.value;
    const double fair_share =
        comparison->threshold * value_at(family->before, MEASURE_INSTRUCTIONS, pair.before->n);
    if (suspect->miss_cost > 0 && !(fabs(after - before) * suspect->miss_cost > fair_share)) {
        return SHIFT_NONE;
    }
    return shift_of(after / before,
                    fmax(comparison->threshold, suspect->id == MEASURE_MEMORY ? MEMORY_THRESHOLD : 0));
}

/* The largest size of the family at which the time clearly went that way, or null. */
static const PointChange *largest_shifted(const Comparison *comparison, const FamilyChange *family,
                                          Shift shift) {
    const PointChange *largest = NULL;
    FOR_EACH (const PointChange, point, comparison->points) {
        if (is_point_of(point, family->before->solution, family->before->board) &&
            is_clearly(point->test, shift)) {
            largest = point;
        }
    }
    return largest;
}

/* Ranks the families by these signs of a change. Each sign outweighs all that follow it. */
static int32_t weight_of(const Comparison *comparison, const FamilyChange *family) {
    const Shift instructions = shift_of_suspect(comparison, family, &SUSPECTS[0]);
    const bool signs[] = {!classes_agree(&family->before->complexity, &family->after->complexity),
                          is_clearly(family->test, SHIFT_UP) || largest_shifted(comparison, family, SHIFT_UP),
                          is_clearly(family->test, SHIFT_DOWN) ||
                              largest_shifted(comparison, family, SHIFT_DOWN),
                          instructions == SHIFT_UP,
                          instructions == SHIFT_DOWN,
                          !family->before->random_inputs};
    int32_t weight = 0;
    FOR_EACH_OF (const bool, sign, signs, G_N_ELEMENTS(signs)) {
        weight = 2 * weight + *sign;
    }
    return weight;
}

const FamilyChange *telling_family(const Comparison *comparison, const Solution *solution) {
    const FamilyChange *best = NULL;
    FOR_EACH (const FamilyChange, family, comparison->families) {
        if (family->before->solution == solution &&
            (!best || weight_of(comparison, family) > weight_of(comparison, best))) {
            best = family;
        }
    }
    return best;
}

/* "fewer cache misses and less memory": the measures that went that way. */
static Value suspects_that_went(const Comparison *comparison, const FamilyChange *family, Shift shift) {
    Text words = NULL;
    FOR_EACH_OF (const Suspect, suspect, SUSPECTS, G_N_ELEMENTS(SUSPECTS)) {
        if (shift_of_suspect(comparison, family, suspect) == shift) {
            const Text next = SAY(text_format("%s_%s", shift == SHIFT_UP ? "more" : "less", suspect->name));
            words = words ? SAY("two_reasons", "first", words, "second", next) : next;
        }
    }
    return NAME(words);
}

static Value amount_of(const Point *point, MeasureId measure) {
    if (MEASURES[measure].exact) {
        return COUNT(llround(point->value.value));
    }
    return SAMPLED(measure == MEASURE_TIME ? FORM_TIME : FORM_BYTES, point->value);
}

static void find_measure_change(Findings *findings, const char *name, MeasureId measure, PointPair pair) {
    if (pair.before &&
        (measure != MEASURE_TIME || (has_interval(pair.before->value) && has_interval(pair.after->value)))) {
        const double before = pair.before->value.value;
        const double after = pair.after->value.value;
        FIND(findings, "measure_change", {"solver", NAME(pair.before->solution->name)},
             {"measure", CODE(text_format("measure_%s", name))}, {"n", SIZE(pair.before->n)},
             {"before", amount_of(pair.before, measure)}, {"after", amount_of(pair.after, measure)},
             {"change", before == after ? CODE("no_change") : change_value(after / before)});
    }
}

/* If the solution is slower at some sizes and faster at others, the loss is what gets explained. */
static void find_cause(Findings *findings, const Comparison *comparison, const SolutionChange *change) {
    const FamilyChange *family = telling_family(comparison, change->solution);
    const bool is_slower = has_change(comparison, change->solution, CHANGE_SLOWER);
    const Shift shift = is_slower ? SHIFT_UP : SHIFT_DOWN;
    const PointChange *point = largest_shifted(comparison, family, shift);
    const bool on_family = point || is_clearly(family->test, shift);
    ShiftTest test = on_family ? family->test : change->test;
    PointPair times = at_largest_shared_size(comparison, family, MEASURE_TIME);
    if (point) {
        test = point->test;
        times = (PointPair){.before = point->before, .after = point->after};
    }
    FIND_ABOUT(findings, "cause", family->before, {"timed", FLAG(is_clearly(test, shift))},
               {"is_slower", FLAG(is_slower)}, {"on_family", FLAG(on_family)},
               {"n", SIZE(point ? point->before->n : 0)}, {"anchor", NAME(test.anchor)},
               {"times", cited(FORM_TIMES, is_slower ? test.factor : inverse_of(test.factor))},
               {"with_time", suspects_that_went(comparison, family, shift)},
               {"against_time", suspects_that_went(comparison, family, is_slower ? SHIFT_DOWN : SHIFT_UP)},
               {"counted", FLAG(at_largest_shared_size(comparison, family, MEASURE_INSTRUCTIONS).before)},
               {"other_class", FLAG(!classes_agree(&family->before->complexity, &family->after->complexity))},
               {"class_before", CLASS(&family->before->complexity)},
               {"class_after", CLASS(&family->after->complexity)});
    find_measure_change(findings, "time", MEASURE_TIME, times);
    FOR_EACH_OF (const Suspect, suspect, SUSPECTS, G_N_ELEMENTS(SUSPECTS)) {
        find_measure_change(findings, suspect->name, suspect->id,
                            at_largest_shared_size(comparison, family, suspect->id));
    }
    find_changed_lines(findings, comparison->before->run, comparison->after->run, change->solution->name,
                       family->before->board);
}

void find_causes(Findings *findings, const Comparison *comparison) {
    DECLARE_TOPICS(findings, "cause", "measure_change", "line_change");
    FOR_EACH (const SolutionChange, change, comparison->solutions) {
        if (needs_explaining(comparison, change->solution) && telling_family(comparison, change->solution)) {
            find_cause(findings, comparison, change);
        }
    }
}
