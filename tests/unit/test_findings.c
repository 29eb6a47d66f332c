/* What the report says of runs whose times are scripted. */
#include "bench/problems.h"
#include "bench/report/listing_text.h"
#include "bench/report/values.h"
#include "tests/unit/synthetic.h"

static const int32_t TABLE_SIZES[] = {32, 64, 96, 128, 160, 256, 512, 0};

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

TEST(a_jump_at_or_just_past_a_cache_names_that_cache) {
    assert_contains(cache_sentence(128), "from N=96 to 128, just as its table has outgrown the L2 cache");
    assert_contains(cache_sentence(160), "from N=128 to 160, just as its table has outgrown the L2 cache");
}

TEST(a_jump_elsewhere_names_no_cache) {
    assert_contains(cache_sentence(96), "is from N=64 to 96. ");
    assert_contains(cache_sentence(512), "is from N=256 to 512. ");
    assert_contains(cache_sentence(9999), "does not clearly get slower");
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

TEST(the_lines_that_grow_as_fast_as_the_solution_are_blamed_together) {
    const Script script = {
        .name = "dp", .kind = SOLUTION_TABLE, .model = MODEL_POWER, .value = 2, .coefficient_ns = 3};
    g_auto(Run) run =
        synthetic_run(&script, 1, (Conditions){.rounds = 1, .slowdown = 1, .sizes = TABLE_SIZES});
    add_counts(&run, "dp", 28, 2);
    g_auto(Analysis) analysis = analyze(&run);
    FamilyResult *result = ITEMS(FamilyResult, analysis.results);
    ((Complexity *)overall_class(&analysis, result->solution))->line = 3;
    result->listing =
        (Listing){.file = "dp.c", .board = result->board, .max_n = 512, .lines = ARRAY_OF(ListedLine)};
    const int32_t degrees[] = {1, 2, 2, 2, 0};
    for (int32_t i = 0; i < 5; i++) {
        PUSH(ListedLine, result->listing.lines,
             {.number = i + 1,
              .text = "",
              .counted = true,
              .complexity = {.kind = CLASS_POWER, .degree = degrees[i]}});
    }
    g_auto(Findings) findings = findings_of(&analysis, subject_of(&analysis.run->problem));
    g_autoptr(json_t) values = json_object();
    put_findings(values, &findings);
    g_autoptr(GString) words = template_render("blame", values, escape_plain);
    assert_contains(words->str, "from line 2 to line 4, whose work is Θ(N²). Its busiest line is line 3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_at_or_just_past_a_cache_names_that_cache),
        cmocka_unit_test(a_jump_elsewhere_names_no_cache),
        cmocka_unit_test(the_lines_that_grow_as_fast_as_the_solution_are_blamed_together),
        cmocka_unit_test(a_listing_shows_the_lines_that_ran_and_keeps_them_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
