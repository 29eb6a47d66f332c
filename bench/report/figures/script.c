#include "bench/report/figures/script.h"

#include "bench/base/embedded.h"
#include "bench/base/template.h"

#include <string.h>

/* A longer array of the settings goes on in the next line. */
enum { SCRIPT_COLUMNS = 120 };

const MediumInfo MEDIA[MEDIUM_COUNT] = {
    [MEDIUM_REPORT] = {"report", 7, INT32_MAX, .is_titled = true, .title_columns = 76, .text_columns = 100},
    [MEDIUM_COLUMN] = {"column", 10.0 / 3, 4, .title_columns = 40, .text_columns = 52},
    [MEDIUM_PAGE] = {"page", 7, INT32_MAX, .title_columns = 76, .text_columns = 100},
    [MEDIUM_SLIDE] = {"slide", 40.0 / 3, 2, .is_titled = true, .title_columns = 64, .text_columns = 84},
};

void figure_clear(Figure *figure) {
    if (figure->script) {
        g_string_free(figure->script, TRUE);
        g_string_free(figure->data, TRUE);
    }
}

GArray *figures_new(void) {
    GArray *figures = ARRAY_OF(Figure);
    g_array_set_clear_func(figures, (GDestroyNotify)figure_clear);
    return figures;
}

Figure figure_begin(Text name, const PageSetup *page) {
    const MediumInfo *medium = &MEDIA[page->medium];
    const Figure figure = {.name = name, .script = g_string_new(""), .data = g_string_new("")};
    g_string_printf(figure.script,
                    "# The settings of this figure. Run gnuplot on this file to draw it again.\n"
                    "if (!exists('STYLE')) { STYLE = '%s' }\n",
                    medium->name);
    figure_set(&figure, "NAME", gnuplot_string(page->file_stem ? page->file_stem : name));
    figure_set(&figure, "TITLE", gnuplot_string(text_wrapped(page->title, medium->title_columns)));
    figure_set(&figure, "NOTICE",
               gnuplot_string(SAY("mark_notice", "partial", text_flag(page->partial), "disturbed",
                                  text_flag(page->disturbed))));
    return figure;
}

void figure_set(const Figure *figure, const char *setting, Text value) {
    g_string_append_printf(figure->script, "%s = %s\n", setting, value);
}

void figure_set_array(const Figure *figure, const char *setting, const GArray *values) {
    if (values->len == 0) {
        return;
    }
    GString *script = figure->script;
    g_string_append_printf(script, "array %s[%u] = [%s", setting, values->len, AT(Text, values, 0));
    for (guint i = 1; i < values->len; i++) {
        const Text value = AT(Text, values, i);
        const bool fits = display_width(strrchr(script->str, '\n')) + display_width(value) < SCRIPT_COLUMNS;
        g_string_append_printf(script, fits ? ", %s" : ", \\\n    %s", value);
    }
    g_string_append(script, "]\n");
}

void figure_end(const Figure *figure) {
    g_string_append_printf(figure->script, "\n%s", embedded(text_format("%s.gp", figure->name)));
}

Text panel_title(Medium medium, int32_t index, Text words) {
    const bool is_lettered = medium != MEDIUM_SLIDE && index <= 'z' - 'a';
    return is_lettered ? text_format("(%c) %s", 'a' + index, words) : words;
}

/* Within double quotes gnuplot runs what stands between backticks, so those are written as octal codes. */
Text gnuplot_string(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    g_autoptr(GString) string = g_string_new("");
    for (const char *at = valid; *at; at++) {
        if (*at == '`' || *at == '@') {
            g_string_append_printf(string, "\\%o", (unsigned)*at);
        } else if (*at == '"' || *at == '\\') {
            g_string_append_printf(string, "\\%c", *at);
        } else if (*at == '\n') {
            g_string_append(string, "\\n");
        } else {
            g_string_append_c(string, g_ascii_iscntrl(*at) ? ' ' : *at);
        }
    }
    return text_format("\"%s\"", string->str);
}

Text gnuplot_number(double value) {
    return text_format("%.7g", value);
}

/* The first line ends at a space if it can, else after punctuation, and else between any two letters. */
static const char *first_line_end(const char *text, int32_t columns) {
    const char *space = NULL;
    const char *after_punctuation = NULL;
    const char *at = text;
    for (int32_t width = 0; *at && *at != '\n'; at = g_utf8_next_char(at)) {
        space = *at == ' ' ? at : space;
        width += g_unichar_iswide(g_utf8_get_char(at)) ? 2 : 1;
        if (width > columns) {
            const char *word_end = space ? space : after_punctuation;
            return word_end ? word_end : at;
        }
        after_punctuation = strchr("-_.:", *at) ? at + 1 : after_punctuation;
    }
    return at;
}

Text text_wrapped(const char *text, int32_t columns) {
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    g_autoptr(GArray) lines = ARRAY_OF(Text);
    for (const char *rest = valid + strspn(valid, " \n"); *rest; rest += strspn(rest, " \n")) {
        const char *end = first_line_end(rest, columns);
        PUSH(Text, lines, text_format("%.*s", (int)(end - rest), rest));
        rest = end;
    }
    return text_join(lines, "\n");
}

int32_t count_lines(const char *text) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    return (int32_t)g_strv_length(lines);
}
