#include "bench/analyze/analysis.h"

#include "bench/analyze/fits.h"
#include "bench/boards/family.h"

static int compare_samples(const void *a, const void *b, void *context) {
    const Analysis *analysis = context;
    const Sample *one = a;
    const Sample *other = b;
    if (one->solver != other->solver) {
        return COMPARE(run_contestant(analysis->run, one->solver),
                       run_contestant(analysis->run, other->solver));
    }
    if (one->board != other->board) {
        return COMPARE(text_index(analysis->boards, one->board), text_index(analysis->boards, other->board));
    }
    return one->n != other->n ? COMPARE(one->n, other->n) : COMPARE(one->round, other->round);
}

/* A fault outranks everything; otherwise the commonest reason that there is no median. */
static Status status_of(const int64_t counts[STATUS_COUNT], bool has_median) {
    if (counts[STATUS_WRONG] > 0 || counts[STATUS_CRASH] > 0) {
        return counts[STATUS_WRONG] > 0 ? STATUS_WRONG : STATUS_CRASH;
    }
    if (has_median) {
        return STATUS_OK;
    }
    Status commonest = STATUS_TIMEOUT;
    for (Status status = STATUS_MEMORY; status <= STATUS_SKIPPED; status++) {
        commonest = counts[status] > counts[commonest] ? status : commonest;
    }
    return counts[commonest] > 0 ? commonest : STATUS_NO_BOARD;
}

/* The median of one count over a point's samples, those over a limit ranking highest. */
static int64_t median_count(const Point *point, size_t offset) {
    g_autoptr(GArray) counts = ARRAY_OF(double);
    FOR_EACH_OF (const Sample, sample, point->samples, point->sample_count) {
        const int64_t count = *(const int64_t *)(const void *)((const char *)sample + offset);
        if (sample->status != STATUS_NO_BOARD) {
            PUSH(double, counts, sample->status == STATUS_OK && count >= 0 ? (double)count : INFINITY);
        }
    }
    const double median = median_of(counts);
    return median < 0x1p63 ? (int64_t)median : UNKNOWN_COUNT;
}

static int64_t work_of(const Run *run, const Point *point) {
    const SummaryRow *row = &point->row;
    if (row->kind != KIND_ENUMERATING) {
        return row->kind == KIND_TABLE ? (int64_t)row->n * row->n : UNKNOWN_COUNT;
    }
    const BoardFacts *facts = run_board_facts(run, row->board, row->n);
    return is_measured(point) ? median_count(point, offsetof(Sample, work))
           : facts            ? facts->nodes_median
                              : UNKNOWN_COUNT;
}

static Point summarise(const Run *run, const Sample *samples, size_t count) {
    int64_t counts[STATUS_COUNT] = {0};
    g_autoptr(GArray) times = ARRAY_OF(double);
    FOR_EACH_OF (const Sample, sample, samples, count) {
        counts[sample->status]++;
        if (sample->status == STATUS_OK || status_is_over_limit(sample->status)) {
            PUSH(double, times, sample->status == STATUS_OK ? sample->cpu_ns : INFINITY);
        }
    }
    Estimate time = median_estimate(times);
    const Status status = status_of(counts, !isnan(time.value));
    time = status == STATUS_OK ? time : NO_ESTIMATE;
    Point point = {.row = {.solver = samples->solver,
                           .kind = run_contestant(run, samples->solver)->kind,
                           .board = samples->board,
                           .n = samples->n,
                           .status = status,
                           .samples = counts[STATUS_OK],
                           .median_ns = time.value,
                           .low_ns = time.low,
                           .high_ns = time.high,
                           .baseline = run->settings.baseline,
                           .over_limit = times->len - counts[STATUS_OK]},
                   .samples = samples,
                   .sample_count = count};
    point.row.work = work_of(run, &point);
    point.row.memory_bytes =
        is_measured(&point) ? median_count(&point, offsetof(Sample, memory_bytes)) : UNKNOWN_COUNT;
    return point;
}

static void group_samples(Analysis *analysis) {
    const Sample *all = ITEMS(const Sample, analysis->samples);
    for (size_t first = 0, end = 0; first < analysis->samples->len; first = end) {
        while (end < analysis->samples->len && samples_share_point(&all[first], &all[end])) {
            end++;
        }
        PUSH(Point, analysis->points, summarise(analysis->run, &all[first], end - first));
    }
    FOR_EACH (const Point, point, analysis->points) {
        const SummaryRow *row = &point->row;
        if (analysis->series->len == 0 || point[-1].row.solver != row->solver ||
            point[-1].row.board != row->board) {
            PUSH(
                Series, analysis->series,
                {.solver = run_contestant(analysis->run, row->solver), .board = row->board, .points = point});
        }
        LAST(Series, analysis->series).point_count++;
    }
}

Analysis analyze(const Run *run) {
    Analysis analysis = {run, run_boards(run), g_array_copy(run->samples), ARRAY_OF(Point), ARRAY_OF(Series)};
    g_array_sort_with_data(analysis.samples, compare_samples, &analysis);
    group_samples(&analysis);
    FOR_EACH (Point, point, analysis.points) {
        const Series *baseline = series_of(&analysis, run->settings.baseline, point->row.board);
        const Estimate ratio = paired_ratio(point, point_at(baseline, point->row.n));
        point->row.ratio = ratio.value;
        point->row.ratio_low = ratio.low;
        point->row.ratio_high = ratio.high;
    }
    FOR_EACH (Series, series, analysis.series) {
        fit_series(run, series);
    }
    return analysis;
}

void analysis_clear(Analysis *analysis) {
    g_array_unref(analysis->boards);
    g_array_unref(analysis->samples);
    g_array_unref(analysis->points);
    g_array_unref(analysis->series);
}

const Series *series_of(const Analysis *analysis, Text solver, Text board) {
    FOR_EACH (const Series, series, analysis->series) {
        if (series->solver->name == solver && series->board == board) {
            return series;
        }
    }
    return NULL;
}

const Point *point_at(const Series *series, int32_t n) {
    for (size_t i = 0; series && i < series->point_count; i++) {
        if (series->points[i].row.n == n) {
            return &series->points[i];
        }
    }
    return NULL;
}

const Point *measured_at(const Series *series, int32_t n) {
    const Point *point = point_at(series, n);
    return point && is_measured(point) ? point : NULL;
}

const Point *largest_measured(const Series *series) {
    for (size_t i = series ? series->point_count : 0; i > 0; i--) {
        if (is_measured(&series->points[i - 1])) {
            return &series->points[i - 1];
        }
    }
    return NULL;
}

const Point *largest_paired(const Series *series) {
    for (size_t i = series ? series->point_count : 0; i > 0; i--) {
        if (!isnan(series->points[i - 1].row.ratio)) {
            return &series->points[i - 1];
        }
    }
    return NULL;
}

GArray *round_ratios(const Point *point, const Point *other, GArray *rounds) {
    GArray *ratios = ARRAY_OF(double);
    size_t at = 0;
    FOR_EACH_OF (const Sample, sample, point->samples, point->sample_count) {
        while (at < other->sample_count && other->samples[at].round < sample->round) {
            at++;
        }
        if (at == other->sample_count || other->samples[at].round != sample->round) {
            continue;
        }
        const Sample *partner = &other->samples[at];
        const double ratio = (status_is_over_limit(sample->status) ? INFINITY : sample->cpu_ns) /
                             (status_is_over_limit(partner->status) ? INFINITY : partner->cpu_ns);
        if (!isnan(ratio)) {
            PUSH(double, ratios, ratio);
            PUSH_IF(rounds, int32_t, rounds, sample->round);
        }
    }
    return ratios;
}

Estimate paired_ratio(const Point *point, const Point *other) {
    if (!point || !other || !is_measured(point) || !is_measured(other)) {
        return NO_ESTIMATE;
    }
    /* Of a random list, table solvers take every board and the others only the first. */
    if (board_is_random(point->row.board) &&
        (point->row.kind == KIND_TABLE) != (other->row.kind == KIND_TABLE)) {
        return NO_ESTIMATE;
    }
    g_autoptr(GArray) ratios = round_ratios(point, other, NULL);
    const Estimate ratio = median_estimate(ratios);
    /* A 0 is a round in which `other` passed a limit: a rank, not a value. */
    return ratio.value > 0 ? (Estimate){ratio.value, ratio.low > 0 ? ratio.low : NAN, ratio.high}
                           : NO_ESTIMATE;
}

Estimate cost_of(const Point *point) {
    g_autoptr(GArray) costs = ARRAY_OF(double);
    FOR_EACH_OF (const Sample, sample, point->samples, point->sample_count) {
        if (is_measured(point) && sample->status == STATUS_OK && sample->work > 0) {
            PUSH(double, costs, sample->cpu_ns / (double)sample->work);
        }
    }
    return median_estimate(costs);
}
