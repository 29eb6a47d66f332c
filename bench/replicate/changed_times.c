/* The tests of one solution's times: at each point, over all points, and in their growth. */
#include "bench/replicate/comparison.h"

/* The chance of any false alarm is 5%: a third each for all points, all solutions and all fits. */
#define RISK (0.05 / 3)
enum { FEWEST_FIT_SIZES = 3 };

/* The best anchor's times on the same board. An anchor is set only against better ones, and a whole process
 * never against a warm function. */
static const PointChange *anchor_for(const Comparison *comparison, const Point *point) {
    FOR_EACH (const Text, name, comparison->anchors) {
        if (*name == point->solution->name) {
            break;
        }
        const PointChange *pair =
            pair_at(comparison, result_of(comparison->before, *name, point->board), point->n);
        if (pair && is_process(pair->before->solution) == is_process(point->solution)) {
            return pair;
        }
    }
    return NULL;
}

/* Of Observation, one a round. A search on random boards has its time per node. */
static GArray *round_values(const Point *point, const Point *anchor) {
    if (anchor) {
        return round_ratios(point, anchor, true);
    }
    GArray *values = ARRAY_OF(Observation);
    FOR_EACH_OF (const Observation, each, point->observations, point->count) {
        const double value =
            each->value / (is_random_search(point->solution, point->random_inputs) ? each->work : 1);
        PUSH_IF(!isnan(value), Observation, values, {.round = each->round, .value = value});
    }
    return values;
}

/* A change that the counts show at every size needs no allowance for the machine. */
static Allowance allowance_of(const Comparison *comparison, const SolverChange *solver, bool anchored) {
    const Allowance usual = anchored ? solver->on_ratio : solver->on_time;
    const bool comparable = anchored || comparison->same_machine;
    return (Allowance){comparable && direction_of(solver->effort.most) == CHANGE_FASTER ? 1 : usual.low,
                       comparable && direction_of(solver->effort.least) == CHANGE_SLOWER ? 1 : usual.high};
}

typedef struct {
    GArray *first, *second; /* of Observation: every point's values, each over that point's centre */
} Evidence;

static void add_evidence(GArray *evidence, const GArray *values, double centre) {
    FOR_EACH (const Observation, each, values) {
        PUSH_IF(centre > 0, Observation, evidence, {.round = each->round, .value = each->value / centre});
    }
}

static void test_point(const Comparison *comparison, const SolverChange *solver, PointChange *pair,
                       const Evidence by_anchoring[2]) {
    const PointChange *anchor = anchor_for(comparison, pair->before);
    g_autoptr(GArray) earlier = round_values(pair->before, anchor ? anchor->before : NULL);
    g_autoptr(GArray) later = round_values(pair->after, anchor ? anchor->after : NULL);
    g_autoptr(GArray) first = values_of(earlier);
    g_autoptr(GArray) second = values_of(later);
    pair->anchor = anchor ? anchor->before->solution->name : NULL;
    pair->test =
        shift_test(first, second, allowance_of(comparison, solver, anchor), RISK / comparison->points->len);
    const double centre = sqrt(median_of(first) * median_of(second));
    add_evidence(by_anchoring[anchor != NULL].first, earlier, centre);
    add_evidence(by_anchoring[anchor != NULL].second, later, centre);
}

static void add_observations(GArray *observations, const Point *point) {
    FOR_EACH_OF (const Observation, each, point->observations, point->count) {
        PUSH_IF(!isnan(each->value), Observation, observations, *each);
    }
}

/* Of the logarithm of time: an exponent is one already. */
static Estimate slope_of(Estimate value, bool power) {
    return power ? value : (Estimate){log(value.value), log(value.low), log(value.high)};
}

/* Slopes over different sizes differ wherever a curve bends, so both are fitted again to the shared ones. */
static Test test_slopes(const Comparison *comparison, const SolverChange *solver, const Growth *shape,
                        FitChange *fit) {
    g_autoptr(GArray) earlier = ARRAY_OF(Observation);
    g_autoptr(GArray) later = ARRAY_OF(Observation);
    int32_t sizes = 0;
    FOR_EACH (const Point, point, times_of(fit->before)->points) {
        const PointChange *pair = pair_at(comparison, fit->before, point->n);
        if (pair && point->n >= shape->n_min && point->n <= shape->n_max) {
            sizes++;
            add_observations(earlier, pair->before);
            add_observations(later, pair->after);
        }
    }
    if (sizes < FEWEST_FIT_SIZES) {
        return (Test){NAN, CHANGE_TOO_FEW, false};
    }
    const Growth first = growth_fit_as(earlier, shape->model);
    const Growth second = growth_fit_as(later, shape->model);
    fit->n_min = first.n_min;
    fit->n_max = first.n_max;
    const bool power = shape->model == MODEL_POWER;
    const double span = power ? log((double)first.n_max / first.n_min) : first.n_max - first.n_min;
    const Estimate from = slope_of(first.value, power);
    const Estimate to = slope_of(second.value, power);
    const double effect = span * (to.value - from.value);
    const double deviation = span * hypot(from.high - from.low, to.high - to.low) / 2 / NORMAL_975;
    const double risk = RISK / comparison->before->results->len;
    if (!(erfc(fabs(effect) / deviation / M_SQRT2) <= risk)) {
        return (Test){exp(effect), isnan(deviation) ? CHANGE_TOO_FEW : CHANGE_NONE, false};
    }
    const double excess = fabs(effect) - log(solver->on_ratio.high);
    const Change change = direction_of(exp(effect));
    return (Test){exp(effect), change,
                  change != CHANGE_NONE && !(erfc(excess / deviation / M_SQRT2) <= risk)};
}

static void test_fits(Comparison *comparison, const SolverChange *solver) {
    FOR_EACH (const FamilyResult, result, comparison->before->results) {
        const FamilyResult *twin = result_of(comparison->after, result->solution->name, result->board);
        if (result->solution != solver->solver || !twin || result->fit.by_nodes) {
            continue;
        }
        const Growth *shape = &(result->fit.growth.model != MODEL_INCONCLUSIVE ? result : twin)->fit.growth;
        FitChange fit = {.before = result, .after = twin};
        if (shape->model != MODEL_INCONCLUSIVE) {
            fit.test = test_slopes(comparison, solver, shape, &fit);
            PUSH(FitChange, comparison->fits, fit);
        }
    }
}

void test_times(Comparison *comparison, SolverChange *solver) {
    const Evidence evidence[2] = {{ARRAY_OF(Observation), ARRAY_OF(Observation)},
                                  {ARRAY_OF(Observation), ARRAY_OF(Observation)}};
    FOR_EACH (PointChange, pair, comparison->points) {
        if (pair->before->solution == solver->solver) {
            test_point(comparison, solver, pair, evidence);
        }
    }
    /* The points of one round share the machine's mood, so they give one value a round between them. */
    const bool anchored = evidence[1].first->len > 0;
    g_autoptr(GArray) first = round_medians(evidence[anchored].first);
    g_autoptr(GArray) second = round_medians(evidence[anchored].second);
    solver->overall = shift_test(first, second, allowance_of(comparison, solver, anchored),
                                 RISK / comparison->solvers->len);
    FOR_EACH_OF (const Evidence, each, evidence, G_N_ELEMENTS(evidence)) {
        g_array_unref(each->first);
        g_array_unref(each->second);
    }
    test_fits(comparison, solver);
}
