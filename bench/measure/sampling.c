#include "bench/measure/sampling.h"

#include "bench/measure/checks.h"
#include "bench/measure/predict.h"
#include "bench/process/signals.h"

/* Fits the job to what is known of the solution's work. Returns why it should not be tried, or null. */
static Text prepare(Work work, const PlanPoint *point, const Workload *workload, Job *job, Sample *sample) {
    if (work == WORK_CELLS) {
        sample->work = (int64_t)point->n * point->n;
        job->board_count = workload->trees->len;
        job->warm_bytes = (size_t)MAX(point->warm_bytes, 0);
    } else if (work == WORK_NODES) {
        const SearchCost cost = {.node_ns = point->node_ns, .level_node_bytes = point->level_node_bytes};
        const Prediction prediction = search_predict(&cost, job->boards, job->expected->nodes, &job->limits);
        sample->work = known_count(job->expected->nodes);
        job->warm_bytes = prediction.warm_bytes;
        return prediction.objection;
    } else {
        sample->nodes = known_count(job->expected->nodes);
    }
    return NULL;
}

bool take_sample(Harness *harness, const PlanPoint *point, int32_t round, const Workload *workload,
                 Sample *sample, GError **error) {
    *sample = sample_at(point->solver, point->board, point->n, round);
    if (workload->trees->len == 0) {
        sample->status = STATUS_NO_BOARD;
        sample->note = text_format("none of %s boards drawn had a path",
                                   format_count((uint64_t)workload->list.rejected));
        return not_interrupted(error);
    }
    const Runner *runner = harness_runner(harness, point->solver);
    Job job = job_on_first(workload, harness_limits(harness, point->time_limit_ns));
    job.warmup_ns = harness->run->settings.warmup_ns;
    job.min_time_ns = harness->run->settings.min_time_ns;
    sample->paths = text_format("%" G_GUINT64_FORMAT, job.expected->wrapped_paths);
    const Text objection = prepare(runner->work, point, workload, &job, sample);
    if (point->outcome != STATUS_OK || objection) {
        sample->status = point->outcome != STATUS_OK ? point->outcome : STATUS_SKIPPED;
        sample->note = point->outcome != STATUS_OK ? point->note : objection;
        return not_interrupted(error);
    }
    Outcome outcome = {0};
    /* A sample that a suspension fell into is taken again. */
    for (int32_t continuations = -1; continuations != continuation_count();) {
        continuations = continuation_count();
        if (!execute(runner->timed, &job, &outcome, error)) {
            return false;
        }
    }
    sample->status = outcome.status;
    sample->note = outcome.note;
    sample->cpu_ns = outcome.values.cpu_ns;
    sample->wall_ns = outcome.values.wall_ns;
    sample->iterations = outcome.values.iterations;
    sample->memory_bytes = outcome.values.memory_bytes;
    return checks_add_failure(harness, runner, point->board, &job, &outcome, error);
}
