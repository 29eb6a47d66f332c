#include "bench/measure/sampling.h"

#include "bench/measure/checks.h"
#include "bench/measure/predict.h"
#include "bench/process/signals.h"

/* Fits the job to what is known of the solution's work. Returns any cause to skip it. */
static Cause fit_job(Work work, const PlanPoint *point, const InputList *list, Job *job, Sample *sample) {
    if (work == WORK_OF_INPUT) {
        sample->work = job->inputs->cells;
        job->input_count = list->inputs->len;
        job->warm_bytes = (size_t)MAX(point->warm_bytes, 0);
        return (Cause){0};
    }
    if (work == WORK_NODES) {
        const SearchCost cost = {.node_ns = point->node_ns, .level_node_bytes = point->level_node_bytes};
        const Prediction prediction = search_predict(&cost, job);
        sample->work = known_nodes(job->inputs);
        job->warm_bytes = prediction.warm_bytes;
        return prediction.cause;
    }
    sample->nodes = known_nodes(job->inputs);
    return (Cause){0};
}

/* Which outcomes get a second try. The last is the way of the checks. */
typedef enum { RETRY_NOTHING, RETRY_CRASH, RETRY_CRASH_OR_TIMEOUT, RETRY_NEAR_LIMIT } Retry;

/* What came of running a job. */
typedef struct {
    Outcome outcome;
    double elapsed_ns; /* By the clock, with all of the overhead. */
} Attempt;

/* If pipebench was suspended meanwhile, as by Ctrl-Z, the job is run again. */
static bool execute_undisturbed(Executor executor, const Job *job, Attempt *attempt, GError **error) {
    int32_t continuations_before = 0;
    do {
        continuations_before = continuation_count();
        const double start_ns = monotonic_ns();
        if (!execute(executor, job, &attempt->outcome, error)) {
            return false;
        }
        attempt->elapsed_ns = monotonic_ns() - start_ns;
    } while (continuation_count() != continuations_before);
    return true;
}

static bool execute_and_check(Harness *harness, const Runner *runner, const Job *job, Retry retry,
                              Attempt *attempt, GError **error) {
    if (!execute_undisturbed(runner->timed, job, attempt, error)) {
        return false;
    }
    if (retry == RETRY_NEAR_LIMIT) {
        return checks_add_outcome(harness, runner, job, &attempt->outcome, error);
    }
    const Outcome first = attempt->outcome;
    const bool tries_again = (first.status == STATUS_CRASH && retry != RETRY_NOTHING) ||
                             (first.status == STATUS_TIMEOUT && retry == RETRY_CRASH_OR_TIMEOUT);
    if (tries_again && !execute_undisturbed(runner->timed, job, attempt, error)) {
        return false;
    }
    return checks_add_failure(harness, runner, job, outcome_is_fault(&first) ? &first : &attempt->outcome,
                              error);
}

/* A point that the pilot is trying has no rounds yet. */
static uint32_t earlier_rounds(const PlanPoint *point, int32_t round) {
    if (!point->rounds) {
        return 0;
    }
    uint32_t count = 0;
    FOR_EACH (const int32_t, planned, point->rounds) {
        if (*planned < round) {
            count++;
        }
    }
    return count;
}

static bool leave_unmeasured(Sample *sample, Status status, const Cause *cause, GError **error) {
    sample->status = status;
    sample->cause = *cause;
    return not_interrupted(error);
}

/* `elapsed_ns` is left alone if nothing was run. */
static bool sample_point(Harness *harness, const PlanPoint *point, int32_t round, const InputList *list,
                         Retry retry, Sample *sample, double *elapsed_ns, GError **error) {
    const Problem *problem = harness->problem;
    *sample = sample_at(point->solver, point->board, point->n, round);
    if (list->inputs->len == 0) {
        return leave_unmeasured(sample, STATUS_NO_BOARD, &list->why_empty, error);
    }
    const Runner *runner = harness_runner(harness, point->solver);
    Job job =
        job_on(problem, ITEMS(const Input, list->inputs), harness_limits(harness, point->time_limit_ns));
    job.warmup_ns = harness->run->settings.warmup_ns;
    job.min_time_ns = harness->run->settings.min_time_ns;
    job.turn = earlier_rounds(point, round);
    if (!problem->operations->answer(problem, job.inputs, &sample->paths, error)) {
        return false;
    }
    const Cause cause_to_skip = fit_job(runner->work, point, list, &job, sample);
    if (point->outcome != STATUS_OK) {
        return leave_unmeasured(sample, point->outcome, &point->cause, error);
    }
    if (cause_to_skip.code != CAUSE_NONE) {
        return leave_unmeasured(sample, STATUS_SKIPPED, &cause_to_skip, error);
    }
    Attempt attempt = {0};
    if (!execute_and_check(harness, runner, &job, retry, &attempt, error)) {
        return false;
    }
    const Outcome outcome = attempt.outcome;
    *elapsed_ns = fmax(attempt.elapsed_ns, outcome.values.cpu_ns);
    sample->status = outcome.status;
    sample->cause = outcome.cause;
    sample->cpu_ns = outcome.values.cpu_ns;
    sample->wall_ns = outcome.values.wall_ns;
    sample->system_ns = runner->is_process ? outcome.values.system_ns : NAN;
    sample->iterations = outcome.values.iterations;
    sample->memory_bytes = outcome.values.memory_bytes;
    sample->stack_bytes = outcome.values.stack_bytes > 0 ? outcome.values.stack_bytes : UNKNOWN_COUNT;
    return true;
}

bool take_sample(Harness *harness, const PlanPoint *point, int32_t round, const InputList *list,
                 Sample *sample, GError **error) {
    double elapsed_ns = 0;
    return sample_point(harness, point, round, list, RETRY_NOTHING, sample, &elapsed_ns, error);
}

bool take_check(Harness *harness, const PlanPoint *point, int32_t round, const InputList *list,
                Sample *sample, GError **error) {
    double elapsed_ns = 0;
    return sample_point(harness, point, round, list, RETRY_NEAR_LIMIT, sample, &elapsed_ns, error);
}

bool take_trial(Harness *harness, PlanPoint *point, int32_t round, const InputList *list,
                bool expects_timeout, Sample *trial, GError **error) {
    const Retry retry = expects_timeout ? RETRY_CRASH : RETRY_CRASH_OR_TIMEOUT;
    return sample_point(harness, point, round, list, retry, trial, &point->sample_ns, error);
}
