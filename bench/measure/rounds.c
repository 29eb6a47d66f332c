/* Takes the planned samples round by round, in a shuffled order, so that a slow minute hits all points alike.
 */
#include "bench/base/random.h"
#include "bench/measure/retakes.h"
#include "bench/measure/sampling.h"
#include "bench/measure/stages.h"

/* The order has a random stream of its own. The streams of the inputs have smaller keys. */
#define ORDER_STREAM UINT64_MAX
/* Taking disturbed rounds again may add this share to the time of the rounds. */
#define RETAKE_SHARE 0.2

typedef struct {
    Harness *harness;
    GHashTable *stored;       /* Of Sample: what was stored before this process began. */
    double done_ns, total_ns; /* These are for the progress, and go by the times of the pilot. */
} Rounds;

static bool is_missing(const Rounds *rounds, const PlanPoint *point, int32_t round) {
    const Sample place = sample_at(point->solver, point->board, point->n, round);
    return has_int32(point->rounds, round) && !g_hash_table_contains(rounds->stored, &place);
}

/* Of GPtrArray of PlanPoint. The points of one family and size share their inputs, and run back to back. */
static GPtrArray *group_points(const GArray *plan) {
    GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) group_by_key = g_hash_table_new(text_hash, text_keys_equal);
    FOR_EACH (PlanPoint, point, plan) {
        void *key = (void *)text_format("%s %" G_GINT64_FORMAT, point->board, point->n);
        GPtrArray *group = g_hash_table_lookup(group_by_key, key);
        if (!group) {
            group = g_ptr_array_new();
            g_ptr_array_add(groups, group);
            g_hash_table_insert(group_by_key, key, group);
        }
        g_ptr_array_add(group, point);
    }
    return groups;
}

static bool store_sample(Harness *harness, const Sample *sample, GError **error) {
    PUSH(Sample, harness->run->samples, *sample);
    return harness->recorder.add_sample(harness->recorder.place, sample, error);
}

static bool take_group(Rounds *rounds, const GPtrArray *group, int32_t round, GError **error) {
    Harness *harness = rounds->harness;
    g_auto(InputList) list = {0};
    for (guint i = 0; i < group->len; i++) {
        const PlanPoint *point = group->pdata[i];
        if (!is_missing(rounds, point, round)) {
            continue;
        }
        if (!list.inputs && !harness_inputs(harness, point->board, point->n, round, true, &list, error)) {
            return false;
        }
        harness->progress("measuring", rounds->done_ns / rounds->total_ns);
        Sample sample;
        if (!take_sample(harness, point, round, &list, &sample, error) ||
            !store_sample(harness, &sample, error)) {
            return false;
        }
        rounds->done_ns += point->sample_ns;
    }
    return true;
}

bool stage_rounds(Harness *harness, GError **error) {
    const Run *run = harness->run;
    /* The set points into its array, and that of the run is about to grow. */
    g_autoptr(GArray) stored_samples = g_array_copy(run->samples);
    g_autoptr(GHashTable) stored = sample_set_of(stored_samples);
    /* The total starts above 0, since the progress divides by it. */
    Rounds rounds = {.harness = harness, .stored = stored, .total_ns = 1};
    FOR_EACH (const PlanPoint, point, run->plan) {
        FOR_EACH (const int32_t, round, point->rounds) {
            if (is_missing(&rounds, point, *round)) {
                rounds.total_ns += point->sample_ns;
            }
        }
    }
    g_autoptr(GPtrArray) groups = group_points(run->plan);
    Random order = random_branch((Random){.state = (uint64_t)run->settings.seed}, ORDER_STREAM);
    for (int32_t round = 1; round <= run->settings.rounds; round++) {
        random_shuffle(&order, (const void **)groups->pdata, groups->len);
        for (guint i = 0; i < groups->len; i++) {
            GPtrArray *group = groups->pdata[i];
            random_shuffle(&order, (const void **)group->pdata, group->len);
            if (!take_group(&rounds, group, round, error)) {
                return false;
            }
        }
    }
    return retake_disturbed_rounds(harness, RETAKE_SHARE * rounds.done_ns, error);
}
