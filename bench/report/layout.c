#include "bench/report/layout.h"

#include "bench/base/embedded.h"
#include "bench/base/units.h"
#include "bench/report/axis.h"
#include "bench/report/escape.h"
#include "bench/report/labels.h"

#include <string.h>

/* In points. */
enum {

    PANEL_HEIGHT = 215,
    LEFT_MARGIN = 66,
    ABOVE_PANEL = 24,
    BELOW_PANEL = 40,
    TITLE_HEIGHT = 28,
    NOTE_LINE_HEIGHT = 11,
    NOTE_MARGIN = 12,
    VISITS_WIDTH = 660,
    VISITS_HEIGHT = 212,
};
static const double PANEL_WIDTHS[] = {[1] = 360, [2] = 205, [3] = 165}; /* by the number of columns */
#define NOTE_CHARACTER_WIDTH 4.35
enum { MOST_X_TICKS = 8, MOST_Y_TICKS = 11 };

/* Collects gnuplot arrays by name, in the order of their first use. */
typedef struct {
    GArray *names; /* of Text */
    GPtrArray *items;
} Arrays;

static void free_texts(void *texts) {
    g_array_unref(texts);
}

static void add_item(Arrays *arrays, const char *name, Text item) {
    if (text_index(arrays->names, text_of(name)) < 0) {
        PUSH(Text, arrays->names, text_of(name));
        g_ptr_array_add(arrays->items, ARRAY_OF(Text));
    }
    PUSH(Text, arrays->items->pdata[text_index(arrays->names, text_of(name))], item);
}

static void add_integer(Arrays *arrays, const char *name, int64_t number) {
    add_item(arrays, name, text_format("%d", (int)number));
}

/* Always with a point or an exponent, or gnuplot would divide it as an integer. */
static void add_real(Arrays *arrays, const char *name, double number) {
    add_item(arrays, name, text_format("%#.7g", number));
}

static void add_string(Arrays *arrays, const char *name, const char *text) {
    g_autoptr(GString) quoted = g_string_new("");
    quote_for_gnuplot(quoted, text ? text : "");
    add_item(arrays, name, text_of(quoted->str));
}

/* Returns the height that the note takes. */
static double add_note(Arrays *arrays, Text note, double width) {
    g_autoptr(GString) wrapped =
        wrap_lines(note, (int32_t)((width - 2 * NOTE_MARGIN) / NOTE_CHARACTER_WIDTH));
    g_auto(GStrv) lines = g_strsplit(wrapped->str, "\n", -1);
    for (char **line = lines; *line; line++) {
        add_string(arrays, "NOTE", *line);
    }
    return NOTE_LINE_HEIGHT * g_strv_length(lines) + NOTE_MARGIN;
}

/* Frees the arrays. */
static GString *script_of(Text name, Arrays *arrays, double width, double height) {
    GString *script = g_string_new("");
    g_string_printf(
        script, "# Redraw with: gnuplot %s.gp\n# First what this run shows, with lengths in points.\n", name);
    g_string_append_printf(script, "NAME = '%s'\nWIDTH = %.0f.0\nHEIGHT = %.0f.0\n", name, width, height);
    for (guint i = 0; i < arrays->names->len; i++) {
        const GArray *items = arrays->items->pdata[i];
        g_string_append_printf(script, "array %s[%u] = [%s]\n", AT(Text, arrays->names, i), items->len,
                               text_join(items, ", "));
    }
    g_array_unref(arrays->names);
    g_ptr_array_unref(arrays->items);
    return g_string_append(g_string_append_c(script, '\n'), embedded(text_format("%s.gp", name)));
}

static void add_axis(Arrays *arrays, guint panel, const char *name, const Axis *axis, int32_t most_ticks) {
    add_real(arrays, text_format("PANEL_%s_MIN", name), axis->min);
    add_real(arrays, text_format("PANEL_%s_MAX", name), axis->max);
    add_integer(arrays, text_format("PANEL_%s_LOG", name), scale_is_log(axis->scale));
    g_autoptr(GArray) ticks = axis_ticks(axis, most_ticks);
    FOR_EACH (const Tick, tick, ticks) {
        add_integer(arrays, text_format("%s_TICK_PANEL", name), panel);
        add_real(arrays, text_format("%s_TICK_AT", name), tick->at);
        add_string(arrays, text_format("%s_TICK_TEXT", name), tick->label);
    }
}

static void add_curves(Arrays *arrays, guint number, const Panel *panel, GString *data) {
    FOR_EACH (const Curve, curve, panel->curves) {
        add_integer(arrays, "CURVE_PANEL", number);
        add_integer(arrays, "CURVE_STROKE", curve->stroke);
        add_integer(arrays, "CURVE_STYLE", curve->style);
        g_string_append(data, "# ");
        escape_plain(data, text_format("%s: %s", panel->title, curve->label ? curve->label : "unlabelled"));
        FOR_EACH (const Mark, mark, curve->marks) {
            /* An interval whose upper end is over a limit runs off the top. */
            const bool banded = !isnan(mark->y.low);
            const double values[] = {mark->x, mark->y.value, banded ? mark->y.low : mark->y.value,
                                     !isnan(mark->y.high) ? mark->y.high
                                     : banded             ? panel->y.max
                                                          : mark->y.value};
            for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
                g_string_append_c(data, i == 0 ? '\n' : ' ');
                g_string_append(data, isnan(values[i]) ? "NaN" : text_format("%.7g", values[i]));
            }
        }
        g_string_append(data, "\n\n\n");
    }
}

/* A rule or a leader, in the panel's points. */
static void add_line(Arrays *arrays, guint panel, int32_t style, double x0, double y0, double x1, double y1) {
    add_integer(arrays, "LINE_PANEL", panel);
    add_integer(arrays, "LINE_STYLE", style);
    add_real(arrays, "LINE_X0", x0);
    add_real(arrays, "LINE_Y0", y0);
    add_real(arrays, "LINE_X1", x1);
    add_real(arrays, "LINE_Y1", y1);
}

static void add_rules_and_labels(Arrays *arrays, guint number, const Panel *panel, double width) {
    FOR_EACH (const Rule, rule, panel->rules) {
        if (rule->vertical) {
            const double x = axis_share(&panel->x, rule->at) * width;
            add_line(arrays, number, STYLE_QUIET, x, 0, x, PANEL_HEIGHT);
        } else {
            const double y = axis_share(&panel->y, rule->at) * PANEL_HEIGHT;
            add_line(arrays, number, STYLE_QUIET, 0, y, fmin(axis_share(&panel->x, rule->until), 1) * width,
                     y);
        }
    }
    g_autoptr(GArray) labels = place_labels(panel, width, PANEL_HEIGHT);
    FOR_EACH (const Label, label, labels) {
        add_integer(arrays, "LABEL_PANEL", number);
        add_integer(arrays, "LABEL_STYLE", label->style);
        add_string(arrays, "LABEL_TEXT", label->text);
        add_string(arrays, "LABEL_DETAIL", label->detail);
        add_real(arrays, "LABEL_X", label->x);
        add_real(arrays, "LABEL_Y", label->y);
        if (label->led) {
            add_line(arrays, number, label->style, label->from_x + 4, label->from_y, label->x - 2, label->y);
        }
    }
}

Figure figure_of_chart(Chart *chart) {
    chart_set_ranges(chart);
    const guint count = chart->panels->len;
    const guint columns = count == 1 ? 1 : count % 2 == 0 ? 2 : 3;
    const guint rows = (count + columns - 1) / columns;
    const double panel_width = PANEL_WIDTHS[columns];
    double right_margin = 3 * LABEL_GAP;
    FOR_EACH (const Panel, panel, chart->panels) {
        right_margin = fmax(right_margin, LABEL_GAP + widest_label(panel) + 4);
    }
    const double cell_width = LEFT_MARGIN + panel_width + right_margin;
    const double cell_height = ABOVE_PANEL + PANEL_HEIGHT + BELOW_PANEL;
    const double width = ceil(columns * cell_width);

    Arrays arrays = {ARRAY_OF(Text), g_ptr_array_new_with_free_func(free_texts)};
    const double height = TITLE_HEIGHT + rows * cell_height + add_note(&arrays, chart->note, width);
    GString *data = g_string_new("# One block per curve: x, y, and the ends of y's interval.\n");
    for (guint i = 0; i < chart->panels->len; i++) {
        const Panel *panel = &AT(Panel, chart->panels, i);
        const guint row = i / columns;
        add_string(&arrays, "PANEL_TITLE", panel->title);
        add_string(&arrays, "PANEL_KIND", panel->kind);
        add_real(&arrays, "PANEL_LEFT", i % columns * cell_width + LEFT_MARGIN);
        add_real(&arrays, "PANEL_BOTTOM", height - TITLE_HEIGHT - (row + 1) * cell_height + BELOW_PANEL);
        add_real(&arrays, "PANEL_WIDTH", panel_width);
        add_real(&arrays, "PANEL_HEIGHT", PANEL_HEIGHT);
        add_axis(&arrays, i + 1, "X", &panel->x, MOST_X_TICKS);
        add_axis(&arrays, i + 1, "Y", &panel->y, MOST_Y_TICKS);
        add_curves(&arrays, i + 1, panel, data);
        add_rules_and_labels(&arrays, i + 1, panel, panel_width);
    }
    return (Figure){chart->name, chart->note, script_of(chart->name, &arrays, width, height), data};
}

Figure figure_of_visits(const Run *run) {
    const Visit *visits = ITEMS(const Visit, run->visits);
    const Text note = text_format(
        "Exact counts at N=%d, from the table; nothing here is timed. The pipe starts at the top "
        "left and the goal is at the bottom right. Walls are black, and cells that are never "
        "reached are white. The random board is the first of round 1 with seed %" G_GINT64_FORMAT ".",
        visits->n, run->settings.seed);
    Arrays arrays = {ARRAY_OF(Text), g_ptr_array_new_with_free_func(free_texts)};
    const double height = VISITS_HEIGHT + add_note(&arrays, note, VISITS_WIDTH);
    GString *data = g_string_new("# One block per board: column, row, wall, visits.\n");
    for (size_t first = 0, end = 0; first < run->visits->len; first = end) {
        uint64_t total = 0;
        uint64_t reached = 0;
        int64_t most = 1;
        for (; end < run->visits->len && visits[end].board == visits[first].board; end++) {
            const Visit *cell = &visits[end];
            g_string_append_printf(data, "%d %d %d %" G_GINT64_FORMAT "\n", cell->column, cell->row,
                                   cell->wall, cell->visits);
            total += (uint64_t)cell->visits;
            reached += cell->visits > 0;
            most = MAX(most, cell->visits);
        }
        g_string_append(data, "\n\n");
        add_string(&arrays, "BOARD_NAME", visits[first].board);
        add_integer(&arrays, "BOARD_N", visits[first].n);
        add_string(&arrays, "BOARD_VISITS", format_count(total));
        add_string(&arrays, "BOARD_CELLS", format_count(reached));
        add_real(&arrays, "BOARD_MOST", (double)most);
    }
    return (Figure){"boards", note, script_of("boards", &arrays, VISITS_WIDTH, height), data};
}

void figure_clear(Figure *figure) {
    g_string_free(figure->script, TRUE);
    g_string_free(figure->data, TRUE);
}
