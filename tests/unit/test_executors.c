/* The real executors, watched from inside by solvers that report what they see. No speed is asserted. */
#include "bench/measure/timer.h"
#include "bench/pipes/problem.h"
#include "bench/pipes/solvers/in_process.h"
#include "bench/pipes/solvers/placements.h"
#include "bench/process/linux.h"
#include "tests/unit/support.h"

#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum { PROBED_BYTES = 1 << 22, MOST_CALLS = 100000 };

static struct {
    int64_t calls;
    double called_ns[MOST_CALLS];
    const Board *solved[MOST_CALLS];
    int32_t cpus;
    bool was_resident;
    pid_t process;
    uintptr_t stack;
} * seen;

static uint64_t watching(const Board *board, Arena *arena) {
    seen->stack = (uintptr_t)__builtin_frame_address(0);
    if (seen->calls == 0) {
        cpu_set_t set;
        sched_getaffinity(0, sizeof set, &set);
        unsigned char resident = 0;
        mincore(arena->base + PROBED_BYTES / 2, 1, &resident);
        seen->cpus = CPU_COUNT(&set);
        seen->was_resident = resident & 1;
        seen->process = getpid();
    }
    seen->solved[seen->calls % MOST_CALLS] = board;
    seen->called_ns[seen->calls++ % MOST_CALLS] = monotonic_ns();
    return dp_solver.count(board, arena);
}

static uint64_t sleeping(const Board *board, Arena *arena) {
    g_usleep(200000);
    for (const clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 40;) {
    }
    return watching(board, arena);
}

static double children_cpu_ns(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return 1e9 * (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e3 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

/* On a list of 64 boards, or on its first. */
static Values sample_of(uint64_t (*count)(const Board *, Arena *), Job settings) {
    memset(seen, 0, sizeof *seen);
    g_autoptr(Problem) problem = pipe_problem_new();
    const InputRequest request = {.family = "random:0.1", .n = 64, .seed = 1, .round = 1, .whole_list = true};
    g_auto(InputList) list = {0};
    assert_true(problem_make_inputs(problem, &request, &list, NULL));
    settings.inputs = ITEMS(Input, list.inputs);
    settings.limits = (Limits){.time_ns = 10 * SECOND_NS, .memory_bytes = 64 * MIB, .cpu = current_cpu()};
    Outcome outcome;
    assert_true(
        execute(timed_in_process(&(Solver){.name = "probe", .count = count}), &settings, &outcome, NULL));
    assert_int_equal(outcome.status, STATUS_OK);
    return outcome.values;
}

TEST(a_time_is_for_one_solve_and_a_sample_lasts_its_minimum) {
    const double before_ns = children_cpu_ns();
    const Values values = sample_of(watching, (Job){.input_count = 64, .min_time_ns = 30e6});
    assert_true(values.iterations % 64 == 0 && values.iterations <= seen->calls);
    assert_true(values.cpu_ns * (double)values.iterations >= 0.999 * 30e6);
    assert_true(values.cpu_ns * (double)values.iterations <= children_cpu_ns() - before_ns);
    assert_in_range(values.memory_bytes - values.stack_bytes, 24 * 64 * 64, 24 * 64 * 64 + 64);
}

TEST(the_timed_solves_take_every_board_of_a_list_equally_often) {
    const Values values = sample_of(watching, (Job){.input_count = 64, .warmup_ns = 1e5, .min_time_ns = 1e5});
    int64_t times[64] = {0};
    for (int64_t call = seen->calls - values.iterations; call < seen->calls; call++) {
        times[seen->solved[call] - seen->solved[0]]++;
    }
    for (size_t i = 0; i < 64; i++) {
        assert_int_equal(times[i] * 64, values.iterations);
    }
}

TEST(the_warm_up_comes_before_the_timed_solves) {
    const Values values = sample_of(watching, (Job){.input_count = 1, .warmup_ns = 50e6, .min_time_ns = 1e5});
    assert_true(seen->called_ns[(seen->calls - values.iterations) % MOST_CALLS] - seen->called_ns[0] >= 45e6);
}

TEST(a_sample_has_its_own_process_one_cpu_and_warm_pages) {
    sample_of(watching, (Job){.input_count = 1, .warm_bytes = PROBED_BYTES, .min_time_ns = 1e3});
    assert_true(seen->was_resident && seen->cpus == 1 && seen->process != getpid());
    const uintptr_t first_stack = seen->stack;
    bool moved = false;
    for (int32_t i = 0; i < 4; i++) {
        sample_of(watching, (Job){.input_count = 1, .min_time_ns = 1e3});
        moved = moved || seen->stack != first_stack;
    }
    assert_true(moved);
}

TEST(sleep_is_not_cpu_time_and_a_long_solve_is_a_sample_by_itself) {
    const Values warm =
        sample_of(sleeping, (Job){.input_count = 1, .warm_bytes = PROBED_BYTES, .min_time_ns = 1e6});
    assert_true(warm.wall_ns - warm.cpu_ns >= 190e6 && warm.iterations == 1 && seen->calls == 1);
    sample_of(sleeping, (Job){.input_count = 1, .min_time_ns = 1e6});
    assert_int_equal(seen->calls, 2); /* The first call met cold pages, so it was not the sample. */
    const Job two_boards = {.input_count = 2, .warm_bytes = PROBED_BYTES, .min_time_ns = 1e6};
    assert_int_equal(sample_of(sleeping, two_boards).iterations, 2);
}

enum { FRAME_BYTES = 1000, DEEP_CALLS = 300 };

static G_GNUC_NO_INLINE uint64_t descend(int32_t depth) {
    /* A compiler that knew the size would keep only the byte that is used. */
    const volatile size_t bytes = FRAME_BYTES;
    volatile uint8_t *frame = g_alloca(bytes);
    frame[0] = 1;
    return (depth > 1 ? descend(depth - 1) : 0) + frame[0];
}

static uint64_t recursing(const Board *board, Arena *arena) {
    return dp_solver.count(board, arena) + descend(DEEP_CALLS) - DEEP_CALLS;
}

TEST(memory_includes_the_call_stack) {
    const Values flat = sample_of(dp_solver.count, (Job){.input_count = 1, .min_time_ns = 1e3});
    const Values deep = sample_of(recursing, (Job){.input_count = 1, .min_time_ns = 1e3});
    assert_in_range(flat.stack_bytes, 16, 10 * FRAME_BYTES);
    assert_in_range(deep.stack_bytes, DEEP_CALLS * FRAME_BYTES, DEEP_CALLS * FRAME_BYTES * 3 / 2);
    assert_int_equal(deep.memory_bytes - flat.memory_bytes, deep.stack_bytes - flat.stack_bytes);
}

TEST(every_solver_has_a_copy_at_each_quarter_of_a_cache_line) {
#ifdef __OPTIMIZE_SIZE__
    skip(); /* GCC aligns no function then. */
#endif
    for (const Solver *const *solver = all_solvers; *solver; solver++) {
        for (uint32_t turn = 0; turn < 2 * PLACEMENT_COUNT; turn++) {
            const Solver *copy = placed_solver(*solver, turn);
            assert_ptr_not_equal(copy, *solver);
            assert_string_equal(copy->name, (*solver)->name);
            assert_int_equal((uintptr_t)copy->count % 64, 16 * (turn % PLACEMENT_COUNT));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_time_is_for_one_solve_and_a_sample_lasts_its_minimum),
        cmocka_unit_test(the_timed_solves_take_every_board_of_a_list_equally_often),
        cmocka_unit_test(the_warm_up_comes_before_the_timed_solves),
        cmocka_unit_test(a_sample_has_its_own_process_one_cpu_and_warm_pages),
        cmocka_unit_test(memory_includes_the_call_stack),
        cmocka_unit_test(every_solver_has_a_copy_at_each_quarter_of_a_cache_line),
        cmocka_unit_test(sleep_is_not_cpu_time_and_a_long_solve_is_a_sample_by_itself),
    };
    seen = mmap(NULL, sizeof *seen, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    timer_prepare();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
