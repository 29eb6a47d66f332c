#include "bench/store/benchmark_json.h"

#include "bench/model/stats/estimate.h"
#include "bench/store/run_json.h"

#include <string.h>

static int compare_samples(const void *a, const void *b) {
    const Sample *one = *(const Sample *const *)a;
    const Sample *other = *(const Sample *const *)b;
    if (!text_equal(one->solver, other->solver)) {
        return strcmp(one->solver, other->solver);
    }
    if (!text_equal(one->board, other->board)) {
        return strcmp(one->board, other->board);
    }
    if (one->n != other->n) {
        return COMPARE(one->n, other->n);
    }
    return COMPARE(one->round, other->round);
}

/* Writes an entry and frees it. As one JSON tree, a million entries would take gigabytes. */
static void append_entry(GString *out, json_t *entry) {
    const bool is_first = out->str[out->len - 1] == '[';
    g_string_append(out, is_first ? "\n" : ",\n");
    json_append(out, entry, 0);
    json_decref(entry);
}

typedef enum { AGGREGATE_MEAN, AGGREGATE_MEDIAN, AGGREGATE_STDDEV, AGGREGATE_CV, AGGREGATE_COUNT } Aggregate;

/* Sorts `times` (of double). */
static void aggregate(GArray *times, double results[AGGREGATE_COUNT]) {
    results[AGGREGATE_MEDIAN] = median_of(times);
    double mean = 0;
    double squares = 0;
    FOR_EACH (const double, time, times) {
        mean += *time / times->len;
    }
    FOR_EACH (const double, time, times) {
        squares += (*time - mean) * (*time - mean);
    }
    results[AGGREGATE_MEAN] = mean;
    results[AGGREGATE_STDDEV] = sqrt(squares / (times->len - 1));
    results[AGGREGATE_CV] = mean > 0 ? results[AGGREGATE_STDDEV] / mean : 0;
}

static void append_aggregates(GString *out, const char *name, GArray *wall_times, GArray *cpu_times) {
    static const char *const NAMES[AGGREGATE_COUNT] = {"mean", "median", "stddev", "cv"};
    const int32_t count = (int32_t)cpu_times->len;
    double wall[AGGREGATE_COUNT];
    double cpu[AGGREGATE_COUNT];
    aggregate(wall_times, wall);
    aggregate(cpu_times, cpu);
    for (Aggregate each = 0; each < AGGREGATE_COUNT; each++) {
        append_entry(out, json_pack("{ss++ ss ss si si ss ss si sf sf ss}", "name", name, "_", NAMES[each],
                                    "run_name", name, "run_type", "aggregate", "repetitions", count,
                                    "threads", 1, "aggregate_name", NAMES[each], "aggregate_unit",
                                    each == AGGREGATE_CV ? "percentage" : "time", "iterations", count,
                                    "real_time", wall[each], "cpu_time", cpu[each], "time_unit", "ns"));
    }
}

static void append_point(GString *out, const Sample *const *samples, int32_t count) {
    const Text name =
        text_format("%s/%s/%" G_GINT64_FORMAT, samples[0]->solver, samples[0]->board, samples[0]->n);
    g_autoptr(GArray) wall_times = ARRAY_OF(double);
    g_autoptr(GArray) cpu_times = ARRAY_OF(double);
    for (int32_t i = 0; i < count; i++) {
        const Sample *sample = samples[i];
        PUSH(double, wall_times, isnan(sample->wall_ns) ? sample->cpu_ns : sample->wall_ns);
        PUSH(double, cpu_times, sample->cpu_ns);
        append_entry(out,
                     json_pack("{ss ss ss si si si sI sf sf ss}", "name", name, "run_name", name, "run_type",
                               "iteration", "repetitions", count, "repetition_index", i, "threads", 1,
                               "iterations", (json_int_t)MAX(sample->iterations, 1), "real_time",
                               LAST(double, wall_times), "cpu_time", sample->cpu_ns, "time_unit", "ns"));
    }
    /* As in Google Benchmark's own files, a single sample has no aggregates. */
    if (count > 1) {
        append_aggregates(out, name, wall_times, cpu_times);
    }
}

GString *benchmark_json(const Run *run, const char *caveat) {
    g_autoptr(GArray) measured = ARRAY_OF(const Sample *);
    FOR_EACH (const Sample, sample, run->samples) {
        if (sample->status == STATUS_OK) {
            PUSH(const Sample *, measured, sample);
        }
    }
    g_array_sort(measured, compare_samples);
    g_autoptr(json_t) context =
        json_pack("{ss ss si ss ss*}", "date", run->start.time, "executable", "pipebench", "num_cpus",
                  run->machine.cores, "library_version", run->build.google_benchmark, "caveat", caveat);
    GString *out = g_string_new("{\"context\": ");
    json_append(out, context, 0);
    g_string_append(out, ", \"benchmarks\": [");
    const Sample **samples = ITEMS(const Sample *, measured);
    for (guint first = 0, end = 0; first < measured->len; first = end) {
        while (end < measured->len && samples_share_point(samples[first], samples[end])) {
            end++;
        }
        append_point(out, samples + first, (int32_t)(end - first));
    }
    return g_string_append(out, "\n]}\n");
}
