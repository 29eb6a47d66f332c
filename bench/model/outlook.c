#include "bench/model/outlook.h"

/* Up to this N every size is projected. Beyond it, 1, 2 and 5 times each power of ten are, and the last. */
enum { DENSE_N = 100 };

static WorkKind work_behind_time(const FamilyResult *result) {
    const Complexity *own = &result->complexity;
    const bool is_continued = own->basis == BASIS_INSTRUCTIONS && !isnan(class_at(own, 2));
    /* A search need not search on every family, so the family's own class comes first. */
    const bool may_search = result->traits.is_search && !is_continued && model_of_class(own) != MODEL_POWER;
    if (known_work(result->solution) == WORK_NODES || own->follows_nodes || may_search) {
        return WORK_IS_NODES;
    }
    if (is_continued) {
        return WORK_IS_INSTRUCTIONS;
    }
    return model_of_class(own) == MODEL_INCONCLUSIVE ? WORK_IS_UNKNOWN : WORK_IS_CURVE;
}

static WorkKind work_behind_memory(const FamilyResult *result) {
    /* A JIT runtime's heap also holds garbage, which does not grow as the data do. */
    if (result->traits.may_have_jit) {
        return WORK_IS_UNKNOWN;
    }
    if (work_behind_time(result) == WORK_IS_NODES) {
        return WORK_IS_WIDEST_LEVEL;
    }
    /* What takes polynomial time cannot fill more than polynomial memory. */
    return model_of_class(&result->complexity) == MODEL_POWER ? WORK_IS_CURVE : WORK_IS_UNKNOWN;
}

static double factor_of(const Run *run, const FamilyResult *result) {
    const Complexity *own = &result->complexity;
    const Projector *projector = &result->time_projector;
    /* Where only times suggest that it follows the nodes, a failed test takes that back. */
    const bool is_refuted = own->basis != BASIS_INSTRUCTIONS && projector->status == PROJECTION_FAILED &&
                            known_work(result->solution) != WORK_NODES;
    const double of_nodes = search_growth(run, result->board).factor;
    if (projector->work.kind == WORK_IS_NODES && !is_refuted && !isnan(of_nodes)) {
        return of_nodes;
    }
    if (own->kind != CLASS_EXPONENTIAL) {
        return NAN;
    }
    return own->basis == BASIS_INSTRUCTIONS && own->factor > 0 ? own->factor : result->fit.growth.value.value;
}

static Reach reach_of(const FamilyResult *result, const Projector *projector, MeasureId measure,
                      double limit) {
    return reach_within(&(const ReachQuery){.series = &result->of[measure],
                                            .projector = projector,
                                            .measure = measure,
                                            .limit = limit,
                                            .fault = result->fault});
}

void add_outlook(const Run *run, const Profile *profile, FamilyResult *result) {
    WorkCurve work = {.kind = work_behind_time(result),
                      .run = run,
                      .solution = result->solution,
                      .board = result->board,
                      .complexity = &result->complexity,
                      .profile = profile,
                      .curve = {.exponential = result->complexity.kind == CLASS_EXPONENTIAL}};
    result->time_projector = projector_of(times_of(result), MEASURE_TIME, work);
    result->fit = fit_times(times_of(result), &work, result->time_projector.unit_cost.value);
    result->factor = factor_of(run, result);
    work.kind = work_behind_memory(result);
    result->memory_projector = projector_of(&result->of[MEASURE_MEMORY], MEASURE_MEMORY, work);

    const Judge *judge = main_judge(&run->problem);
    result->time_reach = reach_of(result, &result->time_projector, MEASURE_TIME, judge->time_limit_ns);
    result->memory_reach =
        reach_of(result, &result->memory_projector, MEASURE_MEMORY, (double)judge->memory_limit_bytes);
}

static double next_projected_n(double n) {
    if (n < DENSE_N) {
        return n + 1;
    }
    double power = DENSE_N;
    while (10 * power <= n) {
        power *= 10;
    }
    if (n < 2 * power) {
        return 2 * power;
    }
    return n < 5 * power ? 5 * power : 10 * power;
}

/* Nodes are taken as they are stored, since a double would round the largest. */
static int64_t projected_count(const WorkCurve *work, int64_t n) {
    if (work->kind == WORK_IS_NODES) {
        return run_board_facts(work->run, work->board, n)->nodes_median;
    }
    return work->kind == WORK_IS_CURVE ? UNKNOWN_COUNT : count_or_unknown(work_of_size(work, (double)n));
}

void add_projections(GArray *projections, const FamilyResult *result) {
    const Projector *projector = &result->time_projector;
    if (projector->status != PROJECTION_HOLDS || !is_studied(projector->work.run, result)) {
        return;
    }
    const int64_t last_n = largest_projected_n(times_of(result)->problem);
    for (int64_t n = largest_measured(times_of(result))->n; n < last_n;) {
        n = (int64_t)fmin(next_projected_n((double)n), (double)last_n);
        const Estimate time = project(projector, (double)n);
        const Estimate memory = project(&result->memory_projector, (double)n);
        if (isfinite(time.high)) {
            PUSH(Projection, projections,
                 {.solver = result->solution->name,
                  .board = result->board,
                  .n = n,
                  .work = projected_count(&projector->work, n),
                  .projected_ns = time.value,
                  .projected_bytes = round(memory.value),
                  .low_ns = time.low,
                  .high_ns = time.high,
                  .low_bytes = floor(memory.low),
                  .high_bytes = ceil(memory.high),
                  .basis = WORK_NAMES[projector->work.kind]});
        }
    }
}
