#include "bench/report/judgement.h"

#include "bench/base/files.h"
#include "bench/model/unchecked.h"
#include "bench/model/verdicts.h"
#include "bench/report/circumstances.h"
#include "bench/report/table.h"
#include "bench/report/values.h"
#include "bench/store/csv.h"

#include <string.h>

enum { SHOWN_LINES = 40, SHOWN_LINE_CHARACTERS = 200, SHOWN_ERROR_CHARACTERS = 80 };

Judgements judgements_new(const ProblemFacts *problem, bool own_time_limit) {
    const Judgements all = {.values = json_object(), .unwritten_rows = g_string_new(NULL)};
    csv_append_header(all.unwritten_rows, &VERDICT_SCHEMA);
    put_judges(all.values, problem);
    put_text(all.values, "title", problem->title);
    put_flag(all.values, "own_time_limit", own_time_limit);
    put_list(all.values, "submissions");
    return all;
}

void judgements_clear(Judgements *all) {
    json_decref(all->values);
    g_string_free(all->unwritten_rows, TRUE);
}

static const Solution *submission_of(const Run *run) {
    return ITEMS(const Solution, run->solutions);
}

static Verdict verdict_in(const Run *run, const Judge *judge) {
    return verdict_of(run, submission_of(run)->name, judge);
}

/* Puts the start of a text, which may be null, as an indented block that is code in Markdown. */
static void put_block(json_t *item, const char *name, const char *text) {
    if (!text || !*text) {
        put_text(item, name, NULL);
        return;
    }
    g_autoptr(GString) block = g_string_new(NULL);
    const char *line = text;
    for (int32_t count = 0; *line && count < SHOWN_LINES; count++) {
        const size_t length = strcspn(line, "\n");
        g_autofree char *shown = g_utf8_make_valid(line, (gssize)MIN(length, SHOWN_LINE_CHARACTERS));
        g_string_append(block, count > 0 ? "\n    " : "    ");
        escape_plain(block, shown);
        g_string_append(block, length > SHOWN_LINE_CHARACTERS ? " ..." : "");
        line += line[length] == '\n' ? length + 1 : length;
    }
    g_string_append(block, *line ? "\n    ..." : "");
    put_text(item, name, block->str);
}

/* The first error that a compiler's output names, or else its first line. */
static Text first_error(const char *output) {
    g_autoptr(GRegex) pattern = g_regex_new("\\berror(?:\\[\\w+\\])?: \\K.*|^\\w+Error: .*",
                                            G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *line = g_regex_match(pattern, output, 0, &match)
                                ? g_match_info_fetch(match, 0)
                                : g_strndup(output, strcspn(output, "\n"));
    return text_excerpt(line, strlen(line), SHOWN_ERROR_CHARACTERS);
}

/* A submission that did not build has no dialect, unless the user chose one. It is null for an executable. */
static const Language *language_of(const Solution *submission) {
    return submission->dialect ? language_named(submission->dialect) : language_of_file(submission->file);
}

static bool has_error(const Judged *judged, ErrorCode code) {
    return judged->build_error && g_error_matches(judged->build_error, PIPEBENCH_ERROR, (gint)code);
}

/* The message without the file's name, with which it begins. */
static Text build_message(const Judged *judged) {
    const char *message = judged->build_error->message;
    const Text prefix = text_format("%s: ", submission_of(judged->run)->file);
    return text_of(g_str_has_prefix(message, prefix) ? message + strlen(prefix) : message);
}

static void put_build(json_t *item, const Judged *judged) {
    const Solution *submission = submission_of(judged->run);
    const Language *language = language_of(submission);
    const char *compiler_output = NULL;
    if (has_error(judged, ERROR_COMPILATION)) {
        compiler_output = strchr(build_message(judged), '\n') + 1;
    }
    const bool old_toolchain =
        compiler_output && language && toolchain_is_old(language, submission->toolchain);
    put_text(item, "dialect", language ? language->name : NULL);
    put_text(item, "package", language ? language->package : NULL);
    put_flag(item, "built", !judged->build_error);
    put_flag(item, "no_toolchain", has_error(judged, ERROR_NO_TOOLCHAIN));
    put_text(item, "unreadable", has_error(judged, ERROR_INPUT) ? build_message(judged) : NULL);
    put_flag(item, "compile_error", compiler_output != NULL);
    put_text(item, "first_error", compiler_output ? first_error(compiler_output) : NULL);
    put_block(item, "compiler_output", compiler_output);
    put_text(item, "needed_version", old_toolchain ? language->oldest_good_version : NULL);
    put_text(item, "download", old_toolchain ? language->download : NULL);
}

/* "IndexError" from "IndexError: list index out of range". */
static Text exception_type(const char *exception) {
    const char *message = strstr(exception, ": ");
    return text_excerpt(exception, message ? (size_t)(message - exception) : strlen(exception),
                        SHOWN_ERROR_CHARACTERS);
}

static void put_verdict(json_t *item, const Run *run, const Judge *judge) {
    const Verdict verdict = verdict_in(run, judge);
    const Check none = {0};
    const Check *check = verdict.deciding ? verdict.deciding : &none;
    const bool passed = verdict.kind == VERDICT_PASSES;
    const bool wrong = verdict.kind == VERDICT_WRONG;
    put_text(item, "judge", judge->name);
    put_text(item, "run_as", submission_of(run)->dialect);
    put_value(item, "ruling", &CODE(VERDICT_CODES[verdict.kind]));
    put_flag(item, "passed", passed);
    put_flag(item, "close", verdict.close);
    put_flag(item, "met_both_limits", verdict.met_both_limits);
    put_value(item, "board", &BOARD(check->board));
    put_flag(item, "shrunk", g_strcmp0(check->board, SHRUNK_INPUT) == 0);
    put_value(item, "n", &SIZE(MAX(check->n, 0)));
    /* A sample has no known size, and a name such as "sample 1". */
    put_text(item, "sample", check->n == UNKNOWN_N ? strchr(check->board, ' ') + 1 : NULL);
    put_text(item, "why", passed ? NULL : cause_phrase(&check->cause));
    put_value(item, "cause", &CODE(cause_label(&check->cause)));
    put_flag(item, "on_hard_input", check->cause.adversarial);
    put_text(item, "exception", check->cause.exception ? exception_type(check->cause.exception) : NULL);
    put_value(item, "time", &ROUNDED(FORM_TIME, wrong ? NAN : verdict.time_ns, verdict.close ? 3 : 2));
    put_value(item, "memory", &ROUNDED(FORM_BYTES, wrong ? NAN : verdict.memory_bytes, 2));
}

/* That PyPy gives the same wrong answer as CPython is no news. */
static bool faster_run_adds_something(const Judged *judged, const Judge *judge) {
    const VerdictKind kind = verdict_in(judged->run, judge).kind;
    if (!judged->faster_run || kind == VERDICT_PASSES) {
        return false;
    }
    return kind != VERDICT_WRONG || verdict_in(judged->faster_run, judge).kind != VERDICT_WRONG;
}

/* Each verdict has a list `faster`, which may hold its verdict as PyPy. */
static void put_verdicts(json_t *item, const Judged *judged) {
    put_list(item, "main_verdict");
    put_list(item, "first_failure");
    bool any_too_slow = false;
    FOR_EACH_JUDGE (judge, &judged->run->problem) {
        json_t *verdict = put_item(item, "verdicts");
        put_verdict(verdict, judged->run, judge);
        const VerdictKind kind = verdict_in(judged->run, judge).kind;
        any_too_slow = any_too_slow || kind == VERDICT_TOO_SLOW;
        put_list(verdict, "faster");
        if (faster_run_adds_something(judged, judge)) {
            put_verdict(put_item(verdict, "faster"), judged->faster_run, judge);
        }
        /* The table's one line shows the main judge's margin, and the first cause. */
        if (is_main_judge(&judged->run->problem, judge)) {
            json_array_append(json_object_get(item, "main_verdict"), verdict);
        }
        json_t *failures = json_object_get(item, "first_failure");
        if (kind != VERDICT_PASSES && json_array_size(failures) == 0) {
            json_array_append(failures, verdict);
        }
    }
    const Language *untried = any_too_slow ? judged->untried : NULL;
    put_text(item, "untried", untried ? untried->name : NULL);
    put_text(item, "untried_package", untried ? untried->package : NULL);
}

/* If counting stopped or could not begin, the list `counting_failure` has one item that says why. */
static void put_counting_failure(json_t *item, const Run *run, bool wanted) {
    put_list(item, "counting_failure");
    FOR_EACH (const Profile, profile, run->profiles) {
        if (wanted && profile->stop != STATUS_OK) {
            json_t *failure = put_item(item, "counting_failure");
            put_text(failure, "note", cause_phrase(&profile->stop_cause));
            put_value(failure, "stop_n", &SIZE(profile->stop_n));
            put_value(failure, "status", &CODE(STATUS_CODES[profile->stop]));
            return;
        }
    }
}

static void put_class(json_t *item, const Judged *judged, const Complexity *complexity) {
    const Run *run = judged->run;
    const bool unclassed = complexity->kind == CLASS_UNKNOWN;
    const bool by_counts = complexity->basis == BASIS_INSTRUCTIONS;
    const Fault fault = first_fault(run, submission_of(run)->name);
    const bool fails = fault.legal;
    const Language *language = language_of(submission_of(run));
    const bool countable = language && language->counter != COUNTER_NONE;
    put_value(item, "complexity", judged->build_error ? &NAME(NULL) : &CLASS(complexity));
    put_value(item, "class_board", &BOARD(unclassed ? NULL : complexity->board));
    put_value(item, "line", &SIZE(complexity->line));
    put_value(item, "changes_after_n", &SIZE(complexity->changes_after_n));
    put_flag(item, "by_time", !unclassed && !by_counts);
    put_flag(item, "fails_first", unclassed && fails);
    const bool wants_counts = unclassed ? !fails : !by_counts;
    put_flag(item, "undecided", unclassed && wants_counts && countable);
    put_flag(item, "uncountable", wants_counts && !countable);
    put_counting_failure(item, run, wants_counts);
}

/* Says what could not be checked against the reference of a user's problem. */
static void put_unchecked(json_t *item, const Run *run) {
    int64_t smallest = 0;
    FOR_EACH_OF (const InputFamily, family, run->problem.families, run->problem.family_count) {
        const int64_t n = first_unchecked_n(run, family->name);
        if (n > 0 && (smallest == 0 || n < smallest)) {
            smallest = n;
        }
    }
    put_value(item, "unverified_n", &SIZE(smallest));
    const Check *dispute = first_dispute(run, submission_of(run)->name);
    put_value(item, "disputed_n", &SIZE(dispute ? dispute->n : 0));
    put_text(item, "disputed_input", dispute ? dispute->board : NULL);
}

static void put_submission(json_t *item, const Judged *judged, const Complexity *complexity) {
    const Run *run = judged->run;
    const Solution *submission = submission_of(run);
    put_text(item, "name", submission->name);
    put_text(item, "file", path_as_text(submission->file));
    put_build(item, judged);
    put_verdicts(item, judged);
    put_class(item, judged, complexity);
    put_value(item, "waited",
              &ROUNDED(FORM_TIME, notable_wait_ns(run, submission->name, main_judge(&run->problem)), 2));
    put_text(item, "misnamed", submission->main_class != text_of("Main") ? submission->main_class : NULL);
    put_unchecked(item, run);
    put_block(item, "failing_input", judged->failing_input);
    put_block(item, "expected_output", judged->expected_output);
    put_block(item, "printed_output", judged->printed_output);
    const bool saved = judged->folder && judged->failing_input;
    put_text(item, "saved",
             saved ? path_as_text(path_join(judged->folder, failing_board_file(submission->name))) : NULL);
}

static const char *unbuilt_verdict(const Judged *judged) {
    if (has_error(judged, ERROR_COMPILATION)) {
        return "compile error";
    }
    return has_error(judged, ERROR_NO_TOOLCHAIN) ? "no toolchain" : "not judged";
}

/* A clear failure as CPython becomes a pass in another run, if PyPy missed only narrowly. */
static bool could_change(const Judged *judged, const Judge *judge, const Verdict *verdict) {
    const bool faster_is_close =
        faster_run_adds_something(judged, judge) && verdict_in(judged->faster_run, judge).close;
    return verdict->close || verdict->met_both_limits || faster_is_close;
}

/* A row has one language. That is PyPy if only PyPy passes, and the note then tells of both. */
static VerdictRow row_of(const Judged *judged, const Judge *judge, const Complexity *complexity) {
    const bool only_faster_passes = judged->faster_run &&
                                    verdict_in(judged->run, judge).kind != VERDICT_PASSES &&
                                    verdict_in(judged->faster_run, judge).kind == VERDICT_PASSES;
    const Run *run = only_faster_passes ? judged->faster_run : judged->run;
    const Solution *submission = submission_of(run);
    const Language *language = language_of(submission);
    const Text file = path_as_text(submission->file);
    const bool looks_like_formula = strchr("=+-@", *file) != NULL;
    VerdictRow row = {.name = submission->name,
                      .file = looks_like_formula ? path_join(".", file) : file,
                      .language = language ? language->name : NULL,
                      .judge = judge->name,
                      .n = UNKNOWN_COUNT,
                      .cpu_ns = NAN,
                      .memory_bytes = UNKNOWN_COUNT,
                      .line = UNKNOWN_COUNT};
    if (judged->build_error) {
        row.verdict = unbuilt_verdict(judged);
        return row;
    }
    const Verdict verdict = verdict_in(run, judge);
    row.verdict = VERDICT_NAMES[verdict.kind];
    if (verdict.deciding) {
        row.board = verdict.deciding->board;
        row.n = verdict.deciding->n;
    }
    row.cpu_ns = verdict.time_ns;
    row.memory_bytes = count_or_unknown(verdict.memory_bytes);
    row.close = could_change(judged, judge, &verdict) ? "yes" : "no";
    row.class = class_name(complexity);
    row.class_board = complexity->kind == CLASS_UNKNOWN ? NULL : complexity->board;
    if (complexity->line > 0) {
        row.line = complexity->line;
    }
    return row;
}

static void add_rows(GString *csv, const Judged *judged, const Complexity *complexity) {
    template_begin_english();
    g_autoptr(json_t) values = json_object();
    put_submission(values, judged, complexity);
    const ProblemFacts *problem = &judged->run->problem;
    for (size_t i = 0; i < problem->judge_count; i++) {
        json_object_update(values, json_array_get(json_object_get(values, "verdicts"), i));
        g_autoptr(GString) note = template_render("verdict_note", values, escape_plain);
        VerdictRow row = row_of(judged, &problem->judges[i], complexity);
        row.note = text_of(g_strstrip(note->str));
        csv_append_record(csv, &VERDICT_SCHEMA, &row);
    }
    template_end_english();
}

GString *judgements_add(Judgements *all, const Judged *judged) {
    g_auto(Analysis) analysis = analyze(judged->run);
    const Complexity *complexity = overall_class(&analysis, submission_of(judged->run));
    add_rows(all->unwritten_rows, judged, complexity);
    if (has_error(judged, ERROR_INPUT)) {
        all->unjudged_count++;
    }
    json_t *item = put_item(all->values, "submissions");
    put_submission(item, judged, complexity);
    g_autoptr(GString) text = template_render("submission", item, escape_plain);
    return g_string_append(g_string_new(g_strchomp(text->str)), "\n\n");
}

GString *judgements_table(const Judgements *all) {
    g_auto(Table) table = table_from("table_submissions", all->values);
    g_autoptr(GString) limits = template_render("own_limits", all->values, escape_plain);
    GString *text = g_string_new(table_for_terminal(&table));
    if (*g_strstrip(limits->str)) {
        g_string_append_printf(text, "\n%s\n", limits->str);
    }
    return text;
}

bool judgements_append_rows(Judgements *all, const RunFolder *folder, GError **error) {
    const bool appended =
        file_append(path_join(folder->path, "verdicts.csv"), all->unwritten_rows->str, error);
    g_string_truncate(all->unwritten_rows, 0);
    return appended;
}

bool judgements_write_report(const Judgements *all, const RunFolder *folder, GError **error) {
    if (json_array_size(json_object_get(all->values, "submissions")) == 0) {
        return true;
    }
    g_auto(Table) table = table_from("table_submissions", all->values);
    g_autoptr(json_t) values = json_copy(all->values);
    put_text(values, "caption", table.caption);
    put_text(values, "markdown", table_for_markdown(&table));
    return run_folder_put(folder, "report.md", template_markdown("judgement", values), error);
}
