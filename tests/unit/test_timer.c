/* The Google Benchmark shim, on a scripted CPU clock that only the timed body advances. */
#include "bench/measure/timer.h"
#include "tests/unit/support.h"

#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static const int64_t US = 1000, MS = 1000000, SECOND = 1000000000;
static int64_t spent_ns, tick_ns = 1;

/* Takes the place of the C library's, for Google Benchmark too. */
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): its names are reserved
int clock_gettime(clockid_t clock, struct timespec *now) {
    if (clock != CLOCK_THREAD_CPUTIME_ID) {
        return (int)syscall(SYS_clock_gettime, clock, now);
    }
    const int64_t shown_ns = spent_ns / tick_ns * tick_ns;
    *now = (struct timespec){shown_ns / SECOND, shown_ns % SECOND};
    return 0;
}

typedef struct {
    int64_t slow_calls, slow_ns; /* The first `slow_calls` calls take `slow_ns` each. */
    int64_t call_ns;
} Script;

static void scripted_call(void *payload, int64_t calls) {
    Script *script = payload;
    for (int64_t i = 0; i < calls; i++) {
        spent_ns += script->slow_calls-- > 0 ? script->slow_ns : script->call_ns;
    }
}

static struct Timing measure(Script script, int64_t warmup_ns, int64_t min_time_ns) {
    const struct TimerTask task = {scripted_call, &script, 1, (double)warmup_ns, (double)min_time_ns, 0};
    struct Timing timing;
    spent_ns = 0;
    assert_true(timer_measure(&task, &timing));
    return timing;
}

static void assert_sample_of(struct Timing timing, int64_t call_ns) {
    assert_near(timing.cpu_ns / (double)timing.calls, (double)call_ns, 1e-3);
    assert_true(timing.cpu_ns >= (double)(2 * MS));
}

TEST(a_first_call_that_fills_the_warm_up_is_not_followed_by_another) {
    Script script = {0, 0, 3 * MS / 2};
    const struct TimerTask task = {scripted_call, &script, 1, 1e6, 2e6, 1.5e6};
    struct Timing timing;
    spent_ns = 0;
    assert_true(timer_measure(&task, &timing));
    assert_sample_of(timing, script.call_ns);
    assert_int_equal(spent_ns, 2 * script.call_ns);
}

TEST(a_sample_is_one_warm_up_and_one_timed_run) {
    for (int64_t call_ns = 10; call_ns < MS; call_ns *= 3) {
        const struct Timing timing = measure((Script){1, call_ns + 20 * US, call_ns}, MS, 2 * MS);
        assert_sample_of(timing, call_ns);
        const int64_t untimed_ns = spent_ns - timing.calls * call_ns;
        assert_true(untimed_ns >= MS && untimed_ns <= MS + call_ns);
        assert_true(timing.cpu_ns <= (double)(2300 * US + call_ns));
    }
}

TEST(whole_cycles_are_timed_but_the_warm_up_need_not_finish_one) {
    Script script = {.call_ns = 5 * US};
    const struct TimerTask task = {scripted_call, &script, 1000, 1e6, 2e6, 0};
    struct Timing timing;
    spent_ns = 0;
    assert_true(timer_measure(&task, &timing));
    assert_sample_of(timing, script.call_ns);
    assert_int_equal(timing.calls, 1000);
    assert_int_equal(spent_ns, 6 * MS);
}

TEST(a_run_that_comes_out_short_is_taken_again) {
    assert_sample_of(measure((Script){10, 100 * US, US}, MS, 2 * MS), US);
    assert_sample_of(measure((Script){1, 500 * US, US}, 0, 2 * MS), US);
}

TEST(no_minimum_means_one_call_and_no_warm_up) {
    const struct Timing timing = measure((Script){.call_ns = US}, MS, 0);
    assert_int_equal(timing.calls, 1);
    assert_int_equal(spent_ns, US);
}

TEST(a_coarse_clock_costs_a_few_of_its_ticks) {
    tick_ns = 10 * MS;
    const struct Timing timing = measure((Script){.call_ns = US}, MS, 2 * MS);
    assert_true(timing.cpu_ns >= (double)(2 * MS));
    assert_true(spent_ns < 6 * tick_ns);
    tick_ns = 1;
}

int main(void) {
    timer_prepare();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_call_that_fills_the_warm_up_is_not_followed_by_another),
        cmocka_unit_test(a_sample_is_one_warm_up_and_one_timed_run),
        cmocka_unit_test(whole_cycles_are_timed_but_the_warm_up_need_not_finish_one),
        cmocka_unit_test(a_run_that_comes_out_short_is_taken_again),
        cmocka_unit_test(no_minimum_means_one_call_and_no_warm_up),
        cmocka_unit_test(a_coarse_clock_costs_a_few_of_its_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
