#include "bench/report/judgement.h"

#include "bench/base/files.h"
#include "bench/report/circumstances.h"
#include "bench/report/table.h"
#include "bench/report/values.h"
#include "bench/store/csv.h"

#include <string.h>

Judgements judgements_new(const ProblemFacts *problem, const Subject *subject, bool own_time_limit) {
    const Judgements all = {
        .subject = subject, .values = json_object(), .unwritten_rows = g_string_new(NULL)};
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

/* The note is worded from the findings at that judge alone. */
static void add_row(Judgements *all, const Analysis *analysis, const Judged *judged, const Judge *judge) {
    template_begin_english();
    g_auto(Findings) findings = findings_new(analysis, all->subject);
    find_about_submission(&findings, judged);
    find_submission_verdicts(&findings, judged, judge);
    g_autoptr(json_t) values = json_object();
    put_findings(values, &findings);
    g_autoptr(GString) note = template_render("verdict_note", values, escape_plain);
    template_end_english();
    VerdictRow row = row_of(judged, judge, overall_class(analysis, submission_of(judged->run)));
    row.note = text_of(g_strstrip(note->str));
    csv_append_record(all->unwritten_rows, &VERDICT_SCHEMA, &row);
}

GString *judgements_add(Judgements *all, const Judged *judged) {
    g_auto(Analysis) analysis = analyze(judged->run);
    g_auto(Findings) findings = findings_new(&analysis, all->subject);
    find_about_submission(&findings, judged);
    FOR_EACH_JUDGE (judge, &judged->run->problem) {
        find_submission_verdicts(&findings, judged, judge);
        add_row(all, &analysis, judged, judge);
    }
    if (has_error(judged, ERROR_INPUT)) {
        all->unjudged_count++;
    }
    json_t *item = put_item(all->values, "submissions");
    put_findings(item, &findings);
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
