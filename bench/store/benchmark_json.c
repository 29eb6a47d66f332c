#include "bench/store/benchmark_json.h"

#include "bench/store/run_json.h"

#include <math.h>

static void add_point(json_t *entries, const Sample *first, const Sample *end) {
    const Text name = text_format("%s/%s/%d", first->solver, first->board, first->n);
    int32_t repetitions = 0;
    for (const Sample *sample = first; sample < end; sample++) {
        repetitions += sample->status == STATUS_OK;
    }
    int32_t index = 0;
    for (const Sample *sample = first; sample < end; sample++) {
        if (sample->status == STATUS_OK) {
            json_array_append_new(entries,
                                  json_pack("{ss ss ss si si si sI sf sf ss}", "name", name, "run_name", name,
                                            "run_type", "iteration", "repetitions", repetitions,
                                            "repetition_index", index++, "threads", 1, "iterations",
                                            (json_int_t)MAX(sample->iterations, 1), "real_time",
                                            isnan(sample->wall_ns) ? sample->cpu_ns : sample->wall_ns,
                                            "cpu_time", sample->cpu_ns, "time_unit", "ns"));
        }
    }
}

GString *benchmark_json(const Run *run, const GArray *samples) {
    json_t *entries = json_array();
    const Sample *sample = ITEMS(const Sample, samples);
    for (guint first = 0, end = 0; first < samples->len; first = end) {
        while (end < samples->len && samples_share_point(&sample[first], &sample[end])) {
            end++;
        }
        add_point(entries, &sample[first], &sample[end]);
    }
    g_autoptr(json_t) root = json_pack("{s{ss ss si ss} so}", "context", "date", run->start.time,
                                       "executable", "pipebench", "num_cpus", run->machine.cores,
                                       "library_version", run->build.google_benchmark, "benchmarks", entries);
    return json_by_lines(root);
}
