/* How descriptions are read and refused, and what their shapes and their smallest failing inputs are. */
#include "bench/problem/description/description.h"
#include "tests/unit/support.h"

static Description *parsed(const char *text) {
    g_autoptr(GError) error = NULL;
    Description *description = description_parse(text, &error);
    if (!description) {
        fail_msg("%s: %s", text, error->message);
    }
    return description;
}

/* Such as "N=1..100 M=0..5". */
static Text sizes_of(const char *text) {
    g_autoptr(Description) description = parsed(text);
    g_autoptr(GArray) sizes = ARRAY_OF(Text);
    const NamedSizes names = description_sizes(description);
    for (size_t which = 0; which < names.count; which++) {
        const NamedSize size = names.of[which];
        PUSH(Text, sizes,
             text_format("%s=%" G_GINT64_FORMAT "..%" G_GINT64_FORMAT, size.name, size.min, size.max));
    }
    return text_join(sizes, " ");
}

static Text refusal(const char *text) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Description) description = description_parse(text, &error);
    if (description) {
        fail_msg("%s is accepted", text);
    }
    assert_int_equal(error->code, ERROR_INPUT);
    return text_of(error->message);
}

static Text text_in(GBytes *bytes) {
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    return text_of(text);
}

static Text input_of(const char *text, Recipe recipe) {
    g_autoptr(Description) description = parsed(text);
    g_autoptr(GBytes) input = description_generate(description, &recipe, NULL);
    assert_non_null(input);
    return text_in(input);
}

TEST(a_number_reads_as_people_type_it) {
    const char *const bounds[] = {"N <= 200000",
                                  "N<=200,000",
                                  "N ≤ 200 000",
                                  "N ≦ 200'000",
                                  "N <= 2e5",
                                  "N <= 0.2E6",
                                  "N <= 2*10^5",
                                  "N ≤ 2×10⁵",
                                  "N ≤ 2·10^5",
                                  "N <= 2 x 10^5",
                                  "N <= 2*10**5",
                                  "N < 2e5+1",
                                  "200000 >= N",
                                  "(1 ≤ N ≤ 2e5).",
                                  "0 < N =< 2e5",
                                  "N\u00a0≤\u200b200\u2009000",
                                  "N <= min(2e5, 10^6)",
                                  "$1 \\le N \\leq 2 \\times 10^{5}$",
                                  "N <= 200{,}000"};
    FOR_EACH_OF (const char *const, bound, bounds, G_N_ELEMENTS(bounds)) {
        assert_string_equal(sizes_of(text_format("N; %s", *bound)), "N=1..200000");
    }
    assert_string_equal(sizes_of("\ufeffN M\r\n\r\n\tN, M <= 9;\r\n"), "N=1..9 M=1..9");
    assert_string_equal(input_of("N; A[N]; N <= 9; −10^9 ≤ A[i] ≤ –10^9", (Recipe){.sizes = {1}}),
                        "1\n-1000000000\n");
}

TEST(a_comma_joins_names_or_ends_a_bound) {
    assert_string_equal(sizes_of("N M; 2 <= N, M <= 9"), "N=2..9 M=2..9");
    assert_string_equal(sizes_of("N M; N <= 100, M <= 200"), "N=1..100 M=1..200");
    assert_string_equal(sizes_of("N M; 2 ≤ N ≤ 1,000, 0 ≤ M ≤ 5"), "N=2..1000 M=0..5");
    assert_contains(refusal("N M K; N <= 9; K <= N, M <= 5"), "can be read in two ways");
    assert_contains(refusal("N; N <= 10,00"), "needs three digits");
    assert_contains(refusal("N; N <= 100, 000"), "needs three digits");
}

TEST(a_size_has_a_constant_bound_or_counts_something) {
    assert_string_equal(sizes_of("N K; K <= N <= 9"), "N=1..9");
    assert_string_equal(sizes_of("N K; K <= N; N, K <= 9"), "N=1..9 K=1..9");
    assert_string_equal(sizes_of("N M; M lines: U V; N <= 9; U V: simple"), "N=2..9 M=1..36");
    assert_string_equal(sizes_of("N M; M lines: U V; N <= 9; U V: tree"), "N=2..9");
    assert_string_equal(sizes_of("N X Y Z; N, Z <= 9; |X| <= 9; Y = 4; Z: value"), "N=1..9");
    assert_string_equal(sizes_of("N; S; S: letters ab; |S| = N; N <= 9"), "N=1..9");
    assert_string_equal(sizes_of("T; T cases: S; S: letters ab; T <= 5; sum of |S| <= 9"), "S=1..9");
    assert_string_equal(sizes_of("T; T cases: N; T <= 5; N <= 9"), "N=1..9 T=1..5");
    assert_string_equal(sizes_of("N; A[N]; N <= 1000; A <= 50; A: distinct"), "N=1..50");
    assert_string_equal(sizes_of("K; A[2^K]; K <= 10; A <= 5"), "K=1..10");
}

TEST(sizes_constrain_each_other) {
    g_autoptr(Description) graph = parsed("N M; M lines: U V; N <= 1000; M <= 5000; U V: connected, simple");
    int64_t min = 0;
    int64_t max = 0;
    assert_true(description_size_range(graph, (int64_t[]){20, ANY_SIZE}, 1, &min, &max));
    assert_true(min == 19 && max == 190);
    assert_true(description_size_range(graph, (int64_t[]){ANY_SIZE, 64}, 0, &min, &max));
    assert_true(min == 12 && max == 65);
    assert_false(description_size_range(graph, (int64_t[]){1, ANY_SIZE}, 1, &min, &max));
    int64_t sizes[] = {100, 5};
    description_fit_sizes(graph, 0, sizes);
    assert_true(sizes[0] == 100 && sizes[1] == 99);

    g_autoptr(GError) error = NULL;
    assert_null(description_generate(graph, &(Recipe){.sizes = {100, 5}}, &error));
    assert_string_equal(error->message, "the description allows no input with N=100 M=5");
}

TEST(a_message_points_at_the_mistake) {
    assert_string_equal(refusal("N; A[N]; N ≤ 9; 1 ≤ a ≤ 5"),
                        "no line of the input has a; did you mean A?\n    1 ≤ a ≤ 5\n        ^");
    assert_string_equal(refusal("N M; N <= 9"),
                        "M has no upper bound; add one such as M <= 1000\n    N M\n      ^");
    assert_string_equal(refusal("N; N <= 9; N >= 10"),
                        "no input can keep this bound along with the others\n    N >= 10\n      ^");
}

TEST(mistakes_and_impossible_bounds_are_refused) {
    static const char *const CASES[][2] = {
        {"", "no line of input"},
        {"N <= 5", "no line of input"},
        {"\xff", "not UTF-8"},
        {"A[9]; A <= 5", "has no size"},
        {"N; A[N]; N <= 9", "A has no upper bound"},
        {"S; S: letters ab", "add one such as |S| <= 1000"},
        {"N; N <= 0", "no input can keep this bound"},
        {"N M; N, M <= 1e18; N < M; M < N", "no input can keep this bound"},
        {"N; A[N]; N <= 9; A <= 0", "a lower bound is 1 unless it is given"},
        {"N; A[N]; 6 <= N <= 9; A <= 5; A: distinct", "too few distinct values"},
        {"N; A[N-20]; N <= 9; A <= 5", "length of A is negative"},
        {"N; N-20 lines: A; N, A <= 9", "number of lines is negative"},
        {"N; N lines: U V; N <= 9; U V: tree", "has N-1 edges"},
        {"N M; M lines: U V; 9 <= N <= 20; M <= 5; U V: connected", "needs N-1 edges"},
        {"N M; M lines: U V; N <= 3; 4 <= M <= 5; U V: simple", "more lines than such pairs"},
        {"N; N lines: A B; N, A, B <= 9; A < B; B < A", "in a circle"},
        {"N; A[N]; B[N]; N, B <= 9; A <= B", "stands alone on its side"},
        {"N; A[N]; N <= 9; A <= 2^63", "beyond the limit"},
        {"N; A[N]; N <= 9; A <= 10^100", "beyond the limit"},
        {"N; N <= 1e40", "too large"},
        {"N; N <= 2e18", "at most 10^18"},
        {"N; N <= 2.5", "not written as a whole number"},
        {"N; N <= 9/0", "only a positive number can divide"},
        {"N; N <=", "a number or a name is missing"},
        {"N; N <= 9 M <= 5", "expected a semicolon"},
        {"A B C D; A, B, C, D <= 9", "add 'D: value'"},
        {"N; A[N]; N, A <= 1e9", "at N=1,000,000,000 an input can be larger than the limit of 64 MiB"},
        {"T; T cases: N; A[N]; T, N, A <= 1e5", "such as sum of N"},
        {"N; N <= 9; sum of N <= 5", "there is no 'T cases:'"},
        {"N T; T cases: A", "first line with just their number"},
        {"N; A_1 A_2 ... A_N", "write a list as A[N]"},
        {"N M; G[N][M]", "write a table as N lines: G[M]"},
        {"S[N]; N <= 9", "the input has no N before this"},
        {"N; N lines: U V; N lines: U V", "the input has U already"},
        {"N; N lines: \"push X", "never closed"},
        {"N; A[N]; A: unique", "the rules are distinct, sorted"},
        {"N; A[N]; A: tree", "U V: tree"},
        {"N; N lines: A B C; A B C: distinct", "cannot hold for these together"},
        {"N; S[N]; S: letters lowercase", "write the letters themselves"},
        {"N; S[N]; S: letters .# # walls", "has no comments"},
        {"N; S[N]; S: letters z-a", "no range of letters"},
        {"N; S[N]; S: letters a-z, distinct", "a part of its own"},
        {"N; S[N]; S: letters a-z; S: sorted", "cannot be combined with its letters"},
        {"S; S: letters a-z; S <= 9", "its length is |S|"},
        {"N; A[N]; A[1] <= 5", "holds for every value"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        assert_contains(refusal(CASES[i][0]), CASES[i][1]);
    }
    g_autofree char *long_text = g_strnfill(2001, '(');
    assert_contains(refusal(long_text), "limit of 2000 bytes");
}

static Text shapes_of(const char *text) {
    g_autoptr(Description) description = parsed(text);
    g_autoptr(GArray) names = ARRAY_OF(Text);
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        if (description_has_shape(description, shape)) {
            PUSH(Text, names, SHAPE_NAMES[shape]);
        }
    }
    return text_join(names, " ");
}

TEST(the_rules_decide_which_shapes_there_are) {
    assert_string_equal(shapes_of("N; N <= 9"), "random");
    assert_string_equal(shapes_of("N; A[N]; N, A <= 9"), "random ascending descending equal");
    assert_string_equal(shapes_of("N; A[N]; N <= 9; A: permutation"), "random ascending descending");
    assert_string_equal(shapes_of("N; A[N]; N, A <= 9; A: sorted"), "random equal");
    assert_string_equal(shapes_of("N; N-1 lines: U V; N <= 9; U < V; U V: tree"), "random path star");
    assert_string_equal(shapes_of("N; N lines: L R; L <= R <= N <= 9"),
                        "random ascending descending equal wide");
}

TEST(each_shape_is_what_its_name_says) {
    const char *cases = "T; T cases: N; T <= 5; sum of N <= 10";
    assert_string_equal(input_of(cases, (Recipe){{6}, .shape = SHAPE_RANDOM}), "1\n6\n");
    assert_string_equal(input_of(cases, (Recipe){{6}, .shape = SHAPE_MANY}), "3\n2\n2\n2\n");
    const char *permutation = "N; A[N]; N <= 9; A: permutation";
    assert_string_equal(input_of(permutation, (Recipe){{4}, .shape = SHAPE_ASCENDING}), "4\n1 2 3 4\n");
    assert_string_equal(input_of(permutation, (Recipe){{4}, .shape = SHAPE_DESCENDING}), "4\n4 3 2 1\n");
    assert_string_equal(
        input_of("N; A[N]; S[N]; N <= 9; A <= 70; S: letters .#", (Recipe){{3}, .shape = SHAPE_EQUAL}),
        "3\n70 70 70\n...\n");
    const char *tree = "N S; N-1 lines: U V; P[N-1]; S <= N <= 9; U V: tree; P: parents";
    assert_string_equal(input_of(tree, (Recipe){{4}, .shape = SHAPE_PATH}), "4 1\n1 2\n2 3\n3 4\n1 2 3\n");
    assert_string_equal(input_of(tree, (Recipe){{4}, .shape = SHAPE_STAR}), "4 1\n1 2\n1 3\n1 4\n1 1 1\n");
    assert_string_equal(input_of("N; 2 lines: L R; L <= R <= N <= 9", (Recipe){{9}, .shape = SHAPE_WIDE}),
                        "9\n1 9\n1 9\n");
    assert_string_equal(input_of("N K; K <= N <= 9", (Recipe){{9}, .shape = SHAPE_LOW}), "9 1\n");
    assert_string_equal(input_of("N K; K <= N <= 9", (Recipe){{9}, .shape = SHAPE_HIGH}), "9 9\n");
}

TEST(the_weights_of_a_knapsack_fit_its_capacity) {
    assert_string_equal(
        input_of("K; W[2]; V[2]; K, W <= 1e5; V <= 1000", (Recipe){{50}, .shape = SHAPE_EQUAL}),
        "50\n50 50\n1000 1000\n");
}

TEST(varied_values_are_small_repeated_and_extreme) {
    g_autoptr(GString) all = g_string_new("");
    for (uint64_t seed = 1; seed <= 7; seed++) {
        g_string_append(
            all, input_of("N; A[N]; N <= 99; |A| <= 1e9", (Recipe){{40}, .seed = seed, .varied = true}));
    }
    const char *const wanted[] = {" 0 ", " -1 ", " 1000000000 1000000000 ", " -1000000000 -1000000000 ",
                                  " 2 2 "};
    FOR_EACH_OF (const char *const, part, wanted, G_N_ELEMENTS(wanted)) {
        assert_contains(all->str, *part);
    }
}

/* A stored run makes its inputs again when it is resumed. */
TEST(a_seed_keeps_giving_the_same_input) {
    const char *text = "N; A[N]; N-1 lines: U V; N <= 9; A <= 1000; U V: tree";
    assert_string_equal(input_of(text, (Recipe){{4}, .seed = 1}), "4\n891 873 698 457\n1 2\n2 3\n1 4\n");
    assert_string_not_equal(input_of(text, (Recipe){{4}, .seed = 2}),
                            input_of(text, (Recipe){{4}, .seed = 1}));
}

TEST(a_list_keeps_its_values_when_another_size_changes) {
    const char *text = "N M; A[N]; B[M]; N, M <= 9; A, B <= 1000";
    g_auto(GStrv) one = g_strsplit(input_of(text, (Recipe){.sizes = {2, 5}}), "\n", -1);
    g_auto(GStrv) other = g_strsplit(input_of(text, (Recipe){.sizes = {5, 5}}), "\n", -1);
    assert_string_equal(one[2], other[2]);
    assert_string_not_equal(other[1], other[2]);
}

typedef struct {
    const char *pattern;
    Text smallest;
} Fault;

static bool matches_pattern(GBytes *input, const int64_t *sizes G_GNUC_UNUSED, void *context) {
    Fault *fault = context;
    const bool fails = g_regex_match_simple(fault->pattern, text_in(input), G_REGEX_DOTALL, 0);
    fault->smallest = fails ? text_in(input) : fault->smallest;
    return fails;
}

/* The program fails on the inputs that match the pattern. */
static Text shrunk(const char *text, const char *failing, const char *pattern) {
    g_autoptr(Description) description = parsed(text);
    g_autoptr(GBytes) input = g_bytes_new_static(failing, strlen(failing));
    Fault fault = {.pattern = pattern, .smallest = failing};
    assert_true(matches_pattern(input, NULL, &fault));
    description_shrink(description, input, matches_pattern, &fault);
    return fault.smallest;
}

TEST(a_failing_input_becomes_as_small_as_it_can_be) {
    const char *list = "N; A[N]; N <= 1e5; |A| <= 1e9";
    assert_string_equal(shrunk(list, "6\n5 900 -7 41 900 3\n", "\n.*(?<![-\\d])(\\d+) (.* )?\\1\\s"),
                        "2\n0 0\n");
    assert_string_equal(shrunk(list, input_of(list, (Recipe){.sizes = {5000}}), "-\\d{5}"), "1\n-10000\n");
    assert_string_equal(shrunk("N M; A[N]; M lines: L R; N, M, A <= 99; L <= R <= N",
                               "5 3\n9 8 77 6 5\n1 1\n2 5\n4 4\n", "77.*\n(\\d) (?!\\1)\\d\n"),
                        "2 1\n1 77\n1 2\n");
    assert_string_equal(
        shrunk("T; T cases: S; S: letters a-z; T, |S| <= 9", "3\nhello\nxyqzw\nabc\n", "q.*w"), "1\nqw\n");
    assert_string_equal(
        shrunk("N M; N lines: G[M]; N, M <= 9; G: letters .#", "3 4\n#..#\n.#..\n#.##\n", "##"), "1 2\n##\n");
    assert_string_equal(
        shrunk("N; P[N]; N <= 9; P: permutation", "5\n1 2 5 3 4\n", "\n(?!1( 2( 3( 4( 5)?)?)?)?\n)."),
        "2\n2 1\n");
}

TEST(a_tree_shrinks_to_a_tree) {
    const char *tree = "N; N-1 lines: U V; N <= 999; U V: tree";
    const char *three_edges_from_one_vertex = "\n(\\d+) .*\n\\1 .*\n\\1 ";
    assert_true(g_str_has_prefix(
        shrunk(tree, input_of(tree, (Recipe){.sizes = {60}}), three_edges_from_one_vertex), "4\n"));
}

TEST(an_input_that_breaks_the_description_is_left_alone) {
    /* Each has a description, an input that breaks its rule, and one that keeps it. */
    static const char *const CASES[][3] = {
        {"N M; M lines: U V; N, M <= 9; U V: acyclic", "3 3\n1 2\n2 3\n3 1\n", "3 3\n1 2\n2 3\n1 3\n"},
        {"N M; M lines: U V; N, M <= 9; U V: connected", "3 2\n1 2\n2 1\n", "3 2\n1 2\n3 1\n"},
        {"N M; M lines: U V; N, M <= 9; U V: simple", "3 2\n1 2\n2 1\n", "3 2\n1 2\n3 1\n"},
        {"N; P[N-1]; N <= 9; P: parents", "3\n2 1\n", "3\n1 2\n"},
        {"N; N lines: G[N]; N <= 9; G: letters .#; G: route .", "2\n.#\n#.\n", "2\n.#\n..\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        assert_string_equal(shrunk(CASES[i][0], CASES[i][1], ""), CASES[i][1]);
        assert_string_not_equal(shrunk(CASES[i][0], CASES[i][2], ""), CASES[i][2]);
    }
    const char *const inputs[] = {"3\n1 2\n",    "2\n1 99\n", "2\n1 x\n",         "2\n1 2x\n",
                                  "2\n1 2\n3\n", "",          "999999999999\n1\n"};
    FOR_EACH_OF (const char *const, input, inputs, G_N_ELEMENTS(inputs)) {
        assert_string_equal(shrunk("N; A[N]; N, A <= 9", *input, ""), *input);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_reads_as_people_type_it),
        cmocka_unit_test(a_comma_joins_names_or_ends_a_bound),
        cmocka_unit_test(a_size_has_a_constant_bound_or_counts_something),
        cmocka_unit_test(sizes_constrain_each_other),
        cmocka_unit_test(a_message_points_at_the_mistake),
        cmocka_unit_test(mistakes_and_impossible_bounds_are_refused),
        cmocka_unit_test(the_rules_decide_which_shapes_there_are),
        cmocka_unit_test(each_shape_is_what_its_name_says),
        cmocka_unit_test(the_weights_of_a_knapsack_fit_its_capacity),
        cmocka_unit_test(varied_values_are_small_repeated_and_extreme),
        cmocka_unit_test(a_list_keeps_its_values_when_another_size_changes),
        cmocka_unit_test(a_seed_keeps_giving_the_same_input),
        cmocka_unit_test(a_failing_input_becomes_as_small_as_it_can_be),
        cmocka_unit_test(a_tree_shrinks_to_a_tree),
        cmocka_unit_test(an_input_that_breaks_the_description_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
