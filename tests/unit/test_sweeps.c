/* Classes in several sizes, from a scripted counter through the sweeps and the store to the rule. */
#include "bench/base/files.h"
#include "bench/base/units.h"
#include "bench/measure/counters/call_sites.h"
#include "bench/measure/counters/program_counts.h"
#include "bench/model/classify/classify.h"
#include "bench/model/classify/listing.h"
#include "bench/problem/declared_sizes.h"
#include "tests/unit/support.h"

enum { LINES = 3 };

/* It sets how often each line of the scripted program runs. */
typedef void (*Scripted)(double n, double m, double k, double *lines);

static Scripted scripted;
static DeclaredSizes declared;

static bool count_scripted(ProgramCounter *counter G_GNUC_UNUSED, int64_t limit, Tally *tally,
                           GError **error G_GNUC_UNUSED) {
    const Sizes *sizes = g_bytes_get_data(tally->input, NULL);
    double lines[LINES] = {0};
    scripted((double)sizes->of[0], (double)sizes->of[1], (double)sizes->of[2], lines);
    if (100 * (lines[0] + lines[1] + lines[2]) > (double)limit) {
        tally_fail(tally, STATUS_SKIPPED, (Cause){0});
        return true;
    }
    for (int32_t i = 0; i < LINES; i++) {
        PUSH(Site, tally->sites,
             {.location.address = (uint64_t)i,
              .kind = GROUP_OWN,
              .line = i + 1,
              .width = 100,
              .executions = llround(lines[i])});
        tally->instructions += 100 * llround(lines[i]);
    }
    tally->output = g_string_new("");
    return true;
}

static bool size_range(const Problem *problem G_GNUC_UNUSED, const Sizes *sizes, size_t which, int64_t *min,
                       int64_t *max) {
    return declared_range(&declared, sizes, which, min, max);
}

/* Every input that is asked for must be legal. */
static bool make_sizes(const Problem *problem, const InputRequest *request, InputList *list,
                       GError **error G_GNUC_UNUSED) {
    const Sizes legal = legal_sizes(problem, request->sizes, 0);
    assert_string_equal(sizes_text(&declared.names, &request->sizes), sizes_text(&declared.names, &legal));
    PUSH(Input, list->inputs, {.name = request->family, .n = request->n, .sizes = request->sizes});
    return true;
}

static GString *text_of_sizes(const Input *input) {
    return g_string_new_len((const char *)&input->sizes, sizeof input->sizes);
}

static bool accept_all(const Problem *problem G_GNUC_UNUSED, const Input *input G_GNUC_UNUSED,
                       const GString *output G_GNUC_UNUSED, OutputCheck *check G_GNUC_UNUSED,
                       GError **error G_GNUC_UNUSED) {
    return true;
}

/* Gives profiles.json. `sizes` is like "N=1..9 M=1..N". */
static GString *counted(const char *sizes, Scripted program) {
    static const ProblemOperations OPERATIONS = {.size_range = size_range,
                                                 .make_inputs = make_sizes,
                                                 .input_text = text_of_sizes,
                                                 .check_output = accept_all,
                                                 .free_state = g_free};
    scripted = program;
    declared = (DeclaredSizes){0};
    g_auto(GStrv) words = g_strsplit_set(sizes, " =", -1);
    for (char **word = words; *word; word += 2) {
        assert_true(declare_size(&declared, word[0], word[1], NULL));
    }
    const ProblemFacts facts = {.sizes = declared.names,
                                .min_n = (int32_t)declared.names.of[0].min,
                                .max_n = (int32_t)declared.names.of[0].max};
    g_autoptr(Problem) problem = problem_new(&facts, &OPERATIONS, NULL);
    PUSH(Text, problem->counting.families, "input");
    g_autoptr(GArray) results = family_counts_array_new();
    assert_true(count_program(problem, 1, "p", &(const CounterOperations){.count = count_scripted},
                              &(ProgramCounter){0}, results, NULL));
    g_autoptr(GArray) profiles = PUSH(Profile, ARRAY_OF(Profile), AT(FamilyCounts, results, 0).profile);
    g_autoptr(GArray) sources = ARRAY_OF(Source);
    return profiles_to_json(profiles, sources);
}

/* The class as classes.csv and a reader have it, and then that of each line. */
static Text classes_in(const GString *json) {
    g_autoptr(GArray) profiles = profiles_new();
    g_autoptr(GArray) sources = ARRAY_OF(Source);
    g_autoptr(GError) error = NULL;
    if (!profiles_from_json(json, PROFILES_FILE, profiles, sources, &error)) {
        return text_of(error->message);
    }
    const Profile *profile = ITEMS(const Profile, profiles);
    const Complexity whole = classify(profile, (Inputs){.sizes = declared.names});
    g_auto(Listing) listing =
        listing_of(profile, &(const Source){.text = "a\nb\nc\n"}, &declared.names, &whole);
    Text text = text_format("%s%s%s:", class_name(&whole), whole.kind == CLASS_POWER ? " = " : "",
                            whole.kind == CLASS_POWER ? class_symbols(&whole) : "");
    FOR_EACH (const ListedLine, line, listing.lines) {
        text = line->counted ? text_format("%s [%s]", text, class_name(&line->complexity)) : text;
    }
    return text;
}

static Text classes_of(const char *sizes, Scripted program) {
    g_autoptr(GString) json = counted(sizes, program);
    return classes_in(json);
}

#define PROGRAM(name, first, second, third)                                                                  \
    static void name(double n G_GNUC_UNUSED, double m G_GNUC_UNUSED, double k G_GNUC_UNUSED,                 \
                     double *lines) {                                                                        \
        lines[0] = (first);                                                                                  \
        lines[1] = (second);                                                                                 \
        lines[2] = (third);                                                                                  \
    }

PROGRAM(summed, n, m, m *n / 4)
PROGRAM(shared_reading, n + 2 * m, 0, 0)
PROGRAM(tree, n, m, m *log2(n))
PROGRAM(shared_update, (n + m) * log2(n), 0, 0)
PROGRAM(all_pairs, n *n *n, m, 0)
PROGRAM(all_pairs_and_paths, n *n *n, m *n, 0)
PROGRAM(blocks, n, m *sqrt(n), 0)
PROGRAM(two_logarithms, n, m *log2(n) * log2(n), 0)
PROGRAM(growing_lists, n, m, fmin(n, m) * log2(fmax(2, m / n)))
PROGRAM(subsets, n, exp2(m), 0)
PROGRAM(matrices, n *m, m *k, n *m *k)
PROGRAM(two_matrices, n *m, m *k, 0)
PROGRAM(heavy_items, n, m, fmax(m - 300, 0) * fmax(n - 300, 0))
PROGRAM(windows, n, (n - m + 1) * m, 0)
PROGRAM(windows_that_fit, n, fmax(n - m + 1, 0) * m, 0)
PROGRAM(pairs_of_windows, n, (n - m) * (n - m) * m, 0)
PROGRAM(improved_distances, n, m, n *log2(2 + m / n))
/* The branch is taken more often as M grows, until nearly always. */
PROGRAM(table_with_branch, n *m, n *m *m / (m + 200), 0)
PROGRAM(search_beside_bits, n, 30 * m, m *log2(n))
PROGRAM(sort_beside_table, n *m, n *log2(n), 0)

#define LARGE "N=1..100000 M=1..100000"

TEST(a_sum_and_a_product_are_told_apart_for_each_line) {
    assert_string_equal(classes_of(LARGE, summed), "N M = N·M: [N] [M] [N M]");
    assert_string_equal(classes_of(LARGE, shared_reading), "N + M = N + M: [N + M]");
    assert_string_equal(classes_of(LARGE, tree), "N + M log N = N + M log N: [N] [M] [M log N]");
    assert_string_equal(classes_of(LARGE, shared_update),
                        "N log N + M log N = N log N + M log N: [N log N + M log N]");
    assert_string_equal(classes_of(LARGE, blocks), "N + N^0.5 M = N + M√N: [N] [N^0.5 M]");
}

TEST(a_product_below_the_highest_term_is_found) {
    assert_string_equal(classes_of(LARGE, all_pairs), "N^3 + M = N³ + M: [N^3] [M]");
    assert_string_equal(classes_of(LARGE, all_pairs_and_paths), "N^3 + N M = N³ + N·M: [N^3] [N M]");
}

TEST(three_sizes_have_products_of_two_and_of_three) {
    const char *const sizes = "R=1..500 C=1..500 K=1..500";
    assert_string_equal(classes_of(sizes, matrices), "R C K = R·C·K: [R C] [C K] [R C K]");
    assert_string_equal(classes_of(sizes, two_matrices), "R C + C K = R·C + C·K: [R C] [C K]");
}

TEST(sizes_that_bound_each_other_are_swept_on_legal_inputs) {
    assert_contains(classes_of("N=2..100000 M=N-1..200000", tree), "N + M log N =");
    assert_contains(classes_of("N=1..100000 K=1..N", windows), "N K =");
    assert_contains(classes_of("N=1..600 K=1..N", windows), "N K =");
    assert_contains(classes_of("N=1..4000 K=1..N", windows), "N K =");
    assert_contains(classes_of("N=1..300 K=1..N", pairs_of_windows), "N^2 K =");
    assert_contains(classes_of("N=2..20000 M=N-1..300000", improved_distances), "N + M =");
    /* The user has not declared that K is at most N. */
    assert_contains(classes_of("N=1..100000 K=1..256", windows_that_fit), "N K =");
    assert_contains(classes_of(LARGE, windows_that_fit), "polynomial:");
}

TEST(a_branch_has_no_class_beyond_its_loop_but_a_smaller_loop_has) {
    assert_contains(classes_of("N=1..1000 M=1..1000", table_with_branch), "N M =");
    assert_contains(classes_of(LARGE, search_beside_bits), "N + M log N =");
    assert_contains(classes_of(LARGE, sort_beside_table), "N M + N log N =");
}

TEST(a_size_that_is_within_the_main_one_adds_no_term_of_its_own) {
    const NamedSizes sizes = {.of = {{.name = "N"}, {.name = "K", .is_within_main = true}}, .count = 2};
    const Factor linear = {.halves = 2};
    const Factor logarithm = {.logarithm = true};
    Terms terms = terms_new(&sizes);
    terms_add(&terms, (Product){.of = {[1] = linear}});
    terms_add(&terms, (Product){.of = {linear}});
    assert_string_equal(terms_name(&terms), "N");
    terms_add(&terms, (Product){.of = {logarithm, linear}});
    assert_string_equal(terms_name(&terms), "N + K log N");
}

TEST(a_size_that_has_not_grown_on_the_counted_inputs_grows_in_a_projection) {
    g_autoptr(GString) json = counted("N=1..100000000 M=1..16", summed);
    g_autoptr(GArray) profiles = profiles_new();
    g_autoptr(GArray) sources = ARRAY_OF(Source);
    assert_true(profiles_from_json(json, PROFILES_FILE, profiles, sources, NULL));
    const Complexity whole = classify(ITEMS(const Profile, profiles), (Inputs){.sizes = declared.names});
    assert_int_equal(lround(class_at(&whole, 1e8) / class_at(&whole, 1e6)), 100 * 16);
}

TEST(what_the_sweeps_do_not_show_is_not_said) {
    assert_contains(classes_of(LARGE, two_logarithms), "polynomial:");
    assert_contains(classes_of(LARGE, heavy_items), "polynomial:");
    assert_contains(classes_of(LARGE, growing_lists), "N + M =");
    assert_contains(classes_of("N=1..100000 M=1..18", subsets), "exponential:");
}

/* The class of one line of a program of the corpus, which has the sizes N and M. */
static Text class_of_stored_line(const char *file, int32_t line) {
    const NamedSizes sizes = {.of = {{.name = "N", .max = 100000}, {.name = "M", .max = 100000}}, .count = 2};
    g_autoptr(GString) json =
        file_read(text_format(SOURCE_DIR "/tests/corpus/counts/%s.json", file), MIB, NULL);
    g_autoptr(GArray) profiles = profiles_new();
    g_autoptr(GArray) sources = ARRAY_OF(Source);
    assert_true(profiles_from_json(json, file, profiles, sources, NULL));
    const Profile *profile = ITEMS(const Profile, profiles);
    const Complexity whole = classify(profile, (Inputs){.random = true, .sizes = sizes});
    g_auto(Listing) listing = listing_of(profile, ITEMS(const Source, sources), &sizes, &whole);
    return class_name(&AT(ListedLine, listing.lines, line - 1).complexity);
}

TEST(a_line_has_its_own_class_or_none) {
    assert_string_equal(class_of_stored_line("summed-ranges.cpp", 16), "M");
    assert_string_equal(class_of_stored_line("sliced-ranges.py", 8), "N M");
    assert_string_equal(class_of_stored_line("sliced-ranges.py", 3), "unknown");
    assert_string_equal(class_of_stored_line("bisected.py", 8), "M log N");
    assert_string_equal(class_of_stored_line("bisected.py", 5), "unknown");
}

/* The first line is exactly linear, and the second is as given. */
static Complexity class_up_to(int64_t max_n, double (*second)(double)) {
    g_auto(Profile) profile = profile_new("p", "input", UNIT_INSTRUCTIONS);
    Group groups[] = {{.kind = GROUP_OWN, .line = 1, .width = 1000},
                      {.kind = GROUP_OWN, .line = 2, .width = 1}};
    for (int64_t step = 0; step < 10; step++) {
        const int64_t n = 4 + step * (max_n - 4) / 9;
        groups[0].executions[step] = (double)n;
        groups[1].executions[step] = round(second((double)n));
        PUSH(ProfileSize, profile.sizes,
             {.n = n,
              .inputs = 1,
              .total = 1000 * (double)n + groups[1].executions[step],
              .nodes = UNKNOWN_COUNT});
    }
    g_array_append_vals(profile.groups, groups, G_N_ELEMENTS(groups));
    return classify(&profile, (Inputs){0});
}

/* The moves of an insertion sort on a few random numbers. */
static double scattered_moves(double n) {
    return n * n / 5 * (1 + 0.2 * sin(5 * n));
}

static double list_search(double n) {
    return 50 * pow(n - 3, 4) * (1 + 0.003 * sin(5 * n));
}

static double exact_square(double n) {
    return n * n;
}

TEST(a_short_range_names_a_class_only_if_it_leaves_no_other_open) {
    const Complexity sorts = class_up_to(15, scattered_moves);
    assert_true(sorts.range_is_short && sorts.kind != CLASS_POWER);
    assert_int_equal(compare_factors(sorts.higher_fit, (Factor){.halves = 2, .logarithm = true}), 0);
    const Complexity searches = class_up_to(13, list_search);
    assert_true(searches.range_is_short && searches.kind != CLASS_POWER);
    assert_int_equal(searches.lower_fit.halves, 8);
    const Complexity longer = class_up_to(400, list_search);
    assert_string_equal(class_name(&longer), "N^4");
    const Complexity exact = class_up_to(15, exact_square);
    assert_string_equal(class_name(&exact), "N^2");
}

TEST(damaged_sweeps_are_refused) {
    g_autoptr(GString) json = counted(LARGE, summed);
    g_autoptr(GString) without_swept = g_string_new(json->str);
    assert_int_equal(g_string_replace(without_swept, "[null,", "[1,", 1), 1);
    assert_contains(classes_in(without_swept), "sweep 1: held needs");
    assert_int_equal(g_string_replace(json, "\"kind\":\"together\"", "\"kind\":\"apart\"", 1), 1);
    assert_contains(classes_in(json), "'apart' is not a word");
}

/* What the calls of lines 1 and 2 of `main`, at the addresses 1 and 2, are charged of two library functions.
 */
static Text charged_to_lines(const Site library[2], const Call *calls, guint call_count) {
    g_autoptr(GArray) tallies = PUSH(Tally, tallies_new(), tally_new(&(const Input){0}));
    Tally *tally = ITEMS(Tally, tallies);
    for (int32_t line = 1; line <= 2; line++) {
        PUSH(Site, tally->sites,
             {.location.address = (uint64_t)line,
              .function = "main",
              .kind = GROUP_OWN,
              .line = line,
              .width = 1,
              .executions = 1});
    }
    g_array_append_vals(tally->sites, library, 2);
    g_array_append_vals(tally->calls, calls, call_count);
    g_autoptr(GArray) all_series = series_of_sites(tallies);
    charge_call_sites(tally, all_series);
    assert_int_equal(tally->library_lines->len, 2);
    const Site *lines = ITEMS(const Site, tally->library_lines);
    return text_format("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT, lines[0].executions, lines[1].executions);
}

/* Lines 1 and 2 call `scan`, which calls `digits`. Line 2 also calls `digits` itself. */
TEST(each_call_site_is_charged_what_its_calls_cost) {
    const Site library[] = {
        {.location.address = 3, .function = "scan", .kind = GROUP_CALLED, .width = 1, .executions = 600},
        {.location.address = 4, .function = "digits", .kind = GROUP_CALLED, .width = 1, .executions = 450}};
    const Call calls[] = {{.from.address = 1, .caller = "main", .callee = "scan", .instructions = 700},
                          {.from.address = 2, .caller = "main", .callee = "scan", .instructions = 300},
                          {.from.address = 3, .caller = "scan", .callee = "digits", .instructions = 400},
                          {.from.address = 2, .caller = "main", .callee = "digits", .instructions = 50}};
    assert_string_equal(charged_to_lines(library, calls, G_N_ELEMENTS(calls)), "700 350");
}

/* Line 1 reads, which flushes. Line 2 prints. `flush` and `sentry` call each other. */
TEST(a_circle_of_calls_does_not_charge_a_printing_line_for_the_reading) {
    const Site library[] = {
        {.location.address = 3, .function = "flush", .kind = GROUP_CALLED, .width = 1, .executions = 100},
        {.location.address = 4, .function = "sentry", .kind = GROUP_CALLED, .width = 1, .executions = 1000}};
    const Call calls[] = {{.from.address = 1, .caller = "main", .callee = "flush", .instructions = 1090},
                          {.from.address = 3, .caller = "flush", .callee = "sentry", .instructions = 990},
                          {.from.address = 4, .caller = "sentry", .callee = "flush", .instructions = 1},
                          {.from.address = 2, .caller = "main", .callee = "sentry", .instructions = 10}};
    assert_string_equal(charged_to_lines(library, calls, G_N_ELEMENTS(calls)), "1089 11");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sum_and_a_product_are_told_apart_for_each_line),
        cmocka_unit_test(a_product_below_the_highest_term_is_found),
        cmocka_unit_test(three_sizes_have_products_of_two_and_of_three),
        cmocka_unit_test(sizes_that_bound_each_other_are_swept_on_legal_inputs),
        cmocka_unit_test(a_branch_has_no_class_beyond_its_loop_but_a_smaller_loop_has),
        cmocka_unit_test(a_size_that_is_within_the_main_one_adds_no_term_of_its_own),
        cmocka_unit_test(a_size_that_has_not_grown_on_the_counted_inputs_grows_in_a_projection),
        cmocka_unit_test(a_line_has_its_own_class_or_none),
        cmocka_unit_test(what_the_sweeps_do_not_show_is_not_said),
        cmocka_unit_test(a_short_range_names_a_class_only_if_it_leaves_no_other_open),
        cmocka_unit_test(damaged_sweeps_are_refused),
        cmocka_unit_test(each_call_site_is_charged_what_its_calls_cost),
        cmocka_unit_test(a_circle_of_calls_does_not_charge_a_printing_line_for_the_reading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
