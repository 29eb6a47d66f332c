#include "bench/base/files.h"
#include "bench/base/units.h"
#include "bench/problem/answers/samples.h"
#include "bench/problem/ini_values.h"
#include "bench/problem/problem_file.h"
#include "tests/unit/support.h"

static void put_file(Text folder, const char *name, const char *contents) {
    assert_true(folder_create(path_folder(path_join(folder, name)), NULL) &&
                g_file_set_contents_full(path_join(folder, name), contents, -1, 0, 0600, NULL));
}

static int64_t integer(const char *text) {
    int64_t value = 0;
    return parse_integer(text, 0, INT64_MAX, &value, NULL) ? value : -1;
}

TEST(a_whole_number_is_read_as_statements_write_it) {
    const char *const spellings[] = {"200000", "200,000", "200 000", "200_000",  "200'000", "2e5",    "2E+5",
                                     "0.2e6",  "2.0e5",   "2*10^5",  "2 x 10^5", "2×10^5",  "2*10**5"};
    FOR_EACH_OF (const char *const, spelling, spellings, G_N_ELEMENTS(spellings)) {
        assert_int_equal(integer(*spelling), 200000);
    }
    assert_int_equal(integer("10^18"), INT64_C(1000000000000000000));
    assert_int_equal(integer("1.000000000000000001e18"), INT64_C(1000000000000000001));
    const char *const unclear[] = {"200.000", "20,00", "1,000_000", "1.25e1", "1e19",
                                   "2^10",    "210^5", "e5",        ""};
    FOR_EACH_OF (const char *const, spelling, unclear, G_N_ELEMENTS(unclear)) {
        assert_int_equal(integer(*spelling), -1);
    }
}

TEST(a_mark_inside_a_value_starts_no_comment) {
    assert_string_equal(ini_plain_value("C# Round #2; easy  # for 2027"), "C# Round #2; easy");
    assert_string_equal(ini_plain_value("3SUM; again"), "3SUM; again");
    assert_string_equal(ini_plain_value("'a # b' ; why"), "a # b");
    assert_string_equal(ini_plain_value("\"Hard\" or \"easy\""), "\"Hard\" or \"easy\"");
    assert_string_equal(ini_description("N; N lines: G[N]; G: letters . #"),
                        "N; N lines: G[N]; G: letters . #");
    assert_string_equal(ini_description("S: letters # . ; N: 1..5 # from the statement"),
                        "S: letters # . ; N: 1..5");
    assert_string_equal(ini_command("sh -c 'a ; b # c' .# \\# \"#\" # it's {n}", ".", NULL),
                        "sh -c 'a ; b # c' .# \\# \"#\"");
    assert_string_equal(ini_command("\"my gen\" {n} \"x\"", ".", NULL), "\"my gen\" {n} \"x\"");
    assert_null(ini_command("gen {n} #. {seed}", ".", NULL));
    assert_null(ini_command("gen {n} . #", ".", NULL));
}

TEST(a_problem_file_is_read_as_people_mean_it) {
    const Text folder = folder_temporary(NULL);
    put_file(folder, "my check", "");
    put_file(folder, PROBLEM_FILE,
             "[Problem] # the statement\nTITLE = Sums   ; week 3\nMax-N: 200,000# as printed\n"
             "time limit = \"2 sec\"\nmemory_limit = 1,024 megabytes\nreference = “a b.c”\n"
             "checker = 'my check'\n[ sizes ]\nM = 1..2e5 # edges\n"
             "[INPUTS]\nRandom = \"gen.py {n} '#' {m}\" # usual\n");
    ProblemFile file;
    g_autoptr(GError) error = NULL;
    const bool read = problem_file_read(folder, &file, &error);
    folder_remove(folder);
    assert_string_equal(read ? "" : error->message, "");
    assert_string_equal(file.title, "Sums");
    assert_int_equal(file.max_n, 200000);
    assert_int_equal(file.sizes.names.of[1].max, 200000);
    assert_near(file.time_limit_ns, 2 * SECOND_NS, 0);
    assert_int_equal(file.memory_limit_bytes, 1024 * MIB);
    assert_string_equal(file.reference.value, "a b.c");
    assert_string_equal(file.checker.value, "'my check'");
    assert_string_equal(file.families[0].name, "Random");
    assert_string_equal(file.families[0].generator.value, "gen.py {n} '#' {m}");
}

/* Each file holds its own name, so the result shows what was paired with what. Otherwise it is the error. */
static Text pairs_of(const char *files) {
    const Text folder = folder_temporary(NULL);
    g_auto(GStrv) names = g_strsplit(files, " ", -1);
    for (char **name = names; *name; name++) {
        put_file(path_join(folder, SAMPLES_FOLDER), *name, *name);
    }
    g_autoptr(GArray) samples = samples_new();
    g_autoptr(GError) error = NULL;
    const bool read = read_samples(folder, samples, &error);
    folder_remove(folder);
    if (!read) {
        return text_of(error->message);
    }
    g_autoptr(GArray) pairs = ARRAY_OF(Text);
    FOR_EACH (const SampleCase, sample, samples) {
        PUSH(Text, pairs,
             text_format("%s=%s>%s", sample->input.name + strlen("sample "),
                         (const char *)g_bytes_get_data(sample->input.contents, NULL),
                         (const char *)g_bytes_get_data(sample->answer, NULL)));
    }
    return text_join(pairs, " ");
}

TEST(samples_pair_under_their_usual_names) {
    assert_string_equal(pairs_of("10.in 10.out 2.in 2.out 2.ans README.md .x.in"),
                        "2=2.in>2.ans 10=10.in>10.out");
    assert_string_equal(pairs_of("input1.txt output1.txt 2.IN 2.OUT 3.in.txt 3.ans.txt 04 04.a"),
                        "04=04>04.a 1=input1.txt>output1.txt 2=2.IN>2.OUT 3=3.in.txt>3.ans.txt");
    assert_string_equal(pairs_of("a/1.in a/1.out b/input.txt b/output.txt in/c.txt out/c.txt"),
                        "a-1=a/1.in>a/1.out b=b/input.txt>b/output.txt c=in/c.txt>out/c.txt");
    assert_string_equal(pairs_of("in.in in.ans out.in out.ans"), "in=in.in>in.ans out=out.in>out.ans");
    assert_string_equal(pairs_of("input.txt expected_output.txt"), "1=input.txt>expected_output.txt");
    assert_string_equal(pairs_of("예제입력1.txt 예제출력1.txt"), "예제-1=예제입력1.txt>예제출력1.txt");
}

TEST(a_file_that_pairs_with_nothing_is_refused) {
    assert_contains(pairs_of("1.in 2.in 2.out"), "samples/1.in has no answer");
    assert_contains(pairs_of("1.in 1.out deep/2.ans"), "samples/deep/2.ans has no input");
    assert_contains(pairs_of("1.in 1.out 1.txt"), "samples/1.txt pairs with no other file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_number_is_read_as_statements_write_it),
        cmocka_unit_test(a_mark_inside_a_value_starts_no_comment),
        cmocka_unit_test(a_problem_file_is_read_as_people_mean_it),
        cmocka_unit_test(samples_pair_under_their_usual_names),
        cmocka_unit_test(a_file_that_pairs_with_nothing_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
