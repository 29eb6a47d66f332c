#include "bench/report/judgement.h"

#include "bench/base/files.h"
#include "bench/base/public_paths.h"
#include "bench/report/circumstances.h"
#include "bench/report/findings/memory.h"
#include "bench/report/table.h"
#include "bench/report/values.h"
#include "bench/store/csv.h"

#include <string.h>

typedef struct {
    GString *rows; /* Its part of verdicts.csv. */
    bool is_unjudged;
} JudgementEntry;

static void entry_clear(void *entry) {
    g_string_free(((JudgementEntry *)entry)->rows, TRUE);
}

/* Until its result is set, a submission is one that judging did not reach, or one that has no source. */
static void add_entry(Judgements *all, const ProblemFacts *problem, const Submission *submission) {
    PUSH(JudgementEntry, all->entries, {.rows = g_string_new(NULL)});
    put_item(all->values, "submissions");
    g_auto(Run) run = run_new(problem);
    PUSH(Solution, run.solutions,
         {.name = submission->name, .kind = SOLUTION_PROGRAM, .file = submission->file});
    g_autoptr(GError) unreached = g_error_new_literal(PIPEBENCH_ERROR, ERROR_INTERRUPTED, "not reached");
    const Judged judged = {.submission = submission, .run = &run, .build_error = unreached};
    judgements_set(all, all->entries->len - 1, &judged);
}

Judgements judgements_new(const JudgementsSetting *setting) {
    Judgements all = {
        .subject = setting->subject, .values = json_object(), .entries = ARRAY_OF(JudgementEntry)};
    g_array_set_clear_func(all.entries, entry_clear);
    put_judges(all.values, setting->problem);
    put_sizes(all.values, setting->problem);
    put_text(all.values, "title", setting->problem->title);
    put_flag(all.values, "own_time_limit", setting->own_time_limit);
    put_flag(all.values, "own_memory_limit", setting->own_memory_limit);
    put_flag(all.values, "with_classes", setting->counts);
    put_flag(all.values, "several", setting->submissions->len > 1);
    g_autoptr(GArray) names = ARRAY_OF(Text);
    FOR_EACH (const Text, path, setting->passed_over) {
        PUSH(Text, names, path_as_text(*path));
    }
    put_text(all.values, "passed_over", names->len > 0 ? text_join(names, ", ") : NULL);
    FOR_EACH (const Submission, submission, setting->submissions) {
        add_entry(&all, setting->problem, submission);
    }
    return all;
}

void judgements_clear(Judgements *all) {
    json_decref(all->values);
    g_array_unref(all->entries);
}

static const char *unbuilt_verdict(const Judged *judged) {
    if (has_error(judged, ERROR_COMPILATION)) {
        return "compile error";
    }
    return has_error(judged, ERROR_NO_TOOLCHAIN) ? "no toolchain" : "not judged";
}

/* A clear failure as CPython becomes a pass in another run, if PyPy missed only narrowly. */
static bool could_change(const Judged *judged, const Judge *judge, const Verdict *verdict) {
    const bool faster_is_close = judged->faster_run && faster_run_adds_something(judged, judge) &&
                                 verdict_in(judged->faster_run, judge).close;
    return verdict->close || verdict->met_both_limits || faster_is_close;
}

/* A row has one language. That is PyPy if only PyPy passes, and the note then tells of both. */
static VerdictRow row_of(const Judged *judged, const Judge *judge, const Complexity *complexity) {
    const Run *run = judged->run;
    if (judged->faster_run && verdict_in(run, judge).kind != VERDICT_PASSES &&
        verdict_in(judged->faster_run, judge).kind == VERDICT_PASSES) {
        run = judged->faster_run;
    }
    const Solution *submission = submission_of(run);
    const Language *language = language_of(submission);
    const Text file = with_paths_hidden(path_as_text(submission->file));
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
    if (!judged->is_counted) {
        return row;
    }
    row.class = class_name(complexity);
    row.class_board = complexity->kind == CLASS_UNKNOWN ? NULL : complexity->board;
    if (complexity->line > 0) {
        row.line = complexity->line;
    }
    return row;
}

/* The note is worded from the findings at that judge alone. */
static void add_row(const Subject *subject, const Analysis *analysis, const Judged *judged,
                    const Judge *judge, GString *rows) {
    template_begin_english();
    g_auto(Findings) findings = findings_new(analysis, subject);
    find_about_submission(&findings, judged);
    find_submission_verdicts(&findings, judged, judge);
    g_autoptr(json_t) values = json_object();
    put_findings(values, &findings);
    g_autoptr(GString) note = template_render("verdict_note", values, escape_plain);
    template_end_english();
    VerdictRow row = row_of(judged, judge, overall_class(analysis, submission_of(judged->run)));
    const int32_t excess_line = line_of_excess_memory(analysis, submission_of(judged->run), judge);
    row.line = excess_line != NO_LINE ? excess_line : row.line;
    row.note = text_of(g_strstrip(note->str));
    csv_append_record(rows, &VERDICT_SCHEMA, &row);
}

static json_t *item_at(const Judgements *all, guint index) {
    return json_array_get(json_object_get(all->values, "submissions"), index);
}

void judgements_set(Judgements *all, guint index, const Judged *judged) {
    JudgementEntry *entry = &AT(JudgementEntry, all->entries, index);
    entry->is_unjudged = judged->build_error && !has_error(judged, ERROR_COMPILATION);
    g_string_truncate(entry->rows, 0);
    g_auto(Analysis) analysis = analyze(judged->run);
    g_auto(Findings) findings = findings_new(&analysis, all->subject);
    find_about_submission(&findings, judged);
    FOR_EACH_JUDGE (judge, &judged->run->problem) {
        find_submission_verdicts(&findings, judged, judge);
        add_row(all->subject, &analysis, judged, judge, entry->rows);
    }
    json_t *item = item_at(all, index);
    json_object_clear(item);
    put_findings(item, &findings);
    put_flag(item, "counted", judged->is_counted);
    put_flag(item, "unjudged", entry->is_unjudged);
}

GString *judgements_words(const Judgements *all, guint index, Wording wording) {
    static const char *const BLOCKS[] = {[WORDING_BRIEF] = "submission_brief",
                                         [WORDING_FULL] = "submission",
                                         [WORDING_CLASS] = "submission_class"};
    g_autoptr(json_t) values = json_copy(all->values);
    json_object_update(values, item_at(all, index));
    g_autoptr(GString) text = template_render(BLOCKS[wording], values, escape_plain);
    return g_string_append(g_string_new(g_strchomp(text->str)), wording == WORDING_BRIEF ? "\n" : "\n\n");
}

GString *judgements_table(const Judgements *all) {
    g_auto(Table) table = table_from("table_submissions", all->values);
    g_autoptr(GString) notes = template_render("table_notes", all->values, escape_plain);
    GString *text = g_string_new(table_for_terminal(&table));
    if (*g_strstrip(notes->str)) {
        g_string_append_printf(text, "\n%s\n", notes->str);
    }
    return text;
}

int32_t judgements_unjudged_count(const Judgements *all) {
    int32_t count = 0;
    FOR_EACH (const JudgementEntry, entry, all->entries) {
        count += entry->is_unjudged ? 1 : 0;
    }
    return count;
}

bool judgements_write_rows(const Judgements *all, const RunFolder *folder, GError **error) {
    GString *text = g_string_new(NULL);
    csv_append_header(text, &VERDICT_SCHEMA);
    FOR_EACH (const JudgementEntry, entry, all->entries) {
        g_string_append(text, entry->rows->str);
    }
    return run_folder_put(folder, "verdicts.csv", text, error);
}

bool judgements_write_report(const Judgements *all, const RunFolder *folder, GError **error) {
    g_auto(Table) table = table_from("table_submissions", all->values);
    g_autoptr(json_t) values = json_copy(all->values);
    const int32_t unjudged_count = judgements_unjudged_count(all);
    put_text(values, "unjudged_count", unjudged_count > 0 ? text_format("%d", unjudged_count) : NULL);
    put_number(values, "submission_count", all->entries->len);
    put_text(values, "caption", table.caption);
    put_text(values, "markdown", table_for_markdown(&table));
    return run_folder_put(folder, "report.md", template_markdown("judgement", values), error);
}
