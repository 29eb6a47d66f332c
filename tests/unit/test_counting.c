/* Which boards are counted ("Counting" in docs/method.md), on a scripted counter. */
#include "bench/pipes/facts.h"
#include "tests/unit/fake.h"

/* A board's instructions are the last six digits of its nodes. */
static bool count_nodes(const void *solution G_GNUC_UNUSED, const Job *job, Outcome *outcomes,
                        GError **error G_GNUC_UNUSED) {
    for (size_t i = 0; i < job->input_count; i++) {
        outcomes[i] = (Outcome){.counts.instructions = (int64_t)(job->inputs[i].nodes % 1000000)};
    }
    return true;
}

static Harness counted_lab(Run *run, const Actor *actor, const char *board) {
    Harness harness = fake_harness(run, actor, 1, board, (const int32_t[]){3, 0}, 1);
    harness.runners[0].counted.run = count_nodes;
    run->start.valgrind = text_of("scripted");
    assert_true(stage_counts(&harness, NULL));
    return harness;
}

TEST(a_search_is_counted_up_to_200000_nodes) {
    const Actor search = {"s", SOLUTION_SEARCH, 1, 0, 0};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = counted_lab(&run, &search, "open");
    const CountRow *last = &LAST(CountRow, run.counts);
    g_auto(InputList) next = {0};
    assert_true(harness_inputs(&harness, last->board, last->n + 1, 1, false, &next, NULL));
    assert_int_equal(AT(CountRow, run.counts, 0).n, 4);
    assert_true(last->nodes <= 200000 && AT(Input, next.inputs, 0).nodes > 200000);
}

TEST(a_table_on_random_boards_gets_the_mean_of_four) {
    const Actor table = {"t", SOLUTION_TABLE, 1, 0, 0};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = counted_lab(&run, &table, "random:0.1");
    const CountRow *first = ITEMS(const CountRow, run.counts);
    uint64_t nodes = 0;
    for (int32_t round = 1; round <= 4; round++) {
        g_auto(InputList) list = {0};
        assert_true(harness_inputs(&harness, first->board, 8, round, false, &list, NULL));
        nodes += AT(Input, list.inputs, 0).nodes;
    }
    assert_int_equal(first->instructions, nodes / 4);
    assert_true(first->n == 8 && first->nodes == UNKNOWN_COUNT && LAST(CountRow, run.counts).n == 256);
}

static int64_t instructions_per_cell;

static bool count_cells(const void *solution G_GNUC_UNUSED, const Job *job, Outcome *outcomes,
                        GError **error G_GNUC_UNUSED) {
    for (size_t i = 0; i < job->input_count; i++) {
        const int64_t n = job->inputs[i].n;
        outcomes[i] = (Outcome){.counts.instructions = instructions_per_cell * n * n};
    }
    return true;
}

static int32_t largest_counted_n(SolutionKind kind, int64_t per_cell) {
    const Actor actor = {.name = "a", .kind = kind};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, &actor, 1, "open", (const int32_t[]){3, 0}, 1);
    harness.runners[0].counted.run = count_cells;
    run.start.valgrind = text_of("scripted");
    instructions_per_cell = per_cell;
    assert_true(stage_counts(&harness, NULL));
    return LAST(CountRow, run.counts).n;
}

/* In the second and the third case, the last size is expected to take about 100 million instructions. */
TEST(a_solver_may_spend_40_million_instructions_on_a_size_and_a_program_200_million) {
    assert_int_equal(largest_counted_n(SOLUTION_TABLE, 10), 512);
    assert_int_equal(largest_counted_n(SOLUTION_TABLE, 100), 256);
    assert_int_equal(largest_counted_n(SOLUTION_PROGRAM, 1500), 128);
    assert_int_equal(largest_counted_n(SOLUTION_PROGRAM, 5000), 64);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_is_counted_up_to_200000_nodes),
        cmocka_unit_test(a_table_on_random_boards_gets_the_mean_of_four),
        cmocka_unit_test(a_solver_may_spend_40_million_instructions_on_a_size_and_a_program_200_million),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
