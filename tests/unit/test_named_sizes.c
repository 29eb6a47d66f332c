/* Declared sizes, how they constrain each other, and the sizes that inputs are asked for with. */
#include "bench/problem/corner_families.h"
#include "bench/problem/declared_sizes.h"
#include "bench/problem/description/description.h"
#include "bench/problem/problem.h"
#include "tests/unit/support.h"

static DeclaredSizes declared;

/* `text` is like "N=1..9 M=1..N". The result is the error, or null. */
static Text declare(const char *text) {
    declared = (DeclaredSizes){0};
    g_auto(GStrv) words = g_strsplit_set(text, " =", -1);
    for (char **word = words; *word; word += 2) {
        g_autoptr(GError) error = NULL;
        if (!declare_size(&declared, word[0], word[1], &error)) {
            return text_of(error->message);
        }
    }
    return NULL;
}

static bool size_range(const Problem *problem G_GNUC_UNUSED, const Sizes *sizes, size_t which, int64_t *min,
                       int64_t *max) {
    return declared_range(&declared, sizes, which, min, max);
}

static Problem *problem_with(const char *text) {
    static const ProblemOperations OPERATIONS = {.size_range = size_range, .free_state = g_free};
    assert_null(declare(text));
    return problem_new(&(const ProblemFacts){.sizes = declared.names}, &OPERATIONS, NULL);
}

static Text curve_at(const char *text, int64_t n) {
    g_autoptr(Problem) problem = problem_with(text);
    const Sizes sizes = sizes_at(problem, n);
    return sizes_text(&declared.names, &sizes);
}

TEST(a_curve_keeps_the_sizes_in_proportion_and_ends_at_the_largest_input) {
    assert_string_equal(curve_at("N=1..100 K=1..100000", 7), "N=7 K=7,000");
    assert_string_equal(curve_at("N=1..100 K=1..100000", 100), "N=100 K=100,000");
    assert_string_equal(curve_at("N=1..100 K=1..100000", 200), "N=200 K=100,000");
    assert_string_equal(curve_at("Q=1..10 N=1..1000", 20), "Q=1 N=20");
    assert_string_equal(curve_at("V=2..50 E=V-1..3*V Q=0..5", 2), "V=2 E=6 Q=0");
    assert_string_equal(curve_at("N=1..1000000000000000000 M=1..9*N", 3), "N=3 M=3");
}

TEST(a_bound_narrows_the_size_that_it_follows) {
    g_autoptr(Problem) problem = problem_with("N=1..1000 M=N-1..500 K=5..N");
    assert_int_equal(declared.names.of[0].min, 5);
    assert_int_equal(declared.names.of[0].max, 501);
    const Sizes sizes = legal_sizes(problem, (Sizes){.of = {400, 64, 400}, .count = 3}, 1);
    assert_string_equal(sizes_text(&declared.names, &sizes), "N=65 M=64 K=65");
}

TEST(small_inputs_vary_each_size_by_itself_and_are_legal) {
    g_autoptr(Problem) problem = problem_with("N=1..100 M=0..100000 K=1..N");
    int32_t least = 0;
    int32_t above_n = 0;
    for (uint32_t seed = 0; seed < 100; seed++) {
        const Sizes sizes = small_sizes_at(problem, 3, seed);
        assert_int_equal(sizes.of[0], 3);
        assert_in_range(sizes.of[1], 0, 31);
        assert_in_range(sizes.of[2], 1, 3);
        least += sizes.of[1] == 0;
        above_n += sizes.of[1] > 3;
    }
    assert_true(least >= 10 && above_n >= 10);
}

static bool described_range(const Problem *problem, const Sizes *sizes, size_t which, int64_t *min,
                            int64_t *max) {
    return description_size_range(problem->state, sizes->of, which, min, max);
}

static void free_description(void *description) {
    description_free(description);
}

/* The largest input of each family that is added, by its name. */
static Text corners_of(const char *text) {
    static const ProblemOperations OPERATIONS = {.size_range = described_range,
                                                 .free_state = free_description};
    Description *description = description_parse(text, NULL);
    const NamedSizes names = description_sizes(description);
    const ProblemFacts facts = {.sizes = names,
                                .min_n = (int32_t)names.of[0].min,
                                .max_n = (int32_t)names.of[0].max,
                                .families = {{.name = "random", .sha256 = ""}},
                                .family_count = 1};
    g_autoptr(Problem) problem = problem_new(&facts, &OPERATIONS, description);
    add_corner_families(problem);
    g_autoptr(GArray) corners = ARRAY_OF(Text);
    FOR_EACH_OF (const InputFamily, family, problem->facts.families + 1, problem->facts.family_count - 1) {
        const int64_t n = size_within_family(&problem->facts, family->name, problem->max_n);
        const Sizes sizes = sizes_on(problem, family->name, n);
        PUSH(Text, corners, text_format("%s: %s", family->name, sizes_text(&names, &sizes)));
    }
    return text_join(corners, "; ");
}

TEST(sizes_that_bound_each_other_are_also_tried_away_from_their_bounds) {
    assert_string_equal(corners_of("N K; N, K <= 1000; K <= N"),
                        "random-K500: N=1,000 K=500; random-K1: N=1,000 K=1");
    assert_string_equal(corners_of("N M; N, M <= 1000; N + M <= 1000"),
                        "random-N500-M500: N=500 M=500; random-N1-M999: N=1 M=999");
    assert_string_equal(corners_of("N M; N, M <= 1000; N*M <= 10000"),
                        "random-N100-M100: N=100 M=100; random-N10-M1000: N=10 M=1,000");
    assert_string_equal(corners_of("N K; N <= 1000; K <= 100; K <= N"), "");
    assert_string_equal(corners_of("N M; N <= 1000; N - 1 <= M <= 2000"), "");
}

TEST(a_bad_declaration_is_named) {
    assert_contains(declare("N=1..9 n=1..9"), "the size n is given twice");
    assert_contains(declare("N=100"), "'100' is not a range");
    assert_contains(declare("M=1..N"), "'N' is not a size that was declared before");
    assert_contains(declare("seed=1..9"), "'seed' cannot name a size");
    assert_contains(declare("N=9..1"), "can end before it starts");
    assert_contains(declare("N=1..900 M=N+1..N"), "can end before it starts");
    assert_contains(declare("N=5..5"), "leaves N no room to grow");
    assert_contains(declare("A=1..9 B=1..9 C=1..9 D=1..9"), "limit of 3 sizes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_curve_keeps_the_sizes_in_proportion_and_ends_at_the_largest_input),
        cmocka_unit_test(a_bound_narrows_the_size_that_it_follows),
        cmocka_unit_test(small_inputs_vary_each_size_by_itself_and_are_legal),
        cmocka_unit_test(sizes_that_bound_each_other_are_also_tried_away_from_their_bounds),
        cmocka_unit_test(a_bad_declaration_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
