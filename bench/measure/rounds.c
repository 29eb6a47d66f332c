#include "bench/base/random.h"
#include "bench/measure/sampling.h"
#include "bench/measure/stages.h"

/* Keeps the shuffling apart from the boards, whose streams are keyed by density. */
#define ORDER_STREAM UINT64_MAX

typedef struct {
    Harness *harness;
    GHashTable *taken; /* of Sample: what was stored before this process began */
    double done_ns, total_ns;
} Rounds;

static bool is_missing(const Rounds *rounds, const PlanPoint *point, int32_t round) {
    const Sample place = sample_at(point->solver, point->board, point->n, round);
    return has_int32(point->rounds, round) && !g_hash_table_contains(rounds->taken, &place);
}

/* Of GPtrArray of PlanPoint: the points of one board and N, which run back to back. */
static GPtrArray *group_points(const GArray *plan) {
    GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) by_site = g_hash_table_new(NULL, NULL);
    FOR_EACH (PlanPoint, point, plan) {
        void *site = (void *)text_format("%s %d", point->board, point->n);
        if (!g_hash_table_contains(by_site, site)) {
            g_ptr_array_add(groups, g_ptr_array_new());
            g_hash_table_insert(by_site, site, groups->pdata[groups->len - 1]);
        }
        g_ptr_array_add(g_hash_table_lookup(by_site, site), point);
    }
    return groups;
}

static bool take_group(Rounds *rounds, const GPtrArray *group, int32_t round, GError **error) {
    Harness *harness = rounds->harness;
    g_auto(Workload) workload = {0};
    for (guint i = 0; i < group->len; i++) {
        const PlanPoint *point = group->pdata[i];
        if (!is_missing(rounds, point, round)) {
            continue;
        }
        if (!workload.trees) {
            workload = harness_workload(harness, point->board, point->n, round, WHOLE_LIST);
        }
        harness->progress("measuring", rounds->done_ns / rounds->total_ns);
        Sample sample;
        if (!take_sample(harness, point, round, &workload, &sample, error) ||
            (harness->folder && !run_folder_append(harness->folder, &sample, error))) {
            return false;
        }
        PUSH_IF(!harness->folder, Sample, harness->run->samples, sample);
        rounds->done_ns += point->sample_ns;
    }
    return true;
}

bool stage_rounds(Harness *harness, GError **error) {
    const Run *run = harness->run;
    g_autoptr(GHashTable) taken = sample_set_of(run->samples);
    Rounds rounds = {harness, taken, 0, 1};
    FOR_EACH (const PlanPoint, point, run->plan) {
        FOR_EACH (const int32_t, round, point->rounds) {
            rounds.total_ns += is_missing(&rounds, point, *round) ? point->sample_ns : 0;
        }
    }
    g_autoptr(GPtrArray) groups = group_points(run->plan);
    Random order = random_branch((Random){(uint64_t)run->settings.seed}, ORDER_STREAM);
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
    return true;
}
