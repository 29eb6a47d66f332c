#include "bench/report/figures/chart_files.h"

#include "bench/base/template.h"
#include "bench/base/unit_words.h"
#include "bench/report/figures/key.h"
#include "bench/store/csv.h"

#include <string.h>

/* Each kind's name in the data, and the setting that lists each panel's curves with such points. */
static const struct {
    const char *name, *setting;
} KINDS[POINT_GAP] = {
    [POINT_MEASURED] = {"measured", "MEASURED"}, [POINT_PROJECTED] = {"projected", "PROJECTED"},
    [POINT_STOPPED] = {"stopped", "STOPPED"},    [POINT_START_UP] = {"start-up", "START_UP"},
    [POINT_GUIDE] = {"guide", "GUIDE"},          [POINT_DOT] = {"dot", "DOT"},
    [POINT_UPPER] = {"upper", "UPPER"},          [POINT_LOWER] = {"lower", "LOWER"}};

static Text unit_of(const Axis *axis) {
    static const char *const UNITS[] = {
        [FORM_TIME] = "seconds", [FORM_BYTES] = "bytes", [FORM_SHARE] = "share"};
    return text_of(UNITS[axis->form]);
}

/* A figure's times are in seconds, which is what an author would write into a range. */
static double in_unit(const Axis *axis, double value) {
    return axis->form == FORM_TIME ? value / SECOND_NS : value;
}

typedef struct {
    int32_t panel, curve;
    Text family, name, kind, x, value, low, high, unit, caveat;
} Row;

static Text cell(const Axis *axis, double value) {
    return isnan(value) ? NULL : gnuplot_number(in_unit(axis, value));
}

static void write_data(GString *data, const Chart *chart) {
    const Field fields[] = {FIELD(Row, panel, FIELD_INT),
                            FIELD(Row, curve, FIELD_INT),
                            FIELD(Row, family, FIELD_TEXT),
                            FIELD(Row, name, FIELD_TEXT),
                            FIELD(Row, kind, FIELD_TEXT),
                            {.name = chart->x_column, .offset = offsetof(Row, x), .type = FIELD_TEXT},
                            FIELD(Row, value, FIELD_TEXT),
                            FIELD(Row, low, FIELD_TEXT),
                            FIELD(Row, high, FIELD_TEXT),
                            FIELD(Row, unit, FIELD_TEXT),
                            FIELD(Row, caveat, FIELD_TEXT)};
    const Schema schema = SCHEMA(Row, fields);
    csv_append_header(data, &schema);
    Row row = {.caveat = chart->page.disturbed ? text_of("disturbed") : NULL};
    FOR_EACH (const Panel, panel, chart->panels) {
        row.panel++;
        row.family = panel->family;
        row.unit = unit_of(&panel->y);
        FOR_EACH (const Curve, curve, panel->curves) {
            row.curve++;
            row.name = curve->name;
            FOR_EACH (const ChartPoint, point, curve->points) {
                row.kind = text_of(KINDS[point->kind].name);
                row.x = text_format("%.10g", point->x);
                row.value = cell(&panel->y, point->y.value);
                row.low = cell(&panel->y, point->y.low);
                row.high = cell(&panel->y, point->y.high);
                csv_append_record(data, &schema, &row);
            }
        }
    }
}

static void set_titles(const Figure *figure, const Chart *chart) {
    const int32_t across = chart->page.medium == MEDIUM_COLUMN ? 1 : panels_across(chart);
    /* A title is centred over its plot, which has only a part of the panel's width. */
    const int32_t columns = MEDIA[chart->page.medium].text_columns * 4 / 5 / across;
    g_autoptr(GArray) titles = ARRAY_OF(Text);
    int32_t lines = 0;
    FOR_EACH (const Panel, panel, chart->panels) {
        const Text lettered = panel_title(chart->page.medium, (int32_t)titles->len, panel->title);
        const Text title = text_wrapped(chart->panels->len > 1 ? lettered : panel->title, columns);
        lines = MAX(lines, count_lines(title));
        PUSH(Text, titles, gnuplot_string(title));
    }
    figure_set_array(figure, "PANEL", titles);
    g_string_append_printf(figure->script, "PANEL_LINES = %d; PANELS_ACROSS = %d; X_COLUMN = '%s'\n", lines,
                           panels_across(chart), chart->x_column);
}

/* Sizes that end at a power of two get such powers as their tics. */
static Text scale_words(const Panel *panel, const Axis *axis) {
    const char *scale = axis->scale == SCALE_LOG ? "log" : "linear";
    if (axis == &panel->x && axis->scale == SCALE_LOG) {
        FOR_EACH (const Curve, curve, panel->curves) {
            const double last = x_span_of(curve).last;
            scale = exp2(round(log2(last))) == last && 2 * last > axis->max ? "log2" : scale;
        }
    }
    return unit_of(axis) ? text_format("%s %s", scale, unit_of(axis)) : text_of(scale);
}

static void set_axis(const Figure *figure, const Chart *chart, char letter) {
    static const char *const PARTS[] = {"TITLE", "SCALE", "MIN", "MAX"};
    for (size_t part = 0; part < G_N_ELEMENTS(PARTS); part++) {
        g_autoptr(GArray) values = ARRAY_OF(Text);
        FOR_EACH (const Panel, panel, chart->panels) {
            const Axis *axis = letter == 'X' ? &panel->x : &panel->y;
            const Text title = axis->scale == SCALE_LOG ? SAY("axis_log", "name", axis->title) : axis->title;
            const Text parts[] = {gnuplot_string(title), gnuplot_string(scale_words(panel, axis)),
                                  text_format("%.4g", in_unit(axis, axis->min)),
                                  text_format("%.4g", in_unit(axis, axis->max))};
            PUSH(Text, values, parts[part]);
        }
        const Text setting = text_format("%c_%s", letter, PARTS[part]);
        if (chart->shares_axes) {
            figure_set(figure, setting, AT(Text, values, 0));
        } else {
            figure_set_array(figure, setting, values);
        }
    }
}

/* gnuplot's own prefixes would give kiloseconds. */
static void set_time_words(const Figure *figure) {
    static const double LONG_TIMES[] = {MINUTE_NS, HOUR_NS, DAY_NS, YEAR_NS, 100 * YEAR_NS, 1e4 * YEAR_NS};
    g_autoptr(GArray) times = ARRAY_OF(Text);
    g_autoptr(GArray) names = ARRAY_OF(Text);
    FOR_EACH_OF (const double, ns, LONG_TIMES, G_N_ELEMENTS(LONG_TIMES)) {
        const Unit unit = duration_unit(*ns, 4);
        PUSH(Text, times, gnuplot_number(*ns / SECOND_NS));
        PUSH(Text, names, gnuplot_string(number_with_unit(format_short(*ns / unit.size, 4), unit)));
    }
    figure_set(figure, "SECONDS", gnuplot_string(number_with_unit("%g", duration_unit(SECOND_NS, 4))));
    figure_set_array(figure, "LONG_TIME", times);
    figure_set_array(figure, "LONG_TIME_NAME", names);
}

/* Numbers as the words of one string, over which gnuplot can loop. */
static void add_number_list(GArray *lists, const GArray *numbers) {
    PUSH(Text, lists, text_format("'%s'", text_join(numbers, " ")));
}

static void set_curves_with(const Figure *figure, const Chart *chart, PointKind kind) {
    g_autoptr(GArray) lists = ARRAY_OF(Text);
    int32_t number = 0;
    FOR_EACH (const Panel, panel, chart->panels) {
        g_autoptr(GArray) numbers = ARRAY_OF(Text);
        FOR_EACH (const Curve, curve, panel->curves) {
            number++;
            if (curve_has(curve, kind)) {
                PUSH(Text, numbers, gnuplot_number(number));
            }
        }
        add_number_list(lists, numbers);
    }
    figure_set_array(figure, KINDS[kind].setting, lists);
}

/* About as many letters as the longest label of a y tic has. */
static int32_t tic_width(const Chart *chart) {
    size_t width = strlen("0.25");
    FOR_EACH (const Panel, panel, chart->panels) {
        const char *longest = panel->y.max > 1e3 ? "20000" : "";
        if (panel->y.form == FORM_BYTES) {
            longest = "256 MiB";
        } else if (panel->y.form == FORM_TIME && panel->y.max < 100 * YEAR_NS) {
            longest = "100 ms";
        } else if (panel->y.form == FORM_TIME) {
            longest = panel->y.max < 1e4 * YEAR_NS ? "100 years" : "10,000 years";
        }
        width = MAX(width, strlen(longest));
    }
    return (int32_t)width;
}

static void set_key(const Figure *figure, const Chart *chart) {
    const Key key = key_of(chart);
    g_autoptr(GArray) entries = ARRAY_OF(Text);
    g_autoptr(GArray) colours = ARRAY_OF(Text);
    g_autoptr(GArray) markers = ARRAY_OF(Text);
    g_autoptr(GArray) orders = ARRAY_OF(Text);
    FOR_EACH (const Panel, panel, chart->panels) {
        g_autoptr(GArray) places = key_order(panel);
        g_autoptr(GArray) numbers = ARRAY_OF(Text);
        FOR_EACH (const int32_t, place, places) {
            PUSH(Text, numbers, gnuplot_number((int32_t)entries->len + *place + 1));
        }
        add_number_list(orders, numbers);
        FOR_EACH (const Curve, curve, panel->curves) {
            const Look look = look_in(panel, curve);
            PUSH(Text, entries, gnuplot_string(key_entry(&key, curve)));
            PUSH(Text, colours, gnuplot_number(look.colour));
            PUSH(Text, markers, gnuplot_number(look.marker));
        }
    }
    figure_set_array(figure, "KEY", entries);
    figure_set_array(figure, "COLOUR", colours);
    figure_set_array(figure, "MARKER", markers);
    figure_set(figure, "PROJECTED_NAME", gnuplot_string(SAY("mark_projected")));
    g_string_append_printf(figure->script,
                           "KEY_WIDTH = %d; KEY_ROWS = %d; KEY_SHARED = %d; KEY_BELOW = %d; TIC_WIDTH = %d\n",
                           key.width, key.rows, key.is_shared, key.is_below, tic_width(chart));
    g_string_append(figure->script, "# For each panel, its curves and its limits by their numbers.\n");
    figure_set_array(figure, "KEYED", orders);
}

/* Where the curves leave a label too little of a narrow panel, its number goes into a second line. */
static Text limit_label(const Chart *chart, const Limit *limit) {
    enum { NARROW_PANEL_COLUMNS = 24 };
    const bool is_narrow = chart->panels->len > 1 || chart->page.medium == MEDIUM_COLUMN;
    const int number_at = (int)strcspn(limit->label, "0123456789");
    if (limit->orientation == LINE_VERTICAL || !is_narrow ||
        display_width(limit->label) < limit->room * NARROW_PANEL_COLUMNS || !limit->label[number_at]) {
        return limit->label;
    }
    return text_format("%.*s\n%s", MAX(number_at - 1, 0), limit->label, limit->label + number_at);
}

static const char *list_of(const Limit *limit) {
    if (limit->orientation == LINE_VERTICAL) {
        return "TOP_LIMITS";
    }
    return limit->is_labelled_right ? "RIGHT_LIMITS" : "LEFT_LIMITS";
}

static void set_limits(const Figure *figure, const Chart *chart) {
    static const char *const LISTS[] = {"LEFT_LIMITS", "RIGHT_LIMITS", "TOP_LIMITS"};
    g_autoptr(GArray) values = ARRAY_OF(Text);
    g_autoptr(GArray) names = ARRAY_OF(Text);
    for (size_t list = 0; list < G_N_ELEMENTS(LISTS); list++) {
        g_autoptr(GArray) lists = ARRAY_OF(Text);
        FOR_EACH (const Panel, panel, chart->panels) {
            g_autoptr(GArray) numbers = ARRAY_OF(Text);
            FOR_EACH (const Limit, limit, panel->limits) {
                if (text_equal(list_of(limit), LISTS[list])) {
                    const Axis *axis = limit->orientation == LINE_HORIZONTAL ? &panel->y : &panel->x;
                    PUSH(Text, values, gnuplot_number(in_unit(axis, limit->at)));
                    PUSH(Text, names, gnuplot_string(limit_label(chart, limit)));
                    PUSH(Text, numbers, gnuplot_number(values->len));
                }
            }
            add_number_list(lists, numbers);
        }
        figure_set_array(figure, LISTS[list], lists);
    }
    figure_set_array(figure, "LIMIT", values);
    figure_set_array(figure, "LIMIT_NAME", names);
}

Figure figure_of_chart(Chart *chart) {
    if (!chart_finish(chart)) {
        return (Figure){0};
    }
    const Figure figure = figure_begin(chart->name, &chart->page);
    write_data(figure.data, chart);
    set_titles(&figure, chart);
    set_axis(&figure, chart, 'X');
    set_axis(&figure, chart, 'Y');
    set_time_words(&figure);
    g_autoptr(GArray) categories = ARRAY_OF(Text);
    FOR_EACH (const Text, category, chart->categories) {
        PUSH(Text, categories, gnuplot_string(*category));
    }
    figure_set_array(&figure, "CATEGORY", categories);
    set_key(&figure, chart);
    for (PointKind kind = 0; kind < POINT_GAP; kind++) {
        set_curves_with(&figure, chart, kind);
    }
    set_limits(&figure, chart);
    figure_end(&figure);
    return figure;
}
