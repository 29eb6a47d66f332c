/* The rule for classes, on planted counts of single instructions. */
#include "bench/base/random.h"
#include "bench/model/classify/classify.h"
#include "bench/model/classify/listing.h"
#include "tests/unit/support.h"

#define SIZES(...) ((const int64_t[]){__VA_ARGS__, 0})
#define BOARDS SIZES(4, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48, 64)
#define DOUBLING SIZES(16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384)
#define STEPS SIZES(3, 4, 5, 6, 7, 8, 9, 10)
#define HUGE_STEPS SIZES(4, 100, 3000, 100000, 7000000, 300000000, 20000000000, 1000000000000)

static const Inputs FIXED = {.random = false};

typedef double (*Law)(double n);

static double linear(double n) {
    return n - 1;
}

static double square(double n) {
    return n * n;
}

static double barrier_memo(double n) {
    return n * n - 7 * n + 13;
}

static double triples(double n) {
    return n * (n - 1) * (n - 2) / 6;
}

static double seventh_power(double n) {
    return pow(n - 1, 7);
}

static double halving(double n) {
    return floor(log2(n)) + 1;
}

static double trial_division(double n) {
    return floor(sqrt(n));
}

static double quicksort(double n) {
    return 2 * n * log(n) - 2.8 * n;
}

static double blocks(double n) {
    return n * sqrt(n);
}

static double lifting(double n) {
    return n * n * floor(log2(n));
}

static double log_squared(double n) {
    return n * log2(n) * log2(n);
}

static double subsets(double n) {
    return n * pow(2, n);
}

static double fibonacci(double n) {
    return round(pow(1.618, n));
}

static double permutations(double n) {
    return tgamma(n);
}

/* The bytes of N numbers up to N. */
static double digits(double n) {
    double bytes = n;
    for (int32_t exponent = 0; pow(10, exponent) <= n; exponent++) {
        bytes += n - pow(10, exponent) + 1;
    }
    return bytes;
}

static double collisions(double n) {
    return round(n * n / 50000);
}

static double erratic_square(double n) {
    return n * n * (1.3 + sin(n));
}

static Profile profile_at(const int64_t *sizes) {
    Profile profile = profile_new(text_of("x"), text_of("input"), UNIT_INSTRUCTIONS);
    for (; *sizes; sizes++) {
        PUSH(ProfileSize, profile.sizes, {.n = *sizes, .inputs = 1, .nodes = UNKNOWN_COUNT});
    }
    return profile;
}

/* Each count is off by up to `scatter`, as a share. */
static void plant_scattered(Profile *profile, Group group, Law law, double scatter, uint64_t seed) {
    Random random = {seed};
    for (guint i = 0; i < profile->sizes->len; i++) {
        ProfileSize *size = &AT(ProfileSize, profile->sizes, i);
        const double error = scatter * (2 * uniform(&random) - 1);
        group.executions[i] = round(law((double)size->n) * (1 + error));
        size->total += group_instructions(&group, i);
    }
    PUSH(Group, profile->groups, group);
}

static void plant(Profile *profile, GroupKind kind, int32_t line, int64_t width, Law law) {
    plant_scattered(profile, (Group){.kind = kind, .line = line, .width = width}, law, 0, 0);
}

static Text class_of(const Profile *profile) {
    const Complexity found = classify(profile, FIXED);
    return class_name(&found);
}

static double once(double n G_GNUC_UNUSED) {
    return 1;
}

typedef struct {
    const int64_t *sizes;
    Law reading, loop;
    const char *class;
} Planted;

static const Planted PLANTED[] = {
    {HUGE_STEPS, once, halving, "log N"},
    {HUGE_STEPS, once, trial_division, "N^0.5"},
    {DOUBLING, once, linear, "N"},
    {DOUBLING, linear, quicksort, "N log N"},
    {DOUBLING, linear, blocks, "N^1.5"},
    {DOUBLING, linear, square, "N^2"},
    {BOARDS, linear, barrier_memo, "N^2"},
    {BOARDS, square, lifting, "N^2 log N"},
    {BOARDS, square, triples, "N^3"},
    {SIZES(3, 4, 5, 6, 7, 8, 9, 10, 11, 12), square, seventh_power, "N^7"},
    {STEPS, linear, subsets, "exponential"},
    {SIZES(4, 8, 12, 16, 20, 24, 28), once, fibonacci, "exponential"},
    {STEPS, square, permutations, "factorial"},
};

/* Line 1 reads, and costs a hundred times as much a step as the loop on line 2. */
static Profile planted_profile(const Planted *planted, double scatter, uint64_t seed) {
    Profile profile = profile_at(planted->sizes);
    plant(&profile, GROUP_CALLED, 1, 500, planted->reading);
    plant_scattered(&profile, (Group){.kind = GROUP_OWN, .line = 2, .width = 5}, planted->loop, scatter,
                    seed);
    return profile;
}

TEST(each_class_and_its_line_are_found_behind_costly_reading) {
    FOR_EACH_OF (const Planted, planted, PLANTED, G_N_ELEMENTS(PLANTED)) {
        g_auto(Profile) profile = planted_profile(planted, 0, 0);
        assert_string_equal(class_of(&profile), planted->class);
        assert_int_equal(classify(&profile, FIXED).line, 2);
    }
}

TEST(scatter_can_make_a_class_coarse_but_not_wrong) {
    enum { SEEDS = 100 };
    FOR_EACH_OF (const Planted, planted, PLANTED, G_N_ELEMENTS(PLANTED)) {
        int32_t right = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            g_auto(Profile) profile = planted_profile(planted, 0.02, seed);
            const Text class = class_of(&profile);
            right += text_equal(class, planted->class);
            if (!text_equal(class, planted->class) && !text_equal(class, "polynomial") &&
                !text_equal(class, "unknown")) {
                fail_msg("%s was called %s with seed %d", planted->class, class, (int)seed);
            }
        }
        if (planted->sizes[0] == 16 && right < 90) {
            fail_msg("%s was found %d times", planted->class, right);
        }
    }
}

TEST(a_class_that_has_no_name_is_polynomial) {
    g_auto(Profile) profile = planted_profile(&(Planted){DOUBLING, linear, log_squared, NULL}, 0, 0);
    assert_string_equal(class_of(&profile), "polynomial");
}

TEST(what_no_class_explains_forbids_a_lower_degree) {
    g_auto(Profile) profile = planted_profile(&(Planted){DOUBLING, linear, erratic_square, NULL}, 0, 0);
    assert_string_equal(class_of(&profile), "polynomial");
}

TEST(reading_longer_numbers_is_no_logarithm) {
    g_auto(Profile) profile = planted_profile(&(Planted){DOUBLING, linear, digits, NULL}, 0, 0);
    assert_string_not_equal(class_of(&profile), "N");
    FOR_EACH (ProfileSize, size, profile.sizes) {
        size->input_bytes = digits((double)size->n);
    }
    assert_string_equal(class_of(&profile), "N");
}

TEST(a_rare_branch_is_no_inner_loop) {
    g_auto(Profile) profile = profile_at(DOUBLING);
    plant(&profile, GROUP_OWN, 1, 200, linear);
    plant(&profile, GROUP_OWN, 2, 2, collisions);
    assert_string_equal(class_of(&profile), "N");
}

static double rare_path(double n) {
    return quicksort(n) / 16;
}

TEST(a_library_loop_is_believed_beside_a_costly_reader) {
    g_auto(Profile) profile = profile_at(DOUBLING);
    plant(&profile, GROUP_CALLED, 1, 5000, linear);
    plant(&profile, GROUP_CALLED, 1, 7, quicksort);
    assert_string_equal(class_of(&profile), "N log N");
}

TEST(a_library_is_believed_by_its_share_of_the_calling_line) {
    for (int32_t line = 1; line <= 2; line++) {
        g_auto(Profile) profile = profile_at(DOUBLING);
        plant(&profile, GROUP_CALLED, 1, 5000, linear);
        plant(&profile, GROUP_CALLED, line, 7, rare_path);
        assert_string_equal(class_of(&profile), line == 1 ? "N" : "N log N");
    }
}

static double rare_root(double n) {
    return blocks(n) / 40;
}

static double jump_at_the_top(double n) {
    static const double COUNTS[] = {[4] = 0,    [8] = 20,   [12] = 30,   [16] = 97,   [20] = 396,
                                    [24] = 752, [28] = 943, [32] = 1197, [40] = 1738, [48] = 48309};
    return COUNTS[(int32_t)n];
}

TEST(a_path_that_is_only_becoming_common_does_not_raise_the_class) {
    const int64_t *sizes = SIZES(2, 256, 384, 512, 768, 1024, 1536, 2048, 3072, 4096, 6144);
    g_auto(Profile) rare = planted_profile(&(Planted){sizes, linear, rare_root, NULL}, 0, 0);
    plant(&rare, GROUP_OWN, 3, 20, quicksort);
    assert_string_equal(class_of(&rare), "N log N");

    sizes = SIZES(4, 8, 12, 16, 20, 24, 28, 32, 40, 48);
    g_auto(Profile) jump = planted_profile(&(Planted){sizes, square, jump_at_the_top, NULL}, 0, 0);
    assert_false(class_is_explosive(&(Complexity){.kind = classify(&jump, FIXED).kind}));
}

/* These are counts of CPython's allocator in a linear program, whose numbers pass 256 as N grows. */
static double allocations(double n) {
    static const double COUNTS[] = {
        [2] = 142,      [256] = 1398,   [384] = 2555,   [512] = 3966,   [768] = 5925,   [1024] = 8111,
        [1536] = 12878, [2048] = 18207, [3072] = 28502, [4096] = 38711, [6144] = 57297, [8192] = 82510};
    return COUNTS[(int32_t)n];
}

static double loosely_quicksort(double n) {
    return quicksort(n) * (1 + 0.03 * sin(3 * log2(n)));
}

#define INTERPRETED SIZES(2, 256, 384, 512, 768, 1024, 1536, 2048, 3072, 4096, 6144, 8192)

TEST(a_cheaper_path_at_small_sizes_is_no_logarithm) {
    g_auto(Profile) profile = profile_at(INTERPRETED);
    plant(&profile, GROUP_OWN, 1, 100, linear);
    plant(&profile, GROUP_CALLED, 1, 5, allocations);
    assert_string_equal(class_of(&profile), "N");
}

TEST(a_loose_logarithm_is_believed_of_own_code_but_not_of_a_library) {
    static const GroupKind KINDS[] = {GROUP_OWN, GROUP_CALLED};
    FOR_EACH_OF (const GroupKind, kind, KINDS, G_N_ELEMENTS(KINDS)) {
        g_auto(Profile) profile = profile_at(INTERPRETED);
        plant(&profile, GROUP_OWN, 1, 100, linear);
        plant(&profile, *kind, 2, 5, loosely_quicksort);
        assert_string_equal(class_of(&profile), *kind == GROUP_OWN ? "N log N" : "polynomial");
    }
}

/* These are counts of a simulated allocator, under a sum of random steps that passes 256 late. */
static double wandering_allocations(double n) {
    static const double COUNTS[] = {
        [2] = 108,     [256] = 1148,   [384] = 1756,   [512] = 2672,   [768] = 4252,   [1024] = 5852,
        [1536] = 9456, [2048] = 13484, [3072] = 21636, [4096] = 29828, [6144] = 46212, [8192] = 62596};
    return COUNTS[(int32_t)n];
}

static Complexity python_class_with(Law in_interpreter) {
    g_auto(Profile) profile = profile_at(INTERPRETED);
    plant(&profile, GROUP_CALLED, 1, 2000, linear);
    plant(&profile, GROUP_CALLED, 1, 60, in_interpreter);
    PUSH(Group, profile.traced_lines, AT(Group, profile.groups, 0));
    return classify(&profile, FIXED);
}

TEST(a_logarithm_in_python_must_fit_better_than_the_allocator_can) {
    const Complexity wandering = python_class_with(wandering_allocations);
    assert_string_equal(class_name(&wandering), "polynomial");
    assert_int_equal(wandering.rough_degree, 1);
    const Complexity sorting = python_class_with(quicksort);
    assert_string_equal(class_name(&sorting), "N log N");
}

static double sieve(double n) {
    return n * (log(log(n + 1)) - 0.5 + 0.5 / n);
}

TEST(a_sieve_is_about_linear_unless_another_line_is_steeper) {
    g_auto(Profile) profile =
        profile_at(SIZES(2, 1 << 13, 1 << 14, 1 << 15, 1 << 16, 1 << 17, 1 << 18, 1 << 19));
    plant(&profile, GROUP_OWN, 1, 3, linear);
    plant(&profile, GROUP_OWN, 2, 4, sieve);
    assert_int_equal(classify(&profile, FIXED).rough_degree, 1);
    plant_scattered(&profile, (Group){.kind = GROUP_OWN, .line = 3, .width = 1}, collisions, 0.4, 1);
    assert_int_equal(classify(&profile, FIXED).rough_degree, 0);
}

TEST(bytes_that_hardly_grow_explain_no_count) {
    g_auto(Profile) profile = profile_at(DOUBLING);
    FOR_EACH (ProfileSize, size, profile.sizes) {
        size->input_bytes = 1000 + ceil(log10((double)size->n));
    }
    plant(&profile, GROUP_OWN, 1, 5, linear);
    plant(&profile, GROUP_CALLED, 1, 12, quicksort);
    assert_string_equal(class_of(&profile), "N log N");
}

TEST(a_python_line_whose_loop_got_no_instructions_has_no_class) {
    g_auto(Profile) profile = profile_at(DOUBLING);
    for (int32_t line = 1; line <= 3; line++) {
        plant(&profile, GROUP_CALLED, line, 9, linear);
        Group traced = LAST(Group, profile.groups);
        traced.kind = line == 3 ? GROUP_OWN : GROUP_CALLED;
        PUSH(Group, profile.traced_lines, traced);
    }
    plant(&profile, GROUP_CALLED, 1, 9, square);
    const Complexity found = classify(&profile, FIXED);
    g_auto(Listing) listing =
        listing_of(&profile, &(Source){.text = "in\npop\nadd\n"}, &(const NamedSizes){0}, &found);
    assert_string_equal(class_name(&AT(ListedLine, listing.lines, 0).complexity), "N^2");
    assert_string_equal(class_name(&AT(ListedLine, listing.lines, 1).complexity), "unknown");
    assert_string_equal(class_name(&AT(ListedLine, listing.lines, 2).complexity), "N");
}

static double padded_transform(double n) {
    return exp2(ceil(log2(n))) * ceil(log2(n));
}

TEST(a_python_line_that_hides_no_loop_gets_no_logarithm_from_the_allocator) {
    g_auto(Profile) profile = profile_at(DOUBLING);
    for (int32_t line = 1; line <= 3; line++) {
        plant(&profile, GROUP_CALLED, line, 9, linear);
        Group traced = LAST(Group, profile.groups);
        traced.kind = line == 3 ? GROUP_OWN : GROUP_CALLED;
        PUSH(Group, profile.traced_lines, traced);
        plant(&profile, GROUP_CALLED, line, 9, line == 1 ? square : quicksort);
    }
    const Complexity found = classify(&profile, FIXED);
    g_auto(Listing) listing =
        listing_of(&profile, &(Source){.text = "in\nsort\nnew\n"}, &(const NamedSizes){0}, &found);
    assert_string_equal(class_name(&AT(ListedLine, listing.lines, 1).complexity), "N log N");
    assert_string_equal(class_name(&AT(ListedLine, listing.lines, 2).complexity), "unknown");
}

TEST(a_class_must_explain_most_of_the_work) {
    g_auto(Profile) profile = profile_at(SIZES(2, 1024, 1536, 2048, 3072, 4096, 6144, 8192, 12288, 16384));
    plant(&profile, GROUP_CALLED, 1, 500, linear);
    plant(&profile, GROUP_OWN, 2, 50, padded_transform);
    assert_string_equal(class_of(&profile), "polynomial");
}

static double ones_of(double n) {
    return __builtin_popcountll((uint64_t)n);
}

TEST(a_branch_inside_a_loop_casts_no_doubt_on_its_class) {
    g_auto(Profile) profile =
        profile_at(SIZES(2, 1 << 10, 1 << 14, 1 << 18, 1 << 22, 1 << 26, (1 << 30) - 2));
    plant(&profile, GROUP_CALLED, 1, 5000, once);
    plant(&profile, GROUP_OWN, 1, 10, halving);
    plant(&profile, GROUP_OWN, 2, 10, ones_of);
    assert_string_equal(class_of(&profile), "log N");
}

static double buffered_reading(double n) {
    return 2 * n * n + 3 * floor(2 * n * n / 8192);
}

TEST(one_odd_count_at_the_top_is_no_exact_polynomial_of_high_degree) {
    g_auto(Profile) profile = planted_profile(&(Planted){BOARDS, buffered_reading, square, NULL}, 0, 0);
    assert_string_equal(class_of(&profile), "N^2");
}

static double reading_and_faint_cube(double n) {
    return 11000 * n * n + 40 * n * n * n + fmod(n, 7);
}

TEST(a_total_alone_does_not_hide_a_faint_loop) {
    g_auto(Profile) profile = profile_at(SIZES(4, 6, 8, 10, 12, 14, 16, 20));
    plant(&profile, GROUP_REST, NO_LINE, 1, reading_and_faint_cube);
    assert_string_equal(class_of(&profile), "polynomial");
}

static double subsets_of_a_square(double n) {
    return round(pow(2, n * n / 4));
}

TEST(what_outgrows_a_factorial_is_not_called_one) {
    g_auto(Profile) profile = planted_profile(&(Planted){STEPS, square, subsets_of_a_square, NULL}, 0, 0);
    assert_string_equal(class_of(&profile), "unknown");
}

static double meeting_in_the_middle(double n) {
    return round(pow(2, n / 2));
}

TEST(a_slow_explosion_at_small_sizes_is_not_called_polynomial) {
    g_auto(Profile) profile = profile_at(SIZES(2, 13, 15, 17));
    plant(&profile, GROUP_OWN, 1, 30, meeting_in_the_middle);
    assert_string_equal(class_of(&profile), "unknown");
}

TEST(a_steep_explosion_need_not_be_steady) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        const Planted planted = {SIZES(4, 19, 20, 21, 22, 23, 24, 25), linear, subsets, NULL};
        g_auto(Profile) profile = planted_profile(&planted, 0.1, seed);
        assert_string_equal(class_of(&profile), "exponential");
    }
}

static double only_at_the_top(double n) {
    return n < 16384 ? 0 : 45 * n;
}

TEST(code_that_wakes_at_the_largest_size_forbids_a_degree) {
    g_auto(Profile) profile = planted_profile(&(Planted){DOUBLING, linear, only_at_the_top, NULL}, 0, 0);
    assert_string_equal(class_of(&profile), "polynomial");
}

/* It reads N^degree values, and takes 40 instructions for each step of work that jumps up and down. */
static Profile search_profile(int32_t degree, double work_scale) {
    static const double WORK[] = {2, 9, 5, 40, 22, 130, 70, 250, 190, 300};
    Profile profile = profile_at(SIZES(4, 6, 8, 10, 12, 14, 16, 18, 20, 22));
    Group everything = {.kind = GROUP_REST, .width = 1};
    for (guint i = 0; i < profile.sizes->len; i++) {
        ProfileSize *size = &AT(ProfileSize, profile.sizes, i);
        size->nodes = (int64_t)(WORK[i] * work_scale);
        size->total = everything.executions[i] =
            40 * (double)size->nodes + 3 * pow((double)size->n, degree) + 100;
    }
    PUSH(Group, profile.groups, everything);
    return profile;
}

TEST(a_total_that_follows_the_known_work_is_a_search_whatever_the_input_looks_like) {
    for (int32_t degree = 1; degree <= 3; degree++) {
        g_auto(Profile) profile = search_profile(degree, 10000);
        const Complexity found = classify(&profile, (Inputs){.degree = degree});
        assert_string_equal(class_name(&found), "exponential");
        assert_near(found.formula.terms[0].coefficient, 40, 1e-3);
        assert_int_equal(found.formula.terms[1].degree, degree);
        assert_near(found.formula.terms[1].coefficient, 3, 1e-3);
    }
}

TEST(a_search_on_easy_inputs_is_not_called_polynomial) {
    g_auto(Profile) profile = search_profile(2, 1);
    assert_int_equal(classify(&profile, (Inputs){.random = true, .degree = 2}).kind, CLASS_UNKNOWN);
}

static double search_up_to_12(double n) {
    return n <= 12 ? round(pow(3.2, n)) : 0;
}

TEST(growth_that_changes_is_classed_at_the_large_sizes) {
    g_auto(Profile) profile = profile_at(SIZES(6, 7, 8, 9, 10, 11, 12, 20, 24, 32, 48, 64));
    plant(&profile, GROUP_OWN, 1, 30, square);
    plant(&profile, GROUP_OWN, 2, 30, search_up_to_12);
    const Complexity found = classify(&profile, FIXED);
    assert_string_equal(class_name(&found), "N^2");
    assert_int_equal(found.changes_after_n, 12);
    assert_int_equal(found.earlier_kind, CLASS_EXPONENTIAL);
    assert_int_equal(found.min_n, 20);
}

TEST(a_listing_gives_each_line_its_growth) {
    g_auto(Profile) profile =
        planted_profile(&(Planted){SIZES(4, 8, 16, 32, 64, 100), linear, square, NULL}, 0, 0);
    const Complexity found = classify(&profile, FIXED);
    g_auto(Listing) listing =
        listing_of(&profile, &(Source){.text = "read\r\nloop\r\nend\r\n"}, &(const NamedSizes){0}, &found);
    const ListedLine *lines = ITEMS(const ListedLine, listing.lines);
    assert_int_equal(listing.lines->len, 3);
    assert_string_equal(lines[1].text, "loop");
    assert_string_equal(class_name(&lines[0].complexity), "N");
    assert_string_equal(class_name(&lines[1].complexity), "N^2");
    assert_false(lines[2].counted);
}

static void plant_traced(Profile *profile, int32_t line, Law law) {
    Group group = {.kind = GROUP_OWN, .line = line, .width = 10};
    for (guint i = 0; i < profile->sizes->len; i++) {
        group.executions[i] = law((double)AT(ProfileSize, profile->sizes, i).n);
    }
    PUSH(Group, profile->traced_lines, group);
}

/* Lines 1 and 2 are equal loops, but the samples gave most of the instructions that they share to line 1. */
TEST(python_lines_go_by_samples_only_if_no_traced_line_has_the_class) {
    for (int32_t hides_a_square = 0; hides_a_square <= 1; hides_a_square++) {
        g_auto(Profile) profile = profile_at(DOUBLING);
        plant(&profile, GROUP_CALLED, 1, 900, linear);
        plant(&profile, GROUP_CALLED, 2, 10, hides_a_square ? square : linear);
        plant_traced(&profile, 1, linear);
        plant_traced(&profile, 2, linear);
        const Complexity found = classify(&profile, FIXED);
        g_auto(Listing) listing =
            listing_of(&profile, &(Source){.text = "one\ntwo\n"}, &(const NamedSizes){0}, &found);
        const ListedLine *second = &AT(ListedLine, listing.lines, 1);
        assert_int_equal(listing.basis, hides_a_square ? LISTING_SAMPLED : LISTING_TRACED);
        assert_string_equal(class_name(&second->complexity), hides_a_square ? "N^2" : "N");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_class_and_its_line_are_found_behind_costly_reading),
        cmocka_unit_test(scatter_can_make_a_class_coarse_but_not_wrong),
        cmocka_unit_test(a_class_that_has_no_name_is_polynomial),
        cmocka_unit_test(what_no_class_explains_forbids_a_lower_degree),
        cmocka_unit_test(reading_longer_numbers_is_no_logarithm),
        cmocka_unit_test(a_rare_branch_is_no_inner_loop),
        cmocka_unit_test(one_odd_count_at_the_top_is_no_exact_polynomial_of_high_degree),
        cmocka_unit_test(a_branch_inside_a_loop_casts_no_doubt_on_its_class),
        cmocka_unit_test(a_python_line_that_hides_no_loop_gets_no_logarithm_from_the_allocator),
        cmocka_unit_test(a_class_must_explain_most_of_the_work),
        cmocka_unit_test(a_library_loop_is_believed_beside_a_costly_reader),
        cmocka_unit_test(a_library_is_believed_by_its_share_of_the_calling_line),
        cmocka_unit_test(a_path_that_is_only_becoming_common_does_not_raise_the_class),
        cmocka_unit_test(a_total_alone_does_not_hide_a_faint_loop),
        cmocka_unit_test(what_outgrows_a_factorial_is_not_called_one),
        cmocka_unit_test(a_slow_explosion_at_small_sizes_is_not_called_polynomial),
        cmocka_unit_test(a_steep_explosion_need_not_be_steady),
        cmocka_unit_test(code_that_wakes_at_the_largest_size_forbids_a_degree),
        cmocka_unit_test(a_total_that_follows_the_known_work_is_a_search_whatever_the_input_looks_like),
        cmocka_unit_test(a_search_on_easy_inputs_is_not_called_polynomial),
        cmocka_unit_test(growth_that_changes_is_classed_at_the_large_sizes),
        cmocka_unit_test(a_listing_gives_each_line_its_growth),
        cmocka_unit_test(a_logarithm_in_python_must_fit_better_than_the_allocator_can),
        cmocka_unit_test(a_sieve_is_about_linear_unless_another_line_is_steeper),
        cmocka_unit_test(bytes_that_hardly_grow_explain_no_count),
        cmocka_unit_test(a_python_line_whose_loop_got_no_instructions_has_no_class),
        cmocka_unit_test(a_cheaper_path_at_small_sizes_is_no_logarithm),
        cmocka_unit_test(a_loose_logarithm_is_believed_of_own_code_but_not_of_a_library),
        cmocka_unit_test(python_lines_go_by_samples_only_if_no_traced_line_has_the_class),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
