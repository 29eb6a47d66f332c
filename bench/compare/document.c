#include "bench/compare/document.h"

#include "bench/base/files.h"
#include "bench/report/figures/folder.h"
#include "bench/report/html.h"
#include "bench/report/phrases.h"

enum { TERMINAL_WIDTH = 100 };

Text count_words(int64_t count) {
    return count > 0 ? format_count((uint64_t)count) : NULL;
}

Text names_words(const GArray *names) {
    if (names->len <= 1) {
        return names->len == 1 ? AT(Text, names, 0) : NULL;
    }
    g_autoptr(GArray) leading = g_array_append_vals(ARRAY_OF(Text), names->data, names->len - 1);
    return SAY("list_of_names", "leading", text_join(leading, ", "), "last", LAST(Text, names));
}

Text inputs_words(Text board) {
    return SAY("on_inputs", "board", value_words(&BOARD(board), IN_SENTENCE));
}

void put_table_as(json_t *values, const char *name, const Table *table) {
    put_list(values, name);
    if (table_has_rows(table)) {
        json_t *item = put_item(values, name);
        put_text(item, "caption", table->caption);
        put_text(item, "text", table_for_terminal(table));
        put_text(item, "markdown", table_for_markdown(table));
    }
}

void put_table_block(json_t *values, const char *block) {
    g_auto(Table) table = table_from(block, values);
    put_table_as(values, block, &table);
}

void put_paragraphs(json_t *values, const char *block) {
    g_autoptr(GString) text = template_render(block, values, escape_plain);
    g_autoptr(GString) wrapped = wrap_lines(text->str, TERMINAL_WIDTH);
    put_text(values, block, wrapped->str);
}

/* Counting goes on until a program fails, so a failure at a size that it is not written for is no news. */
static bool is_expected_failure(const Run *run, const CountRow *row) {
    const Fault known = first_fault(run, row->solver);
    const bool is_program = is_process(run_solution(run, row->solver));
    return is_program && (is_beyond_judges(&run->problem, row->n) || (known.n > 0 && known.n <= row->n));
}

void put_failed_counts(json_t *values, const Run *run) {
    g_autoptr(GArray) named = ARRAY_OF(Text);
    put_list(values, "failed_counts");
    FOR_EACH (const CountRow, row, run->counts) {
        const bool failed = status_is_fault(row->status) || row->status == STATUS_TIMEOUT;
        if (failed && text_index(named, row->solver) < 0 && !is_expected_failure(run, row)) {
            PUSH(Text, named, row->solver);
            json_t *item = put_item(values, "failed_counts");
            put_text(item, "solver", row->solver);
            put_text(item, "board", row->board);
            put_text(item, "n", count_words(row->n));
            put_flag(item, "was_wrong", row->status == STATUS_WRONG);
            put_text(item, "status", SAY(STATUS_CODES[row->status]));
        }
    }
}

GString *render_for_terminal(const char *block, const json_t *values) {
    GString *text = template_render(block, values, escape_plain);
    g_string_assign(text, text_format("%s\n", g_strstrip(text->str)));
    while (g_string_replace(text, "\n\n\n", "\n\n", 0) > 0) {
    }
    return text;
}

bool write_document(const RunFolder *folder, const char *block, json_t *values, const GArray *figures,
                    Text *notice, GError **error) {
    FOR_EACH (const Figure, figure, figures) {
        json_t *item = put_item(values, text_format("figure_%s", figure->name));
        put_text(item, "name", figure->name);
        put_text(item, "alt", figure->alt);
        put_text(item, "caption", figure->caption);
    }
    const bool drawn = draw_figures(folder, figures, notice, error);
    GError **later_error = drawn ? error : NULL; /* The first error is the one that is reported. */
    g_autoptr(GString) markdown = template_markdown(block, values);
    const Text figures_path = path_join(folder->path, FIGURES_FOLDER);
    return run_folder_put(folder, "report.md", g_string_new(markdown->str), later_error) &&
           run_folder_put(folder, "report.html", html_of_markdown(markdown, figures, figures_path),
                          later_error) &&
           drawn;
}
