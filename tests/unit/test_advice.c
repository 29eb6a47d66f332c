/* Who gets advice, on scripted counts. */
#include "bench/report/advice/advice.h"
#include "bench/report/general.h"
#include "tests/unit/support.h"

#define NAME_OF_PROGRAM "program"
enum { FIRST_N = 2, LAST_N = 4096, START_UP = 1000000 };

typedef double (*Count)(double n);

static double linear(double n) {
    return n;
}

static double square(double n) {
    return n * n;
}

static double logarithm(double n) {
    return log2(n);
}

static double sorting(double n) {
    return n * log2(n);
}

static Profile *profile_in(const Run *run) {
    return ITEMS(Profile, run->profiles);
}

/* The problem allows 1 s for N up to `max_n`. */
static Run run_of(const char *dialect, const char *source, int32_t max_n) {
    const ProblemFacts facts = {.min_n = 1,
                                .max_n = max_n,
                                .judges = {{.name = "judge",
                                            .max_n = max_n,
                                            .time_limit_ns = SECOND_NS,
                                            .memory_limit_bytes = 256 * MIB}},
                                .judge_count = 1,
                                .families = {{.name = "random", .limit_factor = NAN}},
                                .family_count = 1};
    Run run = run_new(&facts);
    PUSH(Solution, run.solutions,
         {.name = NAME_OF_PROGRAM, .kind = SOLUTION_PROGRAM, .file = "file", .dialect = dialect});
    PUSH(Study, run.studies,
         {.solvers = PUSH(Text, ARRAY_OF(Text), NAME_OF_PROGRAM),
          .boards = PUSH(Text, ARRAY_OF(Text), "random"),
          .sizes = ARRAY_OF(int32_t)});
    PUSH(Source, run.sources, {.solver = NAME_OF_PROGRAM, .file = "file", .text = source});
    Profile profile = profile_new(NAME_OF_PROGRAM, "random", UNIT_INSTRUCTIONS);
    Group start_up = {.kind = GROUP_START_UP, .width = 1};
    for (int64_t n = FIRST_N; n <= LAST_N; n *= 2) {
        start_up.executions[profile.sizes->len] = START_UP;
        PUSH(ProfileSize, profile.sizes, {.n = n, .inputs = 1, .total = START_UP, .nodes = UNKNOWN_COUNT});
    }
    PUSH(Group, profile.groups, start_up);
    PUSH(Profile, run.profiles, profile);
    return run;
}

static Group group_in(const Run *run, GroupKind kind, int32_t line, int64_t width, Count count) {
    Group group = {.kind = kind, .line = line, .width = width};
    for (guint size = 0; size < profile_in(run)->sizes->len; size++) {
        group.executions[size] = count((double)AT(ProfileSize, profile_in(run)->sizes, size).n);
    }
    return group;
}

static void add_work(Run *run, GroupKind kind, int32_t line, int64_t width, Count count) {
    const Group group = group_in(run, kind, line, width, count);
    PUSH(Group, profile_in(run)->groups, group);
    for (guint size = 0; size < profile_in(run)->sizes->len; size++) {
        AT(ProfileSize, profile_in(run)->sizes, size).total += group_instructions(&group, size);
    }
}

/* The line has 10 bytecodes. */
static void add_python_line(Run *run, int32_t line, int64_t instructions, Count count) {
    PUSH(Group, profile_in(run)->traced_lines, group_in(run, GROUP_OWN, line, 10, count));
    add_work(run, GROUP_CALLED, line, instructions, count);
}

/* The sentences and runtimes that are found after one check, each followed by a bar. */
static Text advice_after(Run *run, Status status, double cpu_ns) {
    g_array_set_size(run->checks, 0);
    PUSH(Check, run->checks,
         {.solver = NAME_OF_PROGRAM,
          .judge = "judge",
          .board = "random",
          .n = run->problem.max_n,
          .status = status,
          .cpu_ns = cpu_ns,
          .memory_bytes = MIB});
    g_auto(Analysis) analysis = analyze(run);
    g_auto(Findings) findings = findings_new(&analysis, &GENERAL_SUBJECT);
    find_advice_by_verdicts(&findings);
    Text found = "";
    FOR_EACH (const Finding, finding, findings.findings) {
        found = text_format("%s%s|", found, LAST(Fact, finding->facts).value.text);
    }
    return found;
}

static Text advice_if_slow(Run *run) {
    return advice_after(run, STATUS_TIMEOUT, 1.9 * SECOND_NS);
}

/* Line 2 runs N times, and its calls take `calls`. */
static Run erasing_run(Count calls) {
    Run run = run_of("C++17", "vector<int> a;\na.erase(a.begin());\nfor (;;) {}\n", 200000);
    add_work(&run, GROUP_OWN, 2, 5, linear);
    add_work(&run, GROUP_CALLED, 2, 3, calls);
    return run;
}

TEST(only_a_program_that_is_slow_or_close_to_the_limit_gets_advice) {
    g_auto(Run) run = erasing_run(square);
    const char *sentence =
        "Line 2 moves all of `a` to erase its first item: use a `deque` and its `pop_front()`.|";
    assert_string_equal(advice_if_slow(&run), sentence);
    assert_string_equal(advice_after(&run, STATUS_OK, 0.8 * SECOND_NS), sentence);
    assert_string_equal(advice_after(&run, STATUS_OK, 0.6 * SECOND_NS), "");
    assert_string_equal(advice_after(&run, STATUS_WRONG, 0.8 * SECOND_NS), "");
}

TEST(neither_a_logarithm_nor_a_rare_branch_makes_a_line_grow) {
    g_auto(Run) tree = erasing_run(sorting);
    assert_string_equal(advice_if_slow(&tree), "");
    g_auto(Run) steady = erasing_run(linear);
    add_work(&steady, GROUP_OWN, 2, 5, logarithm);
    assert_string_equal(advice_if_slow(&steady), "");
}

TEST(a_trap_beside_a_far_costlier_loop_is_not_named) {
    g_auto(Run) run = erasing_run(square);
    add_work(&run, GROUP_OWN, 3, 6, square);
    assert_contains(advice_if_slow(&run), "Line 2 ");
    add_work(&run, GROUP_OWN, 3, 30, square);
    assert_string_equal(advice_if_slow(&run), "");
}

TEST(a_flush_needs_system_calls_that_keep_pace_with_the_program) {
    g_auto(Run) run = run_of("C++17", "cout << x << endl;\nfor (;;) {}\n", 200000);
    add_work(&run, GROUP_OWN, 1, 500, linear);
    assert_string_equal(advice_if_slow(&run), "");
    PUSH(Group, profile_in(&run)->system_calls, group_in(&run, GROUP_CALLED, 1, 1, linear));
    assert_contains(advice_if_slow(&run), "Line 1 flushes");
    add_work(&run, GROUP_OWN, 2, 1, square);
    assert_string_equal(advice_if_slow(&run), "");
}

/* At the counted sizes, the square is still less than the reading. */
TEST(reading_is_not_blamed_for_a_loop_that_overtakes_it_at_the_largest_input) {
    g_auto(Run) run = run_of("CPython", "x = input()\ny += 1\n", 1000000);
    add_python_line(&run, 1, 9000, linear);
    assert_contains(advice_if_slow(&run), "Line 1 calls the slow `input()`");
    add_python_line(&run, 2, 1, square);
    assert_string_equal(advice_if_slow(&run), "");
}

/* One sample that meets a resized list is enough to mark a line as hiding a loop. */
TEST(a_python_line_grows_only_if_its_instructions_bear_its_samples_out) {
    g_auto(Run) run = run_of("CPython", "x = queue.pop(0)\nqueue = []\n", 1000000);
    add_python_line(&run, 1, 2000, linear);
    add_python_line(&run, 2, 100, linear);
    AT(Group, profile_in(&run)->traced_lines, 0).kind = GROUP_CALLED;
    assert_string_equal(advice_if_slow(&run), "");
    add_work(&run, GROUP_CALLED, 1, 1, square);
    assert_contains(advice_if_slow(&run), "Line 1 moves the whole list");
}

static Text advice_on_square(const char *dialect, int32_t max_n, int64_t instructions) {
    g_auto(Run) run = run_of(dialect, "total += f(i, j)\n", max_n);
    add_python_line(&run, 1, instructions, square);
    return advice_if_slow(&run);
}

/* With 400 instructions a turn, CPython takes about 2 s, and 200 s at the larger size. */
TEST(pypy_is_suggested_only_where_it_could_be_enough) {
    assert_string_equal(advice_on_square("CPython", 10000, 400), "PyPy|");
    assert_string_equal(advice_on_square("CPython", 100000, 400), "");
    assert_string_equal(advice_on_square("PyPy", 10000, 400), "");
    assert_string_equal(advice_on_square("CPython", 5000, 4000), "");
}

TEST(costly_reading_at_the_counted_sizes_does_not_hide_that_pypy_could_be_enough) {
    g_auto(Run) run = run_of("CPython", "total += f(i, j)\nrow = read()\n", 15000);
    add_python_line(&run, 1, 400, square);
    add_python_line(&run, 2, 5000000, linear);
    assert_string_equal(advice_if_slow(&run), "PyPy|");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_program_that_is_slow_or_close_to_the_limit_gets_advice),
        cmocka_unit_test(neither_a_logarithm_nor_a_rare_branch_makes_a_line_grow),
        cmocka_unit_test(a_trap_beside_a_far_costlier_loop_is_not_named),
        cmocka_unit_test(a_flush_needs_system_calls_that_keep_pace_with_the_program),
        cmocka_unit_test(reading_is_not_blamed_for_a_loop_that_overtakes_it_at_the_largest_input),
        cmocka_unit_test(a_python_line_grows_only_if_its_instructions_bear_its_samples_out),
        cmocka_unit_test(pypy_is_suggested_only_where_it_could_be_enough),
        cmocka_unit_test(costly_reading_at_the_counted_sizes_does_not_hide_that_pypy_could_be_enough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
