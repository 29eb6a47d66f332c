/* Causes: their words in both languages, their columns, and the notes of older runs. */
#include "bench/base/template.h"
#include "bench/pipes/facts.h"
#include "bench/problems.h"
#include "bench/report/general.h"
#include "bench/report/report.h"
#include "bench/store/csv.h"
#include "bench/store/old_notes.h"
#include "tests/unit/fake.h"

typedef struct {
    Status status;
    bool is_unreleased; /* No older run has this cause. */
    Cause cause;
    const char *note;     /* In English. */
    const char *old_note; /* As a release wrote it, if that was different. */
} Case;

/* Every code is here. What programs and tools say is one word, so any two words in a row are our English. */
static const Case EXAMPLES[] = {
    {STATUS_WRONG, .cause = {CAUSE_MISCOUNT, .expected = "13", .printed = "12", .rest = "0"},
     .note = "expected 13, printed '12' and then '0'"},
    {STATUS_WRONG, .cause = {CAUSE_NO_COUNT, .expected = "3", .errors = "oops"},
     .note = "expected 3, printed nothing; standard error: oops"},
    {STATUS_WRONG,
     .cause = {CAUSE_OVERFLOW, .expected = "4345413252", .printed = "50445956", .in_pilot = true},
     .note = "in the pilot, expected 4345413252, printed '50445956' (32-bit overflow)",
     .old_note = "expected 4345413252, printed '50445956' (32-bit overflow) (in the pilot)"},
    {STATUS_WRONG, .cause = {CAUSE_ROUNDING, .expected = "361", .printed = "3.6e+2"},
     .note = "expected 361, printed '3.6e+2' (double overflow: counts past 2^53 are rounded)"},
    {STATUS_WRONG, .cause = {.code = CAUSE_SPACE_BEFORE},
     .note = "the count is right, but a judge rejects the white space before it"},
    {STATUS_WRONG, .cause = {CAUSE_TEXT_AFTER, .rest = "\"끝\","},
     .note = "the count is right, but a judge rejects the text after it: '\"끝\",'"},
    {STATUS_WRONG, .cause = {CAUSE_FLOOD, .limit_bytes = MIB, .printed = "1 1 1"},
     .note = "stopped after printing more than 1 MiB, starting '1 1 1'"},
    {STATUS_CRASH, .cause = {CAUSE_CRASH, .signal = 11, .file = "a.c", .line = 7},
     .note = "a.c, line 7: killed by signal 11 (Segmentation fault)"},
    {STATUS_CRASH, .cause = {CAUSE_CRASH, .exit_code = 3, .errors = "oops"},
     .note = "exit code 3; standard error: oops"},
    {STATUS_CRASH, .cause = {CAUSE_CRASH, .exception = "IndexError", .file = "a.py", .line = 5},
     .note = "a.py, line 5: IndexError"},
    {STATUS_CRASH, .cause = {CAUSE_CRASH, .message = "ENOENT"}, .note = "cannot start it: ENOENT"},
    {STATUS_TIMEOUT, .cause = {.code = CAUSE_WAITING}, .note = "stopped while it waited or slept"},
    {STATUS_WRONG, .cause = {CAUSE_OUTPUT, .expected = "7", .word = 2, .output_line = 3},
     .note = "at word 2 of line 3: expected '7', printed nothing"},
    {STATUS_WRONG, .cause = {CAUSE_CHECKER, .message = "unsorted"},
     .note = "the checker rejects it: unsorted"},
    {STATUS_WRONG, .cause = {CAUSE_OUTVOTED, .names = "a, b", .expected = "1", .printed = "2"},
     .note = "beyond the reference's reach, it disagrees with a, b: expected '1', printed '2'",
     .old_note = "beyond the reference's reach, it disagrees with a and b: expected '1', printed '2'"},
    {STATUS_OK, .cause = {CAUSE_DISPUTED, .names = "a"},
     .note = "beyond the reference's reach, it disagrees with a: the checker rejects it"},
    {STATUS_TIMEOUT, .cause = {CAUSE_LIMIT, .limit_ns = SECOND_NS}, .note = "over the time limit of 1 s"},
    {STATUS_MEMORY, .cause = {CAUSE_LIMIT, .limit_bytes = 512 * MIB},
     .note = "over the memory limit of 512 MiB"},
    {STATUS_WRONG, .cause = {CAUSE_RETURNED, .expected = "3", .printed = "4"}, .note = "expected 3, got 4"},
    {STATUS_SKIPPED,
     .cause = {CAUSE_PREDICTED, .predicted_ns = 300 * DAY_NS, .count = 3368034945926091, .limit_ns = 1e8},
     .note =
         "predicted to take about 300 days for 3,368,034,945,926,091 nodes, over the time limit of 100 ms"},
    {STATUS_SKIPPED, .cause = {CAUSE_PREDICTED, .predicted_ns = 4500 * YEAR_NS, .limit_ns = SECOND_NS},
     .note = "predicted to take at least 4,500 years for 2^63 or more nodes, over the time limit of 1 s",
     .old_note = "predicted to take more than 4,500 years for over 2^64 nodes, over the time limit of 1 s"},
    {STATUS_SKIPPED, .cause = {CAUSE_PREDICTED, .predicted_bytes = 1536 * MIB, .limit_bytes = 1024 * MIB},
     .note = "predicted to need about 1.5 GiB, over the memory limit of 1 GiB"},
    {STATUS_SKIPPED, .cause = {CAUSE_EXCEEDED_BEFORE, .count = 512},
     .note = "predicted to exceed a limit, as at N=512"},
    {STATUS_NO_BOARD, .cause = {CAUSE_NO_INPUT, .count = 10000},
     .note = "none of 10,000 boards drawn had a path"},
    {STATUS_SKIPPED, .cause = {CAUSE_INSTRUCTION_LIMIT, .count = 5000},
     .note = "it was stopped after 5,000 instructions"},
    {STATUS_SKIPPED, .cause = {CAUSE_BYTECODE_LIMIT, .count = 5000},
     .note = "it was stopped after 5,000 bytecodes"},
    {STATUS_TIMEOUT, .cause = {CAUSE_STALLED, .limit_ns = 20 * SECOND_NS},
     .note = "it timed out after 20 s of sleeping, waiting or work that is not counted"},
    {STATUS_CRASH, .cause = {.code = CAUSE_ILLEGAL_INSTRUCTION},
     .note = "it ran an illegal instruction, or one that Valgrind lacks, such as those of AVX-512"},
    {STATUS_CRASH, .cause = {.code = CAUSE_NO_COUNTS},
     .note = "it left no counts; it may have replaced itself with exec"},
    {STATUS_CRASH, .cause = {.code = CAUSE_COUNTER_FAILED}, .note = "it ended before it could be counted"},
    {STATUS_SKIPPED, .cause = {.code = CAUSE_NO_VALGRIND},
     .note = "Valgrind is missing: install valgrind, and build pipebench again"},
    {STATUS_SKIPPED, .cause = {.code = CAUSE_NO_CPYTHON}, .note = "CPython is missing: install python3"},
    {STATUS_SKIPPED, .cause = {.code = CAUSE_NO_ASM},
     .note = "the ASM library is missing: install libasm-java, or name its jars in PIPEBENCH_ASM"},
    {STATUS_SKIPPED, .cause = {CAUSE_NO_JDK, .names = "javac", .message = "oops"},
     .note = "counting bytecodes needs a JDK from version 9 on, but javac failed: oops"},
    {STATUS_WRONG, .cause = {CAUSE_FILES, .limit_bytes = MIB},
     .note = "stopped after writing more than 1 MiB of files", .is_unreleased = true},
};

#define FOR_EACH_EXAMPLE(example) FOR_EACH_OF (const Case, example, EXAMPLES, G_N_ELEMENTS(EXAMPLES))

static Text data_of(const Cause *cause) {
    return cause_cell(CAUSE_COLUMN_DATA, cause);
}

static Check check_of(const Case *example) {
    return (Check){.solver = text_of("p"),
                   .judge = text_of("17070"),
                   .board = text_of("open"),
                   .n = 5,
                   .status = example->status,
                   .cpu_ns = NAN,
                   .waited_ns = NAN,
                   .system_ns = NAN,
                   .memory_bytes = UNKNOWN_COUNT,
                   .cause = example->cause};
}

static int speak_korean(void **state G_GNUC_UNUSED) {
    use_vocabulary_of(subject_of(pipe_facts()));
    return template_language("ko", NULL) ? 0 : -1;
}

TEST(every_code_has_a_note_in_english_whatever_the_readers_language) {
    uint64_t codes = 1;
    FOR_EACH_EXAMPLE(example) {
        assert_string_equal(cause_note(&example->cause), example->note);
        codes |= UINT64_C(1) << example->cause.code;
    }
    assert_int_equal(codes, (UINT64_C(1) << CAUSE_CODE_COUNT) - 1);
    assert_null(cause_note(&(Cause){0}));
}

static void assert_no_english(const char *text) {
    if (g_regex_match_simple("\\b[A-Za-z]+ [a-z]+\\b|\\b(days|years|nothing)\\b", text, 0, 0)) {
        fail_msg("there is English in \"%s\"", text);
    }
}

TEST(no_cause_has_english_in_korean) {
    FOR_EACH_EXAMPLE(example) {
        Cause cause = example->cause;
        cause.adversarial = true;
        assert_no_english(cause_phrase(&cause));
        if (cause_label(&example->cause)) {
            assert_no_english(SAY(cause_label(&example->cause)));
        }
    }
    assert_string_equal(cause_phrase(&EXAMPLES[7].cause),
                        "a.c 파일의 7번째 줄에서 런타임 에러: 11번 시그널(잘못된 메모리 접근)");
}

TEST(a_cause_comes_back_from_its_columns_and_leaves_the_next_row_alone) {
    g_autoptr(GArray) checks = ARRAY_OF(Check);
    FOR_EACH_EXAMPLE(example) {
        PUSH(Check, checks, check_of(example));
        PUSH(Check, checks, check_of(&(const Case){.status = STATUS_OK}));
    }
    g_autoptr(GString) csv = csv_of(&CHECK_SCHEMA, checks);
    g_autoptr(GArray) read = ARRAY_OF(Check);
    assert_true(csv_read(csv, &(CsvReading){.schema = &CHECK_SCHEMA, .name = "checks.csv"}, read, NULL));
    assert_int_equal(read->len, checks->len);
    for (guint i = 0; i < read->len; i++) {
        assert_true(text_equal(data_of(&AT(Check, read, i).cause), data_of(&AT(Check, checks, i).cause)));
    }
}

TEST(the_documented_columns_hold_what_they_held) {
    g_autoptr(GArray) checks = ARRAY_OF(Check);
    PUSH(Check, checks, check_of(&EXAMPLES[7]));
    PUSH(Check, checks, check_of(&EXAMPLES[16]));
    PUSH(Check, checks, check_of(&EXAMPLES[16]));
    LAST(Check, checks).cause.adversarial = true;
    g_autoptr(GString) csv = csv_of(&CHECK_SCHEMA, checks);
    assert_contains(csv->str,
                    ",note,cause,waited_ns,exception,line,signal,exit_code,cause_data,trials,system_ns\n");
    assert_contains(csv->str, "(Segmentation fault)\",crash,,,7,11,,\"{");
    assert_contains(csv->str, ",over the time limit of 1 s,,,,,,,\"{");
    assert_contains(csv->str, ",adversarial,,,,,,\"{");
}

TEST(damaged_data_of_a_cause_are_refused) {
    const char *const cells[] = {"{", "[]", "{\"code\":\"bad luck\"}",
                                 "{\"code\":\"limit\",\"count\":\"3\"}"};
    FOR_EACH_OF (const char *const, cell, cells, G_N_ELEMENTS(cells)) {
        g_autoptr(GError) error = NULL;
        assert_false(cause_read_cell(CAUSE_COLUMN_DATA, *cell, &(Cause){0}, &error));
        assert_non_null(error);
    }
}

static Cause recognised(Status status, const char *note, const char *kind) {
    g_auto(Run) run = run_new(pipe_facts());
    Check check = check_of(&(const Case){.status = status});
    assert_true(cause_read_cell(CAUSE_COLUMN_NOTE, note, &check.cause, NULL) &&
                cause_read_cell(CAUSE_COLUMN_KIND, kind ? kind : "", &check.cause, NULL));
    PUSH(Check, run.checks, check);
    recognise_old_notes(&run);
    return AT(Check, run.checks, 0).cause;
}

TEST(the_note_of_an_older_run_gives_the_same_cause) {
    FOR_EACH_EXAMPLE(example) {
        if (example->is_unreleased) {
            continue;
        }
        const Cause cause = recognised(example->status, example->old_note ? example->old_note : example->note,
                                       cause_cell(CAUSE_COLUMN_KIND, &example->cause));
        assert_string_equal(data_of(&cause), data_of(&example->cause));
    }
    assert_string_equal(note_of(recognised(STATUS_TIMEOUT, "stopped after 1.5 s", NULL)),
                        "over the time limit of 1 s");
}

TEST(a_note_that_is_not_recognised_is_kept) {
    const Cause cause = recognised(STATUS_WRONG, "checked by hand", NULL);
    assert_string_equal(cause_note(&cause), "checked by hand");
    assert_contains(cause_phrase(&cause), "원문: checked by hand");
}

static bool fail_as_example(const void *solution, const Job *job G_GNUC_UNUSED, Outcome *outcome,
                            GError **error G_GNUC_UNUSED) {
    const Case *example = solution;
    *outcome = outcome_without_values(example->status, example->cause);
    return true;
}

/* Commands, which are indented or in backquotes, are the only place for three English words in a row. */
static void assert_no_english_sentence(const char *markdown) {
    g_autoptr(GRegex) code = g_regex_new("^    .*$|`[^`]*`", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *prose = g_regex_replace_literal(code, markdown, -1, 0, "", 0, NULL);
    g_autoptr(GRegex) sentence = g_regex_new(".*\\b[a-z]+ [a-z]+ [a-z]+\\b.*", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (g_regex_match(sentence, prose, 0, &match)) {
        fail_msg("there is English in \"%s\"", g_match_info_fetch(match, 0));
    }
}

/* One program fails in that way while it is timed, and a solver while it is counted. */
static GString *report_of_failure(const Case *example) {
    const Actor actors[] = {{"t", SOLUTION_TABLE, 1, 0, 0}, {"p", SOLUTION_PROGRAM, 1, 0, 0}};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, actors, 2, "open", (const int32_t[]){3, 0}, 1);
    run.build = (Build){.compiler = "GCC", .commit = "", .version = "", .flags = "", .build_type = ""};
    run.start.time = "2027-01-02T05:00:00Z";
    run.start.command_line = ARRAY_OF(Text);
    harness.runners[1].timed = (Executor){.run = fail_as_example, .solution = example};
    assert_true(stage_pilot(&harness, NULL) && stage_rounds(&harness, NULL));
    PUSH(CountRow, run.counts,
         {.solver = text_of("t"),
          .board = text_of("open"),
          .n = 3,
          .status = example->status,
          .cause = example->cause});
    g_auto(Analysis) analysis = analyze(&run);
    g_auto(Findings) findings = findings_of(&analysis, subject_of(pipe_facts()));
    GString *report = report_markdown(&findings);
    g_string_replace(report, "\\", "", 0);
    return report;
}

TEST(a_korean_report_has_no_english_sentence_whatever_failed) {
    FOR_EACH_EXAMPLE(example) {
        if (example->status == STATUS_OK) {
            continue;
        }
        g_autoptr(GString) report = report_of_failure(example);
        assert_no_english_sentence(report->str);
        if (status_is_fault(example->status)) {
            assert_contains(report->str, cause_phrase(&example->cause));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_code_has_a_note_in_english_whatever_the_readers_language),
        cmocka_unit_test(no_cause_has_english_in_korean),
        cmocka_unit_test(a_cause_comes_back_from_its_columns_and_leaves_the_next_row_alone),
        cmocka_unit_test(the_documented_columns_hold_what_they_held),
        cmocka_unit_test(damaged_data_of_a_cause_are_refused),
        cmocka_unit_test(the_note_of_an_older_run_gives_the_same_cause),
        cmocka_unit_test(a_note_that_is_not_recognised_is_kept),
        cmocka_unit_test(a_korean_report_has_no_english_sentence_whatever_failed),
    };
    return cmocka_run_group_tests(tests, speak_korean, NULL);
}
