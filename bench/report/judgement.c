#include "bench/report/judgement.h"

#include "bench/base/files.h"
#include "bench/pipes/facts.h"
#include "bench/pipes/generate.h"
#include "bench/report/findings/verdicts.h"
#include "bench/report/table.h"
#include "bench/report/values.h"

#include <string.h>

Judgements judgements_new(void) {
    const Judgements all = {json_object(), ARRAY_OF(VerdictRow)};
    put_judges(all.values, pipe_facts());
    return all;
}

void judgements_clear(Judgements *all) {
    json_decref(all->values);
    g_array_unref(all->rows);
}

static void put_indented(json_t *item, const char *name, const char *text) {
    g_autoptr(GString) lines = g_string_new(NULL);
    g_auto(GStrv) each = g_strsplit(text, "\n", -1);
    for (char **line = each; *line && (**line || line[1]); line++) {
        g_string_append(lines, lines->len > 0 ? "\n    " : "    ");
        escape_plain(lines, *line);
    }
    put_text(item, name, lines->str);
}

/* The line of a compiler's output that names the first error. */
static Text first_error(const char *message) {
    const char *output = strchr(message, '\n');
    const char *line = output ? strcasestr(output, "error") : NULL;
    line = line ? line : output ? output : message;
    return text_excerpt(line, strcspn(line + 1, "\n") + 1, 80);
}

static VerdictRow row_of(const Judged *judged, size_t j, const Complexity *complexity, const json_t *item) {
    const Solution *solver = ITEMS(const Solution, judged->runs[j]->solutions);
    const Verdict verdict = verdict_of(judged->runs[j], judged->name, &pipe_facts()->judges[j]);
    /* A spreadsheet would take such a file's name for a formula. */
    const Text file = strchr("=+-@", *judged->file) ? path_join(".", judged->file) : judged->file;
    VerdictRow row = {judged->name,
                      file,
                      solver->dialect,
                      pipe_facts()->judges[j].name,
                      .n = UNKNOWN_COUNT,
                      .cpu_ns = NAN,
                      .memory_bytes = UNKNOWN_COUNT};
    g_autoptr(GString) note = template_render("verdict_note", item, escape_plain);
    row.note = text_of(g_strstrip(note->str));
    if (judged->refusal) {
        row.verdict = judged->refusal->code == ERROR_NO_TOOLCHAIN ? "no toolchain" : "compile error";
        return row;
    }
    row.verdict = VERDICT_NAMES[verdict.kind];
    row.board = verdict.deciding ? verdict.deciding->board : NULL;
    row.n = verdict.deciding ? verdict.deciding->n : UNKNOWN_COUNT;
    row.cpu_ns = verdict.time_ns;
    row.memory_bytes = count_or_unknown(verdict.memory_bytes);
    row.class = class_name(complexity);
    return row;
}

static void put_submission(json_t *item, const Judged *judged, const Complexity *complexity) {
    const Solution *solver = ITEMS(const Solution, judged->runs[JUDGE_17070]->solutions);
    put_text(item, "name", judged->name);
    put_text(item, "file", judged->file);
    put_text(item, "dialect", solver->dialect);
    put_value(item, "complexity", judged->refusal ? &NAME(NULL) : &CLASS(complexity));
    put_flag(item, "unclassed", !judged->refusal && complexity->kind == CLASS_UNKNOWN);
    put_flag(item, "by_time", complexity->basis == BASIS_TIME || complexity->basis == BASIS_DEDUCTION);
    put_flag(item, "no_toolchain", judged->refusal && judged->refusal->code == ERROR_NO_TOOLCHAIN);
    put_text(item, "refusal", judged->refusal ? first_error(judged->refusal->message) : NULL);
    put_text(item, "package", solver->dialect ? language_named(solver->dialect)->package : NULL);
    put_text(item, "untried", judged->untried ? judged->untried->name : NULL);
    put_text(item, "untried_package", judged->untried ? judged->untried->package : NULL);
    if (judged->refusal && judged->refusal->code == ERROR_COMPILATION) {
        put_indented(item, "compiler_output", strchr(judged->refusal->message, '\n') + 1);
    }
    if (judged->failing) {
        g_autoptr(GString) text = board_text(judged->failing);
        put_indented(item, "failing", text->str);
    }
    for (size_t j = 0; j < pipe_facts()->judge_count; j++) {
        g_auto(Findings) found = findings_new(NULL);
        find_verdict(&found, judged->runs[j], ITEMS(const Solution, judged->runs[j]->solutions),
                     &pipe_facts()->judges[j]);
        put_findings(item, &found);
        json_t *verdict = json_array_get(json_object_get(item, "verdict"), j);
        put_flag(verdict, "other_dialect",
                 AT(Solution, judged->runs[j]->solutions, 0).dialect != solver->dialect);
        /* The table's one line shows the main judge's margin, and the first cause. */
        if (j == JUDGE_17070) {
            json_object_set(item, "main_verdict", verdict);
        }
        if (!json_object_get(item, "first_failure") && !json_is_true(json_object_get(verdict, "passed"))) {
            json_object_set(item, "first_failure", verdict);
        }
    }
}

GString *judgements_add(Judgements *all, const Judged *judged) {
    g_auto(Analysis) analysis = analyze(judged->classed);
    const Complexity *complexity = overall_class(&analysis, ITEMS(const Solution, analysis.run->solutions));
    const char *language = template_pause_language();
    g_autoptr(json_t) english = json_object();
    put_submission(english, judged, complexity);
    for (size_t j = 0; j < pipe_facts()->judge_count; j++) {
        json_object_update(english, json_array_get(json_object_get(english, "verdict"), j));
        PUSH(VerdictRow, all->rows, row_of(judged, j, complexity, english));
    }
    template_language(language, NULL);

    json_t *item = put_item(all->values, "submissions");
    put_submission(item, judged, complexity);
    g_autoptr(GString) text = template_render("submission", item, escape_plain);
    return g_string_append(g_string_new(g_strchomp(text->str)), "\n\n");
}

GString *judgements_table(const Judgements *all) {
    g_auto(Table) table = table_from("table_submissions", all->values);
    return g_string_new(table_for_terminal(&table));
}

bool judgements_write(const Judgements *all, const RunFolder *folder, GError **error) {
    g_auto(Table) table = table_from("table_submissions", all->values);
    g_autoptr(json_t) values = json_copy(all->values);
    put_text(values, "caption", table.caption);
    put_text(values, "markdown", table_for_markdown(&table));
    return run_folder_put(folder, "verdicts.csv", csv_of(&VERDICT_SCHEMA, all->rows), error) &&
           run_folder_put(folder, "report.md", template_markdown("judgement", values), error);
}
