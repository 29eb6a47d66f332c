/* What the report says of runs whose times are scripted. */
#include "bench/problems.h"
#include "bench/report/caveats.h"
#include "bench/report/listing_text.h"
#include "bench/report/macros.h"
#include "bench/report/tables.h"
#include "bench/report/values.h"
#include "tests/unit/synthetic.h"

static const int32_t TABLE_SIZES[] = {32, 64, 96, 128, 160, 256, 512, 2048, 0};

static void assert_lacks(const char *text, const char *part) {
    if (strstr(text, part)) {
        fail_msg("did not expect \"%s\" in \"%s\"", part, text);
    }
}

static Text sentence(const Run *run, const char *topic) {
    g_auto(Analysis) analysis = analyze(run);
    g_auto(Findings) findings = findings_of(&analysis, subject_of(&analysis.run->problem));
    g_autoptr(json_t) values = json_object();
    put_findings(values, &findings);
    const json_t *first = json_array_get(json_object_get(values, topic), 0);
    assert_non_null(first);
    g_autoptr(GString) words = template_render(topic, first, escape_plain);
    return text_of(words->str);
}

/* The cells of a table get twice as slow from that size on. The table outgrows L2 between N=96 and 128. */
static Text cache_sentence(int32_t slower_from_n) {
    const Script script = {
        .name = "dp", .kind = SOLUTION_TABLE, .model = MODEL_POWER, .value = 2, .coefficient_ns = 3};
    g_auto(Run) run =
        synthetic_run(&script, 1, (Conditions){.rounds = 6, .slowdown = 1, .sizes = TABLE_SIZES});
    run.machine.l2_bytes = 256 << 10;
    FOR_EACH (Sample, sample, run.samples) {
        sample->memory_bytes = 24 * sample->work;
    }
    scale_times(&run, "dp", slower_from_n, INT32_MAX, 2);
    add_counts(&run, "dp", 28, 2);
    return sentence(&run, "gap");
}

TEST(a_jump_at_a_cache_names_that_cache) {
    assert_contains(cache_sentence(128), "from N=96 to 128, just as its table outgrows the CPU's L2 cache");
}

TEST(a_jump_elsewhere_names_no_cache) {
    assert_contains(cache_sentence(160), "is from N=128 to 160.");
    assert_contains(cache_sentence(96), "is from N=64 to 96.");
    assert_contains(cache_sentence(512), "is from N=256 to 512.");
    assert_lacks(cache_sentence(96), "cache");
    assert_lacks(cache_sentence(512), "cache");
    assert_contains(cache_sentence(9999), "is not clearly slower");
    assert_null(strstr(cache_sentence(9999), "jump"));
}

TEST(a_listing_shows_the_lines_that_ran_and_keeps_them_text) {
    const Complexity square = {.kind = CLASS_POWER, .degree = 2};
    g_autoptr(GArray) lines = ARRAY_OF(ListedLine);
    PUSH(ListedLine, lines, {.number = 1, .text = "#include <stdio.h>"});
    PUSH(ListedLine, lines, {.number = 2, .text = "int main() {", .counted = true, .share = 0.004});
    PUSH(ListedLine, lines, {.number = 3, .text = ""});
    PUSH(ListedLine, lines,
         {.number = 4, .text = "\tf(\"\x1b[2J\");", .counted = true, .complexity = square, .share = 0.97});
    PUSH(ListedLine, lines, {.number = 5, .text = "}"});
    PUSH(ListedLine, lines, {.number = 6, .text = "// end"});
    g_autoptr(GString) text = listing_text(&(const Listing){.lines = lines}, "> ");
    assert_string_equal(text->str, "> line  grows as  share\n"
                                   ">    2  ?           <1%  int main() {\n"
                                   ">    3\n"
                                   ">    4  N²          97%      f(\" [2J\");\n"
                                   ">    5                   }\n"
                                   "\n"
                                   "> ? marks a line whose counts fit no class.\n");
}

TEST(an_excerpt_has_the_lines_that_grow_as_fast_as_the_solution) {
    const Complexity square = {.kind = CLASS_POWER, .degree = 2, .line = 3};
    const Complexity linear = {.kind = CLASS_POWER, .degree = 1};
    g_autoptr(GArray) lines = ARRAY_OF(ListedLine);
    PUSH(ListedLine, lines,
         {.number = 1, .text = "read();", .counted = true, .complexity = linear, .share = 0.6});
    PUSH(ListedLine, lines,
         {.number = 2, .text = "  for (;;)", .counted = true, .complexity = square, .share = 0.1});
    PUSH(ListedLine, lines,
         {.number = 3, .text = "    f();", .counted = true, .complexity = square, .share = 0.3});
    g_autoptr(GString) text = excerpt_text(&(const Listing){.lines = lines}, &square, "");
    assert_string_equal(text->str, "line  share\n"
                                   "   2    10%  for (;;)\n"
                                   "   3    30%    f();\n");
}

/* What the block says of the run, with the values of tables.tex at hand. */
static Text rendered(Run *run, const char *block) {
    set_build(run, "abc", "GCC");
    if (!run->start.command_line) {
        run->start.command_line = ARRAY_OF(Text);
    }
    g_auto(Analysis) analysis = analyze(run);
    g_auto(Findings) findings = findings_of(&analysis, subject_of(&run->problem));
    g_autoptr(json_t) values = report_values(&findings);
    put_tables(values, &findings);
    put_macros(values, &findings);
    put_list(values, "latex_figures");
    g_autoptr(GString) words = template_render(block, values, escape_plain);
    return text_of(words->str);
}

/* The second takes 1000 times as long as the first at N=10, and twice that with each further N. */
static Run table_and_explosion(int32_t rounds) {
    static const Script SCRIPTS[] = {
        {.name = "dp", .kind = SOLUTION_TABLE, .model = MODEL_POWER, .value = 0, .coefficient_ns = 1024},
        {.name = "slow",
         .kind = SOLUTION_TABLE,
         .model = MODEL_EXPONENTIAL,
         .value = 2,
         .coefficient_ns = 1000}};
    static const int32_t SIZES[] = {10, 12, 16, 0};
    return synthetic_run(SCRIPTS, 2, (Conditions){.rounds = rounds, .slowdown = 1, .sizes = SIZES});
}

TEST(a_single_sample_is_cited_nowhere) {
    g_auto(Run) run = table_and_explosion(6);
    assert_contains(rendered(&run, "headline"), "at N=16, slow takes 64,000 times as long as dp");
    for (guint i = run.samples->len; i > 0; i--) {
        const Sample *sample = &AT(Sample, run.samples, i - 1);
        if (text_equal(sample->solver, "slow") && sample->n == 16 && sample->round > 1) {
            g_array_remove_index(run.samples, i - 1);
        }
    }
    assert_contains(rendered(&run, "headline"), "at N=12, slow takes 4,000 times as long as dp");
    const Text latex = rendered(&run, "tables.tex");
    assert_contains(latex, "\\def\\pbRatioSlowOpen{4{,}000}");
    assert_contains(latex, "\\def\\pbRatioSlowOpenSize{12}");
    assert_contains(latex, "pbTimeDpOpenOneSix");
    assert_lacks(latex, "SlowOpenOneSix");
    const Text everything = text_format("%s%s", latex, rendered(&run, "table_overview"));
    assert_lacks(everything, "64,000");
    assert_lacks(everything, "65.5");
    assert_lacks(everything, "66 ms");
}

TEST(the_headline_is_a_claim_whichever_solution_is_slower) {
    static const Script SCRIPTS[] = {
        {.name = "dp", .kind = SOLUTION_TABLE, .model = MODEL_POWER, .value = 2, .coefficient_ns = 40},
        {.name = "other", .kind = SOLUTION_TABLE, .model = MODEL_POWER, .value = 2, .coefficient_ns = 10}};
    g_auto(Run) run = synthetic_run(
        SCRIPTS, 2, (Conditions){.rounds = 6, .slowdown = 1, .sizes = (const int32_t[]){12, 18, 0}});
    assert_contains(rendered(&run, "headline"), "at N=18, dp takes 4.00 times as long as other");
    assert_contains(rendered(&run, "tables.tex"), "\\def\\pbRatioDpOpenOneEight{4.00}");
    scale_times(&run, "other", 1, INT32_MAX, 20);
    assert_contains(rendered(&run, "headline"), "at N=18, other takes 5.00 times as long as dp");
    assert_contains(rendered(&run, "tables.tex"), "\\def\\pbRatioOtherOpenOneEight{5.00}");
    assert_contains(rendered(&run, "tables.tex"), "\\def\\pbTimeOtherOpenOneEight{");
}

TEST(a_run_with_too_few_rounds_cites_no_time) {
    g_auto(Run) run = table_and_explosion(5);
    assert_string_equal(rendered(&run, "headline"), "");
    assert_contains(rendered(&run, "table_overview"), "too few samples");
    assert_lacks(rendered(&run, "tables.tex"), "\\def\\pbTime");
    assert_lacks(rendered(&run, "tables.tex"), "\\def\\pbRatio");
}

/* Two programs whose start-ups differ by a factor of 2. The one that starts faster explodes. */
static Text headline_of_programs(const int32_t *sizes) {
    static const Script SCRIPTS[] = {
        {.name = "table", .kind = SOLUTION_PROGRAM, .model = MODEL_POWER, .value = 2, .overhead_ns = 2e6},
        {.name = "halves",
         .kind = SOLUTION_PROGRAM,
         .model = MODEL_EXPONENTIAL,
         .value = 2,
         .coefficient_ns = 0.5,
         .overhead_ns = 1e6}};
    g_auto(Run) run = synthetic_run(SCRIPTS, 2, (Conditions){.rounds = 6, .slowdown = 1, .sizes = sizes});
    return text_format("%s %s", rendered(&run, "headline"), rendered(&run, "table_answer"));
}

TEST(the_headline_is_at_the_largest_size_that_both_reached) {
    assert_contains(headline_of_programs((const int32_t[]){3, 16, 30, 0}),
                    "at N=30, halves takes 269 times as long as table");
}

TEST(start_up_names_no_winner) {
    const Text words = headline_of_programs((const int32_t[]){3, 16, 0});
    assert_contains(words, "neither can be called faster");
    assert_contains(words, "mostly start-up");
    assert_lacks(words, "times as long");
    assert_lacks(words, "× table");
}

static Run run_up_to(int32_t n) {
    static const Script SCRIPT = {
        .name = "dp", .kind = SOLUTION_TABLE, .model = MODEL_POWER, .value = 2, .coefficient_ns = 3};
    Run run = synthetic_run(
        &SCRIPT, 1, (Conditions){.rounds = 6, .slowdown = 1, .sizes = (const int32_t[]){12, 16, n, 0}});
    PUSH(Overflow, run.overflows, {.type = text_of("unsigned long long"), .bits = 64, .n = 41});
    return run;
}

TEST(sizes_whose_answers_wrap_say_so) {
    g_auto(Run) run = run_up_to(256);
    assert_contains(rendered(&run, "table_answer"), "From N=41 on");
    assert_contains(rendered(&run, "table_reach"), "modulo 2^64");
    assert_contains(rendered(&run, "terminal_remarks"), "modulo 2^64");
    const Text latex = rendered(&run, "tables.tex");
    assert_contains(latex, "at N=256 (with answers modulo 2^64)");
    assert_lacks(latex, "at N=16 (with");
    g_auto(Analysis) analysis = analyze(&run);
    const Subject *subject = subject_of(&run.problem);
    assert_string_equal(caveat_sentences(subject, &analysis, 40, true), "");
    assert_contains(caveat_sentences(subject, &analysis, 41, true), "modulo 2^64");
    assert_string_equal(caveat_sentences(&GENERAL_SUBJECT, &analysis, 41, true), "");
}

TEST(a_disturbed_run_marks_its_times_and_nothing_else) {
    g_auto(Run) run = run_up_to(32);
    add_counts(&run, "dp", 28, 2);
    assert_lacks(rendered(&run, "tables.tex"), "isturbed");
    FOR_EACH (Sample, sample, run.samples) {
        sample->cpu_ns = sample->wall_ns = sample->cpu_ns * (sample->round == 2 ? 1.71 : 1);
    }
    g_auto(GStrv) lines = g_strsplit(rendered(&run, "tables.tex"), "\n", -1);
    int32_t marked = 0;
    for (char **line = lines; *line; line++) {
        if (g_str_has_prefix(*line, "\\def\\pbTime") || g_str_has_prefix(*line, "\\caption")) {
            assert_contains(*line, "isturbed");
            marked++;
        } else if (g_str_has_prefix(*line, "\\def\\pbInstructions")) {
            assert_lacks(*line, "isturbed");
        }
    }
    assert_true(marked > 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_at_a_cache_names_that_cache),
        cmocka_unit_test(a_jump_elsewhere_names_no_cache),
        cmocka_unit_test(an_excerpt_has_the_lines_that_grow_as_fast_as_the_solution),
        cmocka_unit_test(a_single_sample_is_cited_nowhere),
        cmocka_unit_test(a_run_with_too_few_rounds_cites_no_time),
        cmocka_unit_test(the_headline_is_at_the_largest_size_that_both_reached),
        cmocka_unit_test(the_headline_is_a_claim_whichever_solution_is_slower),
        cmocka_unit_test(start_up_names_no_winner),
        cmocka_unit_test(sizes_whose_answers_wrap_say_so),
        cmocka_unit_test(a_disturbed_run_marks_its_times_and_nothing_else),
        cmocka_unit_test(a_listing_shows_the_lines_that_ran_and_keeps_them_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
