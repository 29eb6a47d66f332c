/* Which sizes a program is counted at, on a scripted counter, and how counts are read and stored. */
#include "bench/base/random.h"
#include "bench/measure/counters/callgrind.h"
#include "bench/measure/counters/dump.h"
#include "bench/measure/counters/program_counts.h"
#include "bench/model/classify/classify.h"
#include "bench/pipes/inputs.h"
#include "bench/pipes/problem.h"
#include "tests/unit/support.h"

enum { START_UP = 2000000 };

/* The scripted program. Its input is N, and on a board of 17070 the nodes and the answer too. */
static double (*cost)(double n, double nodes);
static int64_t array_size;
static const char *wrong_family = "barrier";
static CauseCode wrong_cause;
static _Atomic int32_t stopped_runs;
/* With spare cores, the wrong family waits for the last one to begin. */
static gint spare_cores;
static _Atomic bool waits_for_last_family, last_family_has_begun;

static bool open_scripted(ProgramCounter *counter G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
    return true;
}

static bool count_scripted(ProgramCounter *counter G_GNUC_UNUSED, int64_t limit, Tally *tally,
                           GError **error G_GNUC_UNUSED) {
    const double instructions = 5000 + cost((double)tally->n, (double)tally->nodes);
    if (instructions > (double)limit) {
        stopped_runs++;
        tally_fail(tally, STATUS_SKIPPED, (Cause){0});
        return true;
    }
    PUSH(Site, tally->sites, {.kind = GROUP_OWN, .line = 7, .width = 1, .executions = (int64_t)instructions});
    tally->start_up_instructions = START_UP;
    tally->instructions = START_UP + (int64_t)instructions;
    tally->output = g_string_new("");
    return true;
}

/* Past its arrays it is wrong on one family, and right by luck on the others. */
static bool check_scripted(const Problem *problem G_GNUC_UNUSED, const Input *input,
                           const GString *output G_GNUC_UNUSED, OutputCheck *check,
                           GError **error G_GNUC_UNUSED) {
    if (text_equal(input->name, "walled-start")) {
        last_family_has_begun = true;
    }
    while (waits_for_last_family && !last_family_has_begun && text_equal(input->name, wrong_family)) {
        g_usleep(1000);
    }
    check->wrong = input->n > array_size && text_equal(input->name, wrong_family);
    check->cause.code = wrong_cause;
    return true;
}

static GArray *count_on(Problem *problem, double (*planted)(double, double), int64_t arrays) {
    cost = planted;
    array_size = arrays;
    stopped_runs = 0;
    const ProblemOperations *own = problem->operations;
    ProblemOperations scripted = *own;
    scripted.check_output = check_scripted;
    problem->operations = &scripted;
    GArray *results = family_counts_array_new();
    assert_true(count_program(problem, 1, text_of("p"),
                              &(const CounterOperations){.open = open_scripted, .count = count_scripted},
                              &(ProgramCounter){.spare_cores = &spare_cores}, results, NULL));
    problem->operations = own;
    return results;
}

static Text sizes_of(const FamilyCounts *counts) {
    g_autoptr(GArray) sizes = ARRAY_OF(Text);
    FOR_EACH (const ProfileSize, size, counts->profile.sizes) {
        PUSH(Text, sizes, text_format("%" G_GINT64_FORMAT, size->n));
    }
    return text_join(sizes, " ");
}

static bool make_number(const Problem *problem G_GNUC_UNUSED, const InputRequest *request, InputList *list,
                        GError **error G_GNUC_UNUSED) {
    PUSH(Input, list->inputs, {.name = request->family, .n = request->n, .nodes = (uint64_t)request->round});
    return true;
}

static GString *text_of_number(const Input *input) {
    return g_string_new(text_format("%" G_GINT64_FORMAT, input->n));
}

/* On this problem, the nodes of an input are its round. */
static GArray *count_freely(double (*planted)(double, double), int64_t max_n, bool random) {
    static const ProblemOperations NUMBERS = {
        .make_inputs = make_number, .input_text = text_of_number, .free_state = g_free};
    const ProblemFacts facts = {.families = {{.name = text_of("input"), .random = random}},
                                .family_count = 1};
    g_autoptr(Problem) problem = problem_new(&facts, &NUMBERS, NULL);
    problem->min_n = 1;
    problem->max_n = max_n;
    PUSH(Text, problem->counting.families, text_of("input"));
    return count_on(problem, planted, INT64_MAX);
}

#define COST(name, formula)                                                                                  \
    static double name(double n G_GNUC_UNUSED, double nodes G_GNUC_UNUSED) {                                 \
        return formula;                                                                                      \
    }

COST(logarithmic, 12 * log2(n))
COST(square_root, 9 * sqrt(n))
COST(linear, 800 * n)
COST(square, 6 * n * n)
COST(cube, 8 * n * n * n)
COST(doubling, 10 * exp2(n))
COST(factorial, 30 * tgamma(n + 1))
COST(cliff, n > 100 ? 1e12 : 50 * n)
COST(by_round, 1000 * nodes + 800 * n)
COST(search, 30 * nodes)
COST(table, 700 * n * n)
COST(heavy_table, 12000 * n * n)
COST(slow_small_search, n <= 16 ? 4000 * nodes : 12000 * n * n)
COST(small_search, n <= 16 ? 30 * nodes : 700 * n * n)

TEST(free_sizes_use_the_budget_for_any_growth) {
    double (*const growths[])(double, double) = {square_root, linear, square, cube, doubling, factorial};
    for (size_t i = 0; i < G_N_ELEMENTS(growths); i++) {
        g_autoptr(GArray) results = count_freely(growths[i], INT64_C(1000000000000000000), false);
        const GArray *sizes = AT(FamilyCounts, results, 0).profile.sizes;
        assert_in_range(sizes->len, 8, 12);
        assert_in_range((uint64_t)LAST(ProfileSize, sizes).total, 10000000, 125000000);
        assert_in_range(stopped_runs, 0, 1);
    }
}

static uint64_t strings_seed;
static double cost_of_call;

/* The textbook recursion for the edit distance, on two random strings of four letters. */
static double edit_recursion(double n, double round) {
    enum { LONGEST = 40 };
    const int32_t length = (int32_t)fmin(n, LONGEST);
    Random random = {strings_seed << 32 | (uint64_t)length << 16 | (uint64_t)round};
    int32_t letters[2][LONGEST + 1];
    double calls[LONGEST + 1][LONGEST + 1];
    for (int32_t i = 0; i <= length; i++) {
        letters[0][i] = (int32_t)(4 * uniform(&random));
        letters[1][i] = (int32_t)(4 * uniform(&random));
        calls[0][i] = calls[i][0] = 1;
    }
    for (int32_t i = 1; i <= length; i++) {
        for (int32_t j = 1; j <= length; j++) {
            const bool match = letters[0][i] == letters[1][j];
            calls[i][j] = 1 + calls[i - 1][j - 1] + (match ? 0 : calls[i - 1][j] + calls[i][j - 1]);
        }
    }
    return cost_of_call * calls[length][length];
}

static double luck(double n, double round) {
    Random random = {strings_seed << 32 | (uint64_t)n << 16 | (uint64_t)round};
    return exp(normal(&random));
}

COST(lucky_factorial, 30 * tgamma(n + 1) * luck(n, nodes))
COST(lucky_power, 900 * pow(n, 4) * luck(n, nodes))

/* Of 40 seeds, how many give that kind of class. */
static int32_t seeds_that_give(double (*planted)(double, double), ClassKind kind) {
    int32_t seeds = 0;
    for (strings_seed = 0; strings_seed < 40; strings_seed++) {
        g_autoptr(GArray) results = count_freely(planted, 2000, true);
        seeds += classify(&AT(FamilyCounts, results, 0).profile, (Inputs){.random = true}).kind == kind;
    }
    return seeds;
}

TEST(the_luck_of_random_inputs_does_not_make_a_search_factorial) {
    static const double COSTS_IN_C_AND_PYTHON[] = {30, 700};
    FOR_EACH_OF (const double, call, COSTS_IN_C_AND_PYTHON, 2) {
        cost_of_call = *call;
        assert_int_equal(seeds_that_give(edit_recursion, CLASS_FACTORIAL), 0);
        assert_in_range(seeds_that_give(edit_recursion, CLASS_EXPONENTIAL), 30, 40);
    }
    assert_int_equal(seeds_that_give(lucky_factorial, CLASS_EXPONENTIAL), 0);
    assert_int_equal(seeds_that_give(lucky_power, CLASS_EXPONENTIAL), 0);
}

COST(costly_search, 15000 * nodes)

TEST(a_search_with_costly_steps_gets_enough_sizes) {
    g_autoptr(Problem) problem = pipe_problem_new();
    g_autoptr(GArray) results = count_on(problem, costly_search, INT64_MAX);
    const FamilyCounts *open = ITEMS(const FamilyCounts, results);
    assert_string_equal(sizes_of(open), "4 5 6 7 8 9");
    assert_int_equal(classify(&open->profile, (Inputs){.degree = 2}).kind, CLASS_EXPONENTIAL);
}

TEST(a_logarithm_is_counted_up_to_the_largest_size) {
    g_autoptr(GArray) results = count_freely(logarithmic, INT64_C(1000000000000000000), false);
    const FamilyCounts *counts = ITEMS(const FamilyCounts, results);
    assert_int_equal(LAST(ProfileSize, counts->profile.sizes).n, INT64_C(1000000000000000000));
    assert_int_equal(counts->profile.sizes->len, 12);
    /* counts.csv keeps to sizes that are an int. */
    assert_int_equal(LAST(CountRow, counts->rows).n, 1 << 30);
}

TEST(steep_growth_gets_sizes_that_lie_close) {
    g_autoptr(GArray) factorials = count_freely(factorial, 9, false);
    assert_string_equal(sizes_of(ITEMS(const FamilyCounts, factorials)), "2 3 4 5 6 7 8 9");
    g_autoptr(GArray) powers = count_freely(doubling, 1000, false);
    assert_string_equal(sizes_of(ITEMS(const FamilyCounts, powers)), "2 4 8 10 12 14 16 18 20 22");
}

TEST(a_run_over_the_limit_is_left_out_and_named) {
    g_autoptr(GArray) results = count_freely(cliff, 1000, false);
    const Profile *profile = &AT(FamilyCounts, results, 0).profile;
    assert_int_equal(LAST(ProfileSize, profile->sizes).n, 96);
    assert_int_equal(profile->stop, STATUS_SKIPPED);
    assert_int_equal(profile->stop_n, 128);
    assert_string_equal(note_of(profile->stop_cause), "it was stopped after 120,005,100 instructions");
}

TEST(cheap_sizes_of_a_random_family_are_the_mean_of_three_inputs) {
    g_autoptr(GArray) results = count_freely(by_round, 1000000, true);
    const Profile *profile = &AT(FamilyCounts, results, 0).profile;
    const ProfileSize *first = ITEMS(const ProfileSize, profile->sizes);
    assert_true(first->inputs == 3 && LAST(ProfileSize, profile->sizes).inputs == 1);
    assert_true(first->total == START_UP + 5000 + by_round(2, 2));
    assert_true(LAST(Group, profile->groups).executions[0] == first->total - START_UP);
}

static Text sizes_on_boards(double (*planted)(double, double), int64_t arrays, const char *family) {
    g_autoptr(Problem) problem = pipe_problem_new();
    g_autoptr(GArray) results = count_on(problem, planted, arrays);
    return sizes_of(&AT(FamilyCounts, results, text_index(problem->counting.families, text_of(family))));
}

TEST(boards_are_counted_as_far_as_the_budget_and_the_arrays_go) {
    assert_string_equal(sizes_on_boards(table, 99, "walled-start"), "4 6 8 10 12 14 16 20 24 28 32 40 48 64");
    assert_string_equal(sizes_on_boards(heavy_table, 99, "open"), "4 6 8 10 12 14 16 20 24 28 32 40");
    assert_string_equal(sizes_on_boards(table, 16, "walled-goal"), "4 6 8 10 12 14 16");
    assert_string_equal(sizes_on_boards(search, 99, "open"), "4 6 8 10 11 12 13");
    assert_int_equal(stopped_runs, 1);
}

TEST(a_fault_on_any_board_limits_the_later_ones_unless_it_is_an_overflow) {
    wrong_family = "open";
    assert_string_equal(sizes_on_boards(table, 34, "walled-start"), "4 6 8 10 12 14 16 20 24 28 32");
    wrong_cause = CAUSE_OVERFLOW;
    assert_string_equal(sizes_on_boards(table, 21, "open"), "4 6 8 10 12 14 16 20");
    assert_true(g_str_has_suffix(sizes_on_boards(table, 21, "walled-start"), " 64"));
    wrong_family = "barrier";
    wrong_cause = CAUSE_NONE;
}

TEST(families_that_are_counted_at_once_get_the_sizes_that_they_would_in_turn) {
    wrong_family = "open";
    spare_cores = 2;
    last_family_has_begun = false;
    waits_for_last_family = true;
    assert_string_equal(sizes_on_boards(table, 34, "walled-start"), "4 6 8 10 12 14 16 20 24 28 32");
    assert_int_equal(spare_cores, 0);
    waits_for_last_family = false;
    wrong_family = "barrier";
}

TEST(sizes_beyond_a_costly_stretch_are_found) {
    assert_string_equal(sizes_on_boards(slow_small_search, 99, "barrier"),
                        "4 6 8 10 12 14 16 20 24 28 32 40");
    assert_string_equal(sizes_on_boards(small_search, 99, "open"), "4 6 8 10 12 13 20 24 28 32 40 48 64");
}

TEST(a_dump_gives_instructions_and_calls_once_it_is_finished) {
    const char *dump =
        "desc: Trigger: Client Request\nob=/a\nfn=main\n0x10 3 1\ncfn=sort\ncalls=3 0x90\n0x14 40\n"
        "0x18 2\n\ntotals: 5 0 0 0 0 0 0 1 2 100 30 200 4\nnext";
    g_auto(Tally) tally = tally_new(&(const Input){0});
    g_autofree char *cut_off = g_strndup(dump, strlen(dump) - strlen(" 4\nnext"));
    assert_null(dump_read(cut_off, &tally, NULL));
    Text trigger = NULL;
    assert_string_equal(dump_read(dump, &tally, &trigger), "next");
    assert_string_equal(trigger, "Client Request");
    assert_true(tally.instructions == 5 && tally.cache_misses == 3 && tally.branch_misses == 34);
    assert_true(tally.sites->len == 2 && LAST(Site, tally.sites).location.address == 0x18);
    assert_true(tally.calls->len == 1 && LAST(Call, tally.calls).instructions == 40);
}

TEST(valgrinds_warnings_do_not_hide_its_complaint) {
    g_auto(ProcessEnd) end = {
        .status = STATUS_CRASH,
        .errors =
            g_string_new("--7-- warning: L3 cache found, using its data for the LL simulation.\n"
                         "--7-- warning: specified LL cache: line_size 64  assoc 11  total_size 37,486,592\n"
                         "--7-- warning: simulated LL cache: line_size 64  assoc 18  total_size 37,748,736\n"
                         "==7== ASan runtime does not come first\n")};
    assert_string_equal(note_of(counter_complaint(&end)), "ASan runtime does not come first");
    end.status = STATUS_TIMEOUT;
    end.cpu_ns = end.limits.time_ns = SECOND_NS;
    assert_contains(note_of(counter_complaint(&end)), "time limit");
}

static Text error_of_reading(const GString *json, const char *from, const char *to) {
    g_autoptr(GString) edited = g_string_new(json->str);
    assert_int_equal(g_string_replace(edited, from, to, 1), 1);
    g_autoptr(GArray) profiles = profiles_new();
    g_autoptr(GArray) sources = ARRAY_OF(Source);
    g_autoptr(GError) error = NULL;
    assert_false(profiles_from_json(edited, "f", profiles, sources, &error));
    return text_of(error->message);
}

TEST(profiles_read_back_as_written_and_damage_is_named) {
    g_autoptr(GArray) results = count_freely(logarithmic, INT64_C(1000000000000000000), true);
    g_autoptr(GArray) written = PUSH(Profile, ARRAY_OF(Profile), AT(FamilyCounts, results, 0).profile);
    g_autoptr(GArray) texts =
        PUSH(Source, ARRAY_OF(Source), {.solver = "p", .file = "p.c", .text = "\"가\"\n"});
    PUSH(LibraryFunction, AT(Profile, written, 0).library_functions,
         {.line = 3, .name = "getc", .share = 0.57});
    g_autoptr(GString) json = profiles_to_json(written, texts);
    g_autoptr(GArray) profiles = profiles_new();
    g_autoptr(GArray) sources = ARRAY_OF(Source);
    assert_true(profiles_from_json(json, "f", profiles, sources, NULL));
    g_autoptr(GString) again = profiles_to_json(profiles, sources);
    assert_string_equal(again->str, json->str);
    assert_contains(json->str, "\"n\":1000000000000000000,");
    assert_contains(error_of_reading(json, "\n]}", ""), "f:");
    assert_contains(error_of_reading(json, "{\"n\":2,", "{\"n\":2000000000,"),
                    "profile 1: size 2 is out of order");
    assert_contains(error_of_reading(json, "\"getc\",57", "\"getc\",570"), "library function 1: it needs");
    assert_contains(error_of_reading(json, "[2000000,", "["), "profile 1: group 1: it needs");
    assert_contains(error_of_reading(json, "\"own\"", "\"mine\""), "'mine'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(free_sizes_use_the_budget_for_any_growth),
        cmocka_unit_test(the_luck_of_random_inputs_does_not_make_a_search_factorial),
        cmocka_unit_test(a_search_with_costly_steps_gets_enough_sizes),
        cmocka_unit_test(a_logarithm_is_counted_up_to_the_largest_size),
        cmocka_unit_test(steep_growth_gets_sizes_that_lie_close),
        cmocka_unit_test(a_run_over_the_limit_is_left_out_and_named),
        cmocka_unit_test(cheap_sizes_of_a_random_family_are_the_mean_of_three_inputs),
        cmocka_unit_test(boards_are_counted_as_far_as_the_budget_and_the_arrays_go),
        cmocka_unit_test(a_fault_on_any_board_limits_the_later_ones_unless_it_is_an_overflow),
        cmocka_unit_test(families_that_are_counted_at_once_get_the_sizes_that_they_would_in_turn),
        cmocka_unit_test(sizes_beyond_a_costly_stretch_are_found),
        cmocka_unit_test(a_dump_gives_instructions_and_calls_once_it_is_finished),
        cmocka_unit_test(valgrinds_warnings_do_not_hide_its_complaint),
        cmocka_unit_test(profiles_read_back_as_written_and_damage_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
