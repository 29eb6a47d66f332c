/* Holds projections against what was really measured: the largest sizes of the stored runs are cut off, and
 * projected from the rest. docs/method.md quotes what this prints. */
#include "bench/model/analysis.h"
#include "bench/study/stored_run.h"
#include "tests/unit/support.h"

typedef struct {
    int32_t given, held;
    GArray *widths; /* Of double: the high end of each range over its low end. */
} Tally;

static void hold_against(const Projector *projector, const Series *truth, int64_t cut_n, Tally *tally) {
    FOR_EACH (const Point, point, truth->points) {
        if (point->n <= cut_n || isnan(point->value.low)) {
            continue;
        }
        /* The boards that were timed at a size are not quite the median one. */
        const double work =
            work_of_sample(&projector->work, &(Observation){.n = point->n, .work = point->work});
        const Estimate range = project_work(projector, work);
        if (!isnan(range.value)) {
            tally->given++;
            tally->held += range.low <= point->value.value && point->value.value <= range.high;
            PUSH(double, tally->widths, range.high / range.low);
        }
    }
}

/* Drops the samples of the largest size, and returns the largest size that is left, or 0. */
static int64_t drop_largest_size(Run *run) {
    int64_t largest = 0;
    FOR_EACH (const Sample, sample, run->samples) {
        largest = MAX(largest, sample->n);
    }
    int64_t left = 0;
    for (guint i = run->samples->len; i > 0; i--) {
        const int64_t n = AT(Sample, run->samples, i - 1).n;
        if (n == largest) {
            g_array_remove_index_fast(run->samples, i - 1);
        } else {
            left = MAX(left, n);
        }
    }
    return left;
}

static void cut_run(const char *folder, Tally *times, Tally *memory) {
    g_auto(Run) run = {0};
    assert_true(open_stored_run(text_format("%s/results/%s", SOURCE_DIR, folder), &run, NULL));
    g_auto(Analysis) whole = analyze(&run);
    for (int64_t cut_n = drop_largest_size(&run); cut_n > 0; cut_n = drop_largest_size(&run)) {
        g_auto(Analysis) cut = analyze(&run);
        FOR_EACH (const FamilyResult, result, cut.results) {
            const FamilyResult *truth = result_of(&whole, result->solution->name, result->board);
            if (is_studied(&run, result) && measured_at(times_of(result), cut_n)) {
                hold_against(&result->time_projector, times_of(truth), cut_n, times);
                hold_against(&result->memory_projector, &truth->of[MEASURE_MEMORY], cut_n, memory);
            }
        }
    }
}

static void assert_holds(const char *what, Tally *tally) {
    const double width = median_of(tally->widths);
    print_message("%s: %d of %d ranges held; in the median, high is %.1f times low\n", what, tally->held,
                  tally->given, width);
    g_array_unref(tally->widths);
    assert_true(tally->given >= 100 && tally->held >= 0.9 * tally->given && width < 8);
}

TEST(ranges_hold_what_was_measured_at_larger_sizes) {
    Tally times = {.widths = ARRAY_OF(double)};
    Tally memory = {.widths = ARRAY_OF(double)};
    cut_run("reference", &times, &memory);
    cut_run("languages", &times, &memory);
    cut_run("sorting", &times, &memory);
    assert_holds("time", &times);
    assert_holds("memory", &memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(ranges_hold_what_was_measured_at_larger_sizes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
