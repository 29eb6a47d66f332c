#include "bench/measure/retakes.h"

#include "bench/measure/sampling.h"
#include "bench/model/paces.h"

/* A second sample for one place. */
typedef struct {
    guint index; /* Of the first sample among the run's. */
    const PlanPoint *point;
    Sample sample;
} Retake;

/* Of Retake, in the round's own shuffled order. A failure is a result, and is not taken again. */
static GArray *plan_retakes(const Run *run, int32_t round, double *cost_ns) {
    GArray *retakes = ARRAY_OF(Retake);
    *cost_ns = 0;
    for (guint i = 0; i < run->samples->len; i++) {
        const Sample *sample = &AT(Sample, run->samples, i);
        if (sample->round != round || sample->status != STATUS_OK) {
            continue;
        }
        const PlanPoint *point = run_plan_point(run, sample->solver, sample->board, sample->n);
        if (point) {
            PUSH(Retake, retakes, {.index = i, .point = point});
            *cost_ns += point->sample_ns;
        }
    }
    return retakes;
}

static bool take_retakes(Harness *harness, GArray *retakes, int32_t round, GError **error) {
    g_auto(InputList) list = {0};
    const PlanPoint *listed = NULL;
    for (guint i = 0; i < retakes->len; i++) {
        Retake *retake = &AT(Retake, retakes, i);
        const PlanPoint *point = retake->point;
        harness->progress("measuring again", (double)i / retakes->len);
        if (!listed || listed->n != point->n || !text_equal(listed->board, point->board)) {
            input_list_clear(&list);
            list = (InputList){0};
            listed = point;
            if (!harness_inputs(harness, point->board, point->n, round, true, &list, error)) {
                return false;
            }
        }
        if (!take_sample(harness, point, round, &list, &retake->sample, error)) {
            return false;
        }
    }
    return true;
}

static void exchange(Run *run, Retake *retake) {
    const Sample stored = AT(Sample, run->samples, retake->index);
    AT(Sample, run->samples, retake->index) = retake->sample;
    retake->sample = stored;
}

/* The run keeps whichever round met the faster machine, and any wrong answer or crash. */
static bool keep_steadier(Harness *harness, GArray *retakes, int32_t round, GError **error) {
    Run *run = harness->run;
    const double first_pace = paces_of(run->samples).of_round[round];
    FOR_EACH (Retake, retake, retakes) {
        exchange(run, retake);
    }
    const bool is_steadier = paces_of(run->samples).of_round[round] < first_pace;
    g_autoptr(GArray) dropped = ARRAY_OF(Sample);
    FOR_EACH (Retake, retake, retakes) {
        if (!is_steadier && !status_is_fault(AT(Sample, run->samples, retake->index).status)) {
            exchange(run, retake);
        }
        PUSH(Sample, dropped, retake->sample);
    }
    return harness->recorder.replace_samples(harness->recorder.place, run, dropped, error);
}

bool retake_disturbed_rounds(Harness *harness, double budget_ns, GError **error) {
    while (true) {
        const Paces paces = paces_of(harness->run->samples);
        if (!(paces.drift > DRIFT_WARNING)) {
            return true;
        }
        double cost_ns = 0;
        g_autoptr(GArray) retakes = plan_retakes(harness->run, paces.slowest_round, &cost_ns);
        if (!(cost_ns > 0 && cost_ns <= budget_ns)) {
            return true;
        }
        budget_ns -= cost_ns;
        if (!take_retakes(harness, retakes, paces.slowest_round, error) ||
            !keep_steadier(harness, retakes, paces.slowest_round, error)) {
            return false;
        }
    }
}
