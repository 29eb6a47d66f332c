/* Which Python line an instruction of the interpreter is charged to, on scripted samples. */
#include "bench/measure/counters/line_samples.h"
#include "tests/unit/support.h"

enum { SIZE_COUNT = 4, SMALLER = 0, LARGER = 2, LINE_COUNT = 3, LOOP_WIDTH = 6 };
static const double SIZES[SIZE_COUNT] = {100, 200, 400, 800};

/* Each line is visited N times. This says how often one visit runs the interpreter's one loop. */
typedef double (*Turns)(int32_t line, int64_t visit, double n);

typedef struct {
    int32_t instructions[LINE_COUNT + 1]; /* By line. */
    bool hides_loop[LINE_COUNT + 1];
} Charged;

static SampledSize sampled_at(guint size, Turns turns) {
    const SampledSize sampled = {.size = size, .samples = ARRAY_OF(LineSample), .dumps = tallies_new()};
    for (int32_t line = 1; line <= LINE_COUNT; line++) {
        choose_samples(line, (int64_t)SIZES[size], sampled.samples);
    }
    FOR_EACH (const LineSample, sample, sampled.samples) {
        const Tally dump = tally_new(&(const Input){0});
        for (uint64_t address = 0; address < LOOP_WIDTH; address++) {
            PUSH(Site, dump.sites,
                 {.location.address = address,
                  .executions = (int64_t)turns(sample->line, sample->visit, SIZES[size])});
        }
        PUSH(Tally, sampled.dumps, dump);
    }
    return sampled;
}

static SiteSeries series_with(uint64_t address, int32_t line, double degree) {
    SiteSeries series = {.location.address = address, .group = {.line = line, .width = 1}};
    for (size_t size = 0; size < SIZE_COUNT; size++) {
        series.group.executions[size] = pow(SIZES[size], degree);
    }
    return series;
}

/* The loop runs N² times in all. If it wakes late, it runs only once at each size but the last. */
static Charged charged_if(Turns turns, bool wakes_late) {
    g_autoptr(GArray) all_series = ARRAY_OF(SiteSeries);
    for (uint64_t address = 0; address < LOOP_WIDTH; address++) {
        PUSH(SiteSeries, all_series, series_with(address, NO_LINE, wakes_late ? 0 : 2));
        LAST(SiteSeries, all_series).group.executions[SIZE_COUNT - 1] = pow(SIZES[SIZE_COUNT - 1], 2);
    }
    g_autoptr(GArray) lines = ARRAY_OF(SiteSeries);
    for (int32_t line = 1; line <= LINE_COUNT; line++) {
        PUSH(SiteSeries, lines, series_with((uint64_t)line, line, 1));
    }
    assert_true(has_hidden_growth(all_series, lines, SIZE_COUNT));
    const SampledSize sampled[] = {sampled_at(SMALLER, turns), sampled_at(LARGER, turns)};
    charge_by_samples(all_series, lines, SIZE_COUNT, &sampled[0], &sampled[1]);
    FOR_EACH_OF (const SampledSize, size, sampled, G_N_ELEMENTS(sampled)) {
        g_array_unref(size->samples);
        g_array_unref(size->dumps);
    }
    Charged charged = {0};
    FOR_EACH (const SiteSeries, series, all_series) {
        charged.instructions[series->group.line]++;
    }
    FOR_EACH (const SiteSeries, line, lines) {
        charged.hides_loop[line->group.line] = line->group.kind == GROUP_CALLED;
    }
    return charged;
}

static Charged charged_with(Turns turns) {
    return charged_if(turns, false);
}

#define TURNS(name, formula)                                                                                 \
    static double name(int32_t line G_GNUC_UNUSED, int64_t visit G_GNUC_UNUSED, double n G_GNUC_UNUSED) {    \
        return formula;                                                                                      \
    }

TURNS(two_equal_lines, line == 1 ? 2 : n / 2)
TURNS(one_rare_copy, line == 3 ? n : line == 1 && visit >= n / 2 - 1 && visit <= n / 2 + 2 ? 50 * n : 0)
TURNS(after_each_call, line == 2 && visit % 2 == 0 ? 2 * n : 0)
TURNS(one_faint_line, line == 2 ? n : line == 3 ? n / 50 : 0)
TURNS(uneven_samples, line == 2 ? n : line == 3 ? (n > 100 ? 0.5 : 0.3) * n : 0)
TURNS(one_milder_line, line == 2 ? n / 2 : line == 3 ? 10 * sqrt(sqrt(n)) : 0)
TURNS(seen_once, line == 1 && visit == 400 ? 1 : 0)
TURNS(in_no_sample, 1)

TEST(two_lines_with_the_same_loop_share_it) {
    const Charged charged = charged_with(two_equal_lines);
    assert_int_equal(charged.instructions[2], LOOP_WIDTH / 2);
    assert_int_equal(charged.instructions[3], LOOP_WIDTH / 2);
    assert_false(charged.hides_loop[1]);
}

/* A memo that searches a list twice gave such samples. */
TEST(a_line_keeps_its_loop_although_its_few_samples_are_uneven) {
    assert_int_equal(charged_with(uneven_samples).instructions[2], 2 * LOOP_WIDTH / 3);
    assert_int_equal(charged_with(one_milder_line).instructions[2], LOOP_WIDTH);
}

TEST(a_visit_that_meets_a_rare_event_does_not_stand_for_the_others) {
    const Charged charged = charged_with(one_rare_copy);
    assert_int_equal(charged.instructions[3], LOOP_WIDTH);
    assert_false(charged.hides_loop[1]);
}

TEST(a_loop_in_every_other_visit_is_seen) {
    assert_int_equal(charged_with(after_each_call).instructions[2], LOOP_WIDTH);
}

TEST(a_loop_too_faint_to_be_charged_is_still_noted) {
    const Charged charged = charged_with(one_faint_line);
    assert_int_equal(charged.instructions[2], LOOP_WIDTH);
    assert_true(charged.hides_loop[3]);
}

TEST(growth_that_no_line_shows_is_charged_to_none) {
    assert_int_equal(charged_with(in_no_sample).instructions[NO_LINE], LOOP_WIDTH);
}

/* So does the code that allocates the numbers above 256. */
TEST(code_that_wakes_beyond_the_sampled_sizes_is_charged_to_no_line) {
    assert_int_equal(charged_if(seen_once, true).instructions[NO_LINE], LOOP_WIDTH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_lines_with_the_same_loop_share_it),
        cmocka_unit_test(a_line_keeps_its_loop_although_its_few_samples_are_uneven),
        cmocka_unit_test(a_visit_that_meets_a_rare_event_does_not_stand_for_the_others),
        cmocka_unit_test(a_loop_in_every_other_visit_is_seen),
        cmocka_unit_test(a_loop_too_faint_to_be_charged_is_still_noted),
        cmocka_unit_test(growth_that_no_line_shows_is_charged_to_none),
        cmocka_unit_test(code_that_wakes_beyond_the_sampled_sizes_is_charged_to_no_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
