#include "bench/measure/sampling.h"

#include "bench/measure/checks.h"
#include "bench/measure/predict.h"
#include "bench/process/signals.h"

/* Fits the job to what is known of the solution's work. Returns why it should be skipped, or null. */
static Text fit_job(Work work, const PlanPoint *point, const InputList *list, Job *job, Sample *sample) {
    if (work == WORK_CELLS) {
        sample->work = (int64_t)point->n * point->n;
        job->input_count = list->inputs->len;
        job->warm_bytes = (size_t)MAX(point->warm_bytes, 0);
        return NULL;
    }
    if (work == WORK_NODES) {
        const SearchCost cost = {.node_ns = point->node_ns, .level_node_bytes = point->level_node_bytes};
        const Prediction prediction = search_predict(&cost, job);
        sample->work = known_nodes(job->inputs);
        job->warm_bytes = prediction.warm_bytes;
        return prediction.reason_to_skip;
    }
    sample->nodes = known_nodes(job->inputs);
    return NULL;
}

/* If pipebench was suspended meanwhile, as by Ctrl-Z, the job is run again. */
static bool execute_undisturbed(Executor executor, const Job *job, Outcome *outcome, GError **error) {
    int32_t continuations_before = 0;
    do {
        continuations_before = continuation_count();
        if (!execute(executor, job, outcome, error)) {
            return false;
        }
    } while (continuation_count() != continuations_before);
    return true;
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

static bool leave_unmeasured(Sample *sample, Status status, Text note, GError **error) {
    sample->status = status;
    sample->note = note;
    return not_interrupted(error);
}

bool take_sample(Harness *harness, const PlanPoint *point, int32_t round, const InputList *list,
                 Sample *sample, GError **error) {
    const Problem *problem = harness->problem;
    *sample = sample_at(point->solver, point->board, point->n, round);
    if (list->inputs->len == 0) {
        return leave_unmeasured(sample, STATUS_NO_BOARD, list->why_empty, error);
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
    const Text reason_to_skip = fit_job(runner->work, point, list, &job, sample);
    if (point->outcome != STATUS_OK) {
        return leave_unmeasured(sample, point->outcome, point->note, error);
    }
    if (reason_to_skip) {
        return leave_unmeasured(sample, STATUS_SKIPPED, reason_to_skip, error);
    }
    Outcome outcome = {0};
    if (!execute_undisturbed(runner->timed, &job, &outcome, error)) {
        return false;
    }
    sample->status = outcome.status;
    sample->note = outcome.note;
    sample->cpu_ns = outcome.values.cpu_ns;
    sample->wall_ns = outcome.values.wall_ns;
    sample->iterations = outcome.values.iterations;
    sample->memory_bytes = outcome.values.memory_bytes;
    sample->stack_bytes = outcome.values.stack_bytes > 0 ? outcome.values.stack_bytes : UNKNOWN_COUNT;
    return checks_add_failure(harness, runner, &job, &outcome, error);
}
