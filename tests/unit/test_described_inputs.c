/* Every input that is generated or shrunk from a description keeps the description's rules. Each has a
 * validator here that is written from the statement, as it is remembered, and not from the description. */
#include "bench/problem/description/description.h"
#include "tests/unit/strict_reader.h"

#define BILLION INT64_C(1000000000)
#define REPEAT(count) for (int64_t left = (count); left > 0; left--)
#define UPPER_CASE "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

static void range_sums(void) {
    const int64_t n = size(1, 100000);
    const int64_t m = last(size(1, 100000));
    list(n, 1, 1000, 0);
    REPEAT (m) {
        list(2, 1, n, SORTED);
    }
}

static void shortest_paths(void) {
    const int64_t v = size(1, 20000);
    const int64_t e = last(size(1, 300000));
    last(number(1, v));
    graph(v, e, LOOPLESS, 1, 10);
}

static void knapsack(void) {
    const int64_t n = size(1, 100);
    last(size(1, 100000));
    REPEAT (n) {
        number(1, 100000);
        last(number(0, 1000));
    }
}

static void maze(void) {
    const int64_t n = size(2, 100);
    const int64_t m = last(size(2, 100));
    g_autofree char *cells = g_strdup(grid(n, m, "01"));
    flood(cells, n * (m + 1), m + 1, 0, '1');
    REQUIRE(cells[n * (m + 1) - 2] == '*');
}

static void stack(void) {
    REPEAT (last(size(1, 10000))) {
        if (keyword("push")) {
            number(1, 100000);
        } else {
            REQUIRE(keyword("pop") || keyword("size") || keyword("empty") || keyword("top"));
        }
        line_end();
    }
}

static void two_words(void) {
    last(word(UPPER_CASE, 1, 1000));
    last(word(UPPER_CASE, 1, 1000));
}

static void find_numbers(void) {
    list(last(size(1, 100000)), INT32_MIN, INT32_MAX, 0);
    list(last(size(1, 100000)), INT32_MIN, INT32_MAX, 0);
}

static void tree(void) {
    const int64_t n = last(size(2, 100000));
    graph(n, n - 1, CONNECTED, 0, 0);
}

static void queens(void) {
    last(size(1, 14));
}

static void meetings(void) {
    REPEAT (last(size(1, 100000))) {
        list(2, 0, INT32_MAX, SORTED);
    }
}

static void triangle(void) {
    const int64_t n = last(size(1, 500));
    for (int64_t row = 1; row <= n; row++) {
        list(row, 0, 9999, 0);
    }
}

static void cabbages(void) {
    REPEAT (last(number(1, 100))) {
        g_autoptr(GHashTable) seen = seen_new();
        const int64_t m = size(1, 50);
        const int64_t n = size(1, 50);
        REPEAT (last(size(1, 2500))) {
            const int64_t x = number(0, m - 1);
            REQUIRE(is_first_time(seen, x, last(number(0, n - 1))));
        }
    }
}

static void lining_up(void) {
    const int64_t n = size(1, 32000);
    graph(n, last(size(1, 100000)), ACYCLIC, 0, 0);
}

static void spanning_tree(void) {
    const int64_t v = size(1, 10000);
    graph(v, last(size(1, 100000)), CONNECTED, -1000000, 1000000);
}

static void missing_number(void) {
    const int64_t n = last(size(2, 200000));
    list(n - 1, 1, n, DISTINCT);
}

static void coins(void) {
    const int64_t n = size(1, 100);
    last(size(1, 1000000));
    list(n, 1, 1000000, DISTINCT);
}

static void rooms(void) {
    const int64_t n = size(1, 1000);
    grid(n, last(size(1, 1000)), ".#");
}

static void subordinates(void) {
    const int64_t n = last(size(1, 200000));
    for (int64_t employee = 2; employee <= n; employee++) {
        number(1, employee - 1);
    }
    line_end();
}

static void dynamic_sums(void) {
    const int64_t n = size(1, 200000);
    const int64_t q = last(size(1, 200000));
    list(n, 1, BILLION, 0);
    REPEAT (q) {
        if (number(1, 2) == 1) {
            number(1, n);
            last(number(1, BILLION));
        } else {
            list(2, 1, n, SORTED);
        }
    }
}

static void repetitions(void) {
    last(word("ACGT", 1, 1000000));
}

static void frog(void) {
    list(last(size(2, 100000)), 1, 10000, 0);
}

static void grid_paths(void) {
    const int64_t h = size(2, 1000);
    const char *first = grid(h, last(size(2, 1000)), ".#");
    REQUIRE(*first == '.' && reader.at[-2] == '.');
}

static void alternating(void) {
    int64_t total = 0;
    REPEAT (last(number(1, 10000))) {
        const int64_t n = last(size(1, 200000));
        list(n, -BILLION, BILLION, NOT_ZERO);
        total += n;
    }
    REQUIRE(total <= 200000);
}

typedef struct {
    const char *name, *description;
    void (*validate)(void);
} Described;

/* These are 23 of 25 well-known problems. The notation cannot say that Baekjoon 7576 has at least one tomato,
 * or that Baekjoon 2042 has exactly M updates among its M+K lines. */
static const Described PRACTICE_PROBLEMS[] = {
    {"Baekjoon 11659", "N M; A[N]; M lines: i j; N, M <= 100,000; A <= 1,000; 1 ≤ i ≤ j ≤ N", range_sums},
    {"Baekjoon 1753",
     "V E; K; E lines: u v w; 1 ≤ V ≤ 20,000, 1 ≤ E ≤ 300,000; K <= V; w <= 10; u != v; u v: graph",
     shortest_paths},
    {"Baekjoon 12865", "N K; N lines: W V; N <= 100; K, W <= 100000; 0 <= V <= 1000", knapsack},
    {"Baekjoon 2178", "N M; N lines: G[M]; 2 <= N, M <= 100; G: letters 01; G: route 1", maze},
    {"Baekjoon 10828",
     "N; N lines: \"push\" X | \"pop\" | \"size\" | \"empty\" | \"top\"; N <= 10000; X <= 100000", stack},
    {"Baekjoon 9251", "A; B; A, B: letters A-Z; |A|, |B| <= 1000", two_words},
    {"Baekjoon 1920", "N; A[N]; M; B[M]; N, M <= 100000; -2^31 <= A, B < 2^31", find_numbers},
    {"Baekjoon 11725", "N; N-1 lines: U V; 2 <= N <= 1e5; U V: tree", tree},
    {"Baekjoon 9663", "N; (1 ≤ N < 15)", queens},
    {"Baekjoon 1931", "N; N lines: S E; N <= 100000; 0 <= S <= E <= 2^31-1", meetings},
    {"Baekjoon 1932", "n; n lines: A[i]; n <= 500; 0 <= A <= 9999", triangle},
    {"Baekjoon 1012",
     "T; T cases: M N K; K lines: X Y; T = 3; M, N <= 50; K <= 2500; 0 <= X < M; 0 <= Y < N; X Y: distinct",
     cabbages},
    {"Baekjoon 2252", "N M; M lines: A B; N <= 32000; M <= 100000; A B: acyclic", lining_up},
    {"Baekjoon 1197", "V E; E lines: A B C; V <= 10000; E <= 100000; |C| <= 1,000,000; A B: connected",
     spanning_tree},
    {"CSES Missing Number", "n; x[n-1]; 2 ≤ n ≤ 2⋅10^5; x <= n; x: distinct", missing_number},
    {"CSES Coin Combinations I", "n x; c[n]; n <= 100; x, c_i <= 10^6; c: distinct", coins},
    {"CSES Counting Rooms", "n m; n lines: G[m]; n, m <= 1000; G: letters .#", rooms},
    {"CSES Subordinates", "n; B[n-1]; n <= 2e5; B: parents", subordinates},
    {"CSES Dynamic Range Sum Queries",
     "n q; x[n]; q lines: 1 k u | 2 a b; n, q <= 2*10^5; x, u <= 10^9; k <= n; a <= b <= n", dynamic_sums},
    {"CSES Repetitions", "S; S: letters A, C, G, T; |S| <= 10^6", repetitions},
    {"AtCoder DP A", "N\r\nh[N]\r\n2 \\leq N \\leq 10^5\r\n1 \\leq h_i \\leq 10^4\r\n", frog},
    {"AtCoder DP H", "H W; H lines: a[W]; 2 <= H, W <= 1000; a: letters .#; a: ends .", grid_paths},
    {"Codeforces 1343C", "t; t cases:; n; a[n]; t <= 10^4; sum of n <= 2·10^5; -10^9 <= a <= 10^9; a != 0",
     alternating},
};

static void upward_graph(void) {
    const int64_t n = size(1, 100);
    graph(n, last(size(0, 5000)), SIMPLE | UPWARD | CONNECTED, 0, 0);
}

static void simple_graph(void) {
    const int64_t n = size(1, 30);
    graph(n, last(size(0, 1000)), SIMPLE | ACYCLIC, 0, 0);
}

static void directed_graph(void) {
    const int64_t n = size(1, 30);
    const int64_t m = size(1, 1000);
    const int64_t start = number(1, n);
    REQUIRE(last(number(1, n)) != start);
    graph(n, m, LOOPLESS | DISTINCT, 0, 0);
}

static void tree_with_queries(void) {
    const int64_t n = size(2, 1000);
    graph(n, last(number(n - 1, n - 1)), CONNECTED, 0, 0);
    list(n, 1, 9, 0);
    REPEAT (last(size(1, 1000))) {
        list(2, 1, n, DISTINCT);
    }
}

static void lists_with_rules(void) {
    const int64_t n = last(size(1, 1000));
    list(n, 0, n - 1, DISTINCT);
    list(n, -20, 20, SORTED | NOT_ZERO);
    list(2 * n, -1000, 1000, SORTED | DISTINCT);
    list(n, INT64_MIN, INT64_MAX, DISTINCT);
}

static void ordered_columns(void) {
    const int64_t n = size(1, 100);
    g_autoptr(GHashTable) seen = seen_new();
    REPEAT (last(size(1, 100))) {
        const int64_t a = number(1, n);
        REQUIRE(is_first_time(seen, a, 0));
        last(number(a + 1, number(a + 1, n) - 1));
    }
}

static void distinct_ranges(void) {
    const int64_t n = size(1, 20);
    g_autoptr(GHashTable) seen = seen_new();
    REPEAT (last(size(1, 210))) {
        const int64_t from = number(1, n);
        REQUIRE(is_first_time(seen, from, last(number(from, n))));
    }
}

static void varying_lines(void) {
    const int64_t n = last(size(1, 50));
    REPEAT (n) {
        if (keyword("say")) {
            word("abc", 2, 5);
            last(word("LR", 1, 1));
        } else {
            list(number(0, n), 1, n, DISTINCT);
        }
    }
    REQUIRE(keyword("0 0"));
    line_end();
}

static void narrow_table(void) {
    const int64_t n = size(1, 500);
    const int64_t m = size(1, 500 / n);
    last(number(0, n * m));
    REPEAT (n) {
        list(m, 1, m, DISTINCT);
    }
}

static void word_in_word(void) {
    REPEAT (last(number(1, 20))) {
        last(word("ab", 1, last(word("ab", 1, 100))));
    }
}

/* These have the rules, and the rules together, that the practice problems lack. */
static const Described OTHER_RULES[] = {
    {"", "N M; M lines: A B; N <= 100; 0 <= M <= N(N-1)/2; 1 <= A < B <= N; A B: simple, connected",
     upward_graph},
    {"", "N M; M lines: A B; N <= 30; 0 <= M <= 1000; A B: simple and acyclic", simple_graph},
    {"", "N M S T; M lines: A B; N <= 30; M <= 1000; S, T <= N; S != T; A != B; A B: graph, distinct",
     directed_graph},
    {"", "N M; M lines: U V; C[N]; Q; Q lines: X Y; N, Q <= 1000; C < 10; U V: tree; X, Y <= N; X != Y",
     tree_with_queries},
    {"",
     "N; P[N]; A[N]; B[2N]; C[N]; N <= 1000; P >= 0; P: permutation; 1 <= |A| <= 20; A, B: sorted; |B| <= "
     "1000; B, C: distinct; -2^63 <= C < 2^63",
     lists_with_rules},
    {"", "N M; M lines: A C B; N, M <= 100; A < B < C <= N; A: distinct", ordered_columns},
    {"", "N M; M lines: L R; N <= 20; L <= R <= N; L R: distinct", distinct_ranges},
    {"",
     "N; N lines: K A[K] | 'say' S D; 0 0; N <= 50; 0 <= K <= N; A <= N; A: distinct; S: letters a-c; D: "
     "letters L or R; 2 <= |S| <= 5",
     varying_lines},
    {"", "N M K; N lines: A[M]; N*M <= 500; 0 <= K <= N*M; A: permutation", narrow_table},
    {"", "T; T cases: S; P; S, P: letters ab; T <= 20; |P| <= |S| <= 100", word_in_word},
};

static void validate(const Described *described, GBytes *input) {
    g_autofree char *text = g_strndup(g_bytes_get_data(input, NULL), g_bytes_get_size(input));
    reader.description = described->description;
    reader.at = reader.text = text;
    reader.size_count = 0;
    described->validate();
    REQUIRE(*reader.at == '\0');
}

static Description *parsed(const char *text) {
    g_autoptr(GError) error = NULL;
    Description *description = description_parse(text, &error);
    if (!description) {
        fail_msg("%s: %s", text, error->message);
    }
    return description;
}

static GBytes *generated(const Description *description, const Recipe *recipe) {
    g_autoptr(GError) error = NULL;
    GBytes *input = description_generate(description, recipe, &error);
    if (!input) {
        fail_msg("%s: %s", description_text(description), error->message);
    }
    return input;
}

/* The sizes are of every magnitude up to `most`, and often at an end of what the others allow. */
static Recipe random_recipe(const Description *description, Random *random, uint32_t most) {
    Recipe recipe = {.seed = random_next(random), .varied = random_below(random, 2)};
    do {
        recipe.shape = (Shape)random_below(random, SHAPE_COUNT);
    } while (!description_has_shape(description, recipe.shape));
    const size_t count = description_sizes(description).count;
    for (size_t which = 0; which < count; which++) {
        recipe.sizes[which] = random_below(random, 2 + (most >> random_below(random, 8)));
    }
    description_fit_sizes(description, random_below(random, (uint32_t)count), recipe.sizes);
    return recipe;
}

static void check_generated(const Described *described, Random *random) {
    g_autoptr(Description) description = parsed(described->description);
    REPEAT (120) {
        const Recipe recipe = random_recipe(description, random, 128);
        g_autoptr(GBytes) input = generated(description, &recipe);
        validate(described, input);
        for (size_t which = 0; which < reader.size_count && !strstr(described->description, "cases");
             which++) {
            assert_int_equal(reader.sizes[which], recipe.sizes[which]);
        }
    }
}

TEST(the_inputs_of_practice_problems_keep_their_statements) {
    Random random = {1};
    FOR_EACH_OF (const Described, described, PRACTICE_PROBLEMS, G_N_ELEMENTS(PRACTICE_PROBLEMS)) {
        check_generated(described, &random);
    }
}

TEST(rules_hold_together) {
    Random random = {2};
    FOR_EACH_OF (const Described, described, OTHER_RULES, G_N_ELEMENTS(OTHER_RULES)) {
        check_generated(described, &random);
        g_autoptr(Description) description = parsed(described->description);
        Recipe largest = {.sizes = {INT64_MAX, INT64_MAX, INT64_MAX}};
        description_fit_sizes(description, 0, largest.sizes);
        g_autoptr(GBytes) input = generated(description, &largest);
        validate(described, input);
    }
}

typedef struct {
    const Described *described;
    Random *random;
    int64_t asked;
} Asking;

/* It says yes to one input in three, so that shrinking tries all of its edits. */
static bool fails_by_chance(GBytes *input, const int64_t *sizes G_GNUC_UNUSED, void *context) {
    Asking *asking = context;
    validate(asking->described, input);
    asking->asked++;
    return random_below(asking->random, 3) == 0;
}

static void check_shrunk(const Described *described, Random *random) {
    g_autoptr(Description) description = parsed(described->description);
    Asking asking = {.described = described, .random = random};
    REPEAT (12) {
        const Recipe recipe = random_recipe(description, random, 32);
        g_autoptr(GBytes) input = generated(description, &recipe);
        description_shrink(description, input, fails_by_chance, &asking);
    }
    if (asking.asked == 0) {
        fail_msg("%s: nothing was shrunk", described->description);
    }
}

TEST(shrinking_asks_only_about_legal_inputs) {
    Random random = {3};
    FOR_EACH_OF (const Described, described, PRACTICE_PROBLEMS, G_N_ELEMENTS(PRACTICE_PROBLEMS)) {
        check_shrunk(described, &random);
    }
    FOR_EACH_OF (const Described, described, OTHER_RULES, G_N_ELEMENTS(OTHER_RULES)) {
        check_shrunk(described, &random);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_inputs_of_practice_problems_keep_their_statements),
        cmocka_unit_test(rules_hold_together),
        cmocka_unit_test(shrinking_asks_only_about_legal_inputs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
