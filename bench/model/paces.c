#include "bench/model/paces.h"

#include "bench/model/stats/estimate.h"

/* With fewer, one stray sample would be the median. */
enum { FEWEST_SAMPLES_A_ROUND = 3 };

static int compare_points(const void *a, const void *b) {
    const Sample *one = *(const Sample *const *)a;
    const Sample *other = *(const Sample *const *)b;
    int order = COMPARE(one->n, other->n);
    if (order == 0) {
        order = g_strcmp0(one->solver, other->solver);
    }
    return order != 0 ? order : g_strcmp0(one->board, other->board);
}

/* A point whose inputs are known to differ in their work says more about them than about the machine. */
static bool shows_machine(const Sample *const *point, guint count) {
    for (guint i = 1; i < count; i++) {
        if (point[i]->work != point[0]->work || point[i]->nodes != point[0]->nodes) {
            return false;
        }
    }
    return count > 1;
}

/* `relative_times` has an array of double for each round. */
static void add_relative_times(const Sample *const *point, guint count, GPtrArray *relative_times) {
    g_autoptr(GArray) times = ARRAY_OF(double);
    for (guint i = 0; i < count; i++) {
        PUSH(double, times, point[i]->cpu_ns);
    }
    const double usual_ns = median_of(times);
    for (guint i = 0; i < count; i++) {
        PUSH(double, relative_times->pdata[point[i]->round], point[i]->cpu_ns / usual_ns);
    }
}

static GPtrArray *relative_times_by_round(const GArray *samples) {
    g_autoptr(GPtrArray) measured = g_ptr_array_new();
    FOR_EACH (Sample, sample, samples) {
        if (sample->status == STATUS_OK) {
            g_ptr_array_add(measured, sample);
        }
    }
    g_ptr_array_sort(measured, compare_points);
    GPtrArray *relative_times = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int32_t round = 0; round <= MAX_ROUNDS; round++) {
        g_ptr_array_add(relative_times, ARRAY_OF(double));
    }
    for (guint first = 0; first < measured->len;) {
        const Sample *const *point = (const Sample *const *)measured->pdata + first;
        guint count = 1;
        while (first + count < measured->len && samples_share_point(point[0], point[count])) {
            count++;
        }
        if (shows_machine(point, count)) {
            add_relative_times(point, count, relative_times);
        }
        first += count;
    }
    return relative_times;
}

Paces paces_of(const GArray *samples) {
    g_autoptr(GPtrArray) relative_times = relative_times_by_round(samples);
    Paces paces = {.drift = NAN};
    double fastest = INFINITY;
    double slowest = 0;
    int32_t known_rounds = 0;
    for (int32_t round = 0; round <= MAX_ROUNDS; round++) {
        GArray *times = relative_times->pdata[round];
        if (times->len < FEWEST_SAMPLES_A_ROUND) {
            paces.of_round[round] = NAN;
            continue;
        }
        const double pace = median_of(times);
        paces.of_round[round] = pace;
        known_rounds++;
        fastest = fmin(fastest, pace);
        if (pace > slowest) {
            slowest = pace;
            paces.slowest_round = round;
        }
    }
    if (known_rounds > 1) {
        paces.drift = slowest / fastest - 1;
    }
    return paces;
}
