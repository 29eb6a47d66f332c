#include "bench/chart/layout.h"

#include "bench/chart/axis.h"
#include "bench/chart/plot.h"
#include "bench/base/template.h"

/* In points. */
enum { EDGE = 3, BELOW_PLOT = 29, ABOVE_PLOT = 6, TICK_LENGTH = 2, Y_TICK_ROOM = 15, X_TICK_ROOM = 19 };
enum { MOST_COLUMNS = 3 };
#define MARGIN_SHARE 0.37 /* of a cell, at most, is for labels */

typedef struct {
    guint columns, rows;
    Extent plot;
    double title_height;
    double left[MOST_COLUMNS], margin[MOST_COLUMNS]; /* beside each column's plots */
} Grid;

static Lines title_of(const Chart *chart, guint index, double width) {
    const Text title = AT(Panel, chart->panels, index).title;
    const bool lettered = chart->panels->len > 1 && chart->panels->len <= 26 && chart->medium != MEDIUM_SLIDE;
    Lines lines = {0};
    lines_add(&lines, lettered ? text_format("(%c) %s", 'a' + (int)index, title) : title, width);
    return lines;
}

static GArray *y_ticks(const Panel *panel, const Grid *grid) {
    return axis_ticks(&panel->y, (int32_t)(grid->plot.height / Y_TICK_ROOM));
}

/* Its left neighbour's ticks serve it as well. */
static bool shares_y(const Chart *chart, const Grid *grid, guint index) {
    const Panel *panel = &AT(Panel, chart->panels, index);
    return index % grid->columns > 0 && panels_are_alike(panel, panel - 1) &&
           panel->y.min == panel[-1].y.min && panel->y.max == panel[-1].y.max;
}

static double left_of(const Chart *chart, const Grid *grid, guint index) {
    g_autoptr(GArray) ticks = y_ticks(&AT(Panel, chart->panels, index), grid);
    double widest = 0;
    FOR_EACH (const Tick, tick, ticks) {
        widest = fmax(widest, text_width(tick->label));
    }
    return shares_y(chart, grid, index) ? 2 * EDGE : EDGE + LINE_HEIGHT + 4 + widest + 2 * TICK_LENGTH;
}

/* Three panels abreast have room for one set of labels. */
static void label_last_only(Chart *chart) {
    for (guint i = 0; i + 1 < chart->panels->len; i++) {
        FOR_EACH (Curve, curve, AT(Panel, chart->panels, i).curves) {
            FOR_EACH (const Curve, next, AT(Panel, chart->panels, i + 1).curves) {
                if (i % MOST_COLUMNS < MOST_COLUMNS - 1 && next->label == curve->label) {
                    curve->label = curve->flaw = curve->detail = curve->limit = NULL;
                }
            }
        }
    }
}

static double title_width(const Grid *grid, guint column) {
    return grid->plot.width + grid->margin[column] + LABEL_GAP;
}

static void set_widths(const Chart *chart, Grid *grid) {
    double taken = 0;
    for (guint i = 0; i < chart->panels->len; i++) {
        grid->left[i % grid->columns] = fmax(grid->left[i % grid->columns], left_of(chart, grid, i));
    }
    for (guint column = 0; column < grid->columns; column++) {
        taken += grid->left[column] + LABEL_GAP + grid->margin[column];
    }
    grid->plot.width = (MEDIA[chart->medium].width - EDGE - taken) / grid->columns;
    for (guint i = 0; i < chart->panels->len; i++) {
        const Lines title = title_of(chart, i, title_width(grid, i % grid->columns));
        grid->title_height = fmax(grid->title_height, EDGE + title.count * LINE_HEIGHT + ABOVE_PLOT);
    }
}

static Grid grid_of(Chart *chart) {
    const MediumInfo *medium = &MEDIA[chart->medium];
    const guint most = chart->abreast && medium->columns > 1 ? MOST_COLUMNS : (guint)medium->columns;
    Grid grid = {.columns = MIN(chart->panels->len, most)};
    grid.rows = (chart->panels->len + grid.columns - 1) / grid.columns;
    if (grid.columns == MOST_COLUMNS) {
        label_last_only(chart);
    }
    const double cell = medium->width / MIN(grid.columns, 2);
    grid.plot.height = cell > 300 ? 190 : grid.rows > 2 || chart->abreast ? 115 : 145;
    for (guint i = 0; i < chart->panels->len; i++) {
        const Extent labels = labels_extent(&AT(Panel, chart->panels, i), MARGIN_SHARE * cell);
        grid.margin[i % grid.columns] = fmax(grid.margin[i % grid.columns], labels.width);
        grid.plot.height = fmax(grid.plot.height, labels.height);
    }
    /* A fixed height depends on the titles' lines, and those on the widths, and those on the ticks. */
    for (int32_t pass = 0; pass < 3; pass++) {
        if (medium->height > 0) {
            grid.plot.height =
                (medium->height - banner_height(chart->partial)) / grid.rows - grid.title_height - BELOW_PLOT;
        }
        set_widths(chart, &grid);
    }
    return grid;
}

static Text axis_title(const Axis *axis, double room) {
    const Text plain = SAY(axis->title);
    const Text full = scale_is_log(axis->scale) ? SAY("axis_log", "name", plain) : plain;
    return text_width(full) <= room ? full : plain;
}

static void draw_x_axis(Sheet *sheet, const Panel *panel, Frame frame) {
    g_autoptr(GArray) ticks = axis_ticks(&panel->x, MAX(3, (int32_t)(frame.size.width / X_TICK_ROOM)));
    double free_from = -INFINITY;
    FOR_EACH (const Tick, tick, ticks) {
        const double x = frame.left + axis_share(&panel->x, tick->at) * frame.size.width;
        sheet_stroke(sheet, x, frame.bottom, x, frame.bottom - TICK_LENGTH, INK_QUIET);
        if (x - text_width(tick->label) / 2 >= free_from || panel->x.scale == SCALE_NAMES) {
            sheet_text(sheet, tick->label, x, frame.bottom - 8, ALIGN_CENTRE, INK_TEXT);
            free_from = x + text_width(tick->label) / 2 + 3;
        }
    }
    sheet_text(sheet, axis_title(&panel->x, frame.size.width + 2 * LABEL_GAP),
               frame.left + frame.size.width / 2, frame.bottom - 20, ALIGN_CENTRE, INK_TEXT);
}

static void draw_y_ticks(Sheet *sheet, const Panel *panel, const Grid *grid, Frame frame, bool labelled) {
    g_autoptr(GArray) ticks = y_ticks(panel, grid);
    double free_from = -INFINITY;
    FOR_EACH (const Tick, tick, ticks) {
        const double y = frame.bottom + axis_share(&panel->y, tick->at) * frame.size.height;
        if (y < free_from) {
            continue;
        }
        free_from = y + FONT_SIZE;
        sheet_stroke(sheet, frame.left, y, frame.left + frame.size.width, y, INK_GRID);
        sheet_stroke(sheet, frame.left - TICK_LENGTH, y, frame.left, y, INK_QUIET);
        if (labelled) {
            sheet_text(sheet, tick->label, frame.left - 2 * TICK_LENGTH, y, ALIGN_RIGHT, INK_TEXT);
        }
    }
}

static void draw_panel(Sheet *sheet, const Chart *chart, const Grid *grid, guint index) {
    const Panel *panel = &AT(Panel, chart->panels, index);
    const guint column = index % grid->columns;
    const guint rows_below = grid->rows - 1 - index / grid->columns;
    Frame frame = {grid->left[column],
                   BELOW_PLOT + rows_below * (grid->title_height + grid->plot.height + BELOW_PLOT),
                   grid->plot};
    for (guint before = 0; before < column; before++) {
        frame.left += grid->left[before] + title_width(grid, before);
    }
    const Lines title = title_of(chart, index, title_width(grid, column));
    sheet_lines(sheet, &title, frame.left,
                frame.bottom + frame.size.height + ABOVE_PLOT + (title.count - 0.5) * LINE_HEIGHT, INK_TEXT);
    draw_x_axis(sheet, panel, frame);
    draw_y_ticks(sheet, panel, grid, frame, !shares_y(chart, grid, index));
    if (!shares_y(chart, grid, index)) {
        sheet_text(sheet, axis_title(&panel->y, frame.size.height + 2 * LINE_HEIGHT),
                   frame.left - left_of(chart, grid, index) + EDGE + LINE_HEIGHT / 2,
                   frame.bottom + frame.size.height / 2, ALIGN_UPRIGHT, INK_TEXT);
    }
    plot_panel(sheet, panel, index + 1, frame, grid->margin[column]);
}

Figure figure_of_chart(Chart *chart) {
    chart_set_ranges(chart);
    const Grid grid = grid_of(chart);
    Sheet sheet = sheet_new(chart->medium, grid.rows * (grid.title_height + grid.plot.height + BELOW_PLOT),
                            chart->partial);
    g_string_append(sheet.data, "# One block per curve: x, y, the ends of y's interval, and 1 for a marker, "
                                "2 for a crossed one.\n");
    for (guint i = 0; i < chart->panels->len; i++) {
        draw_panel(&sheet, chart, &grid, i);
    }
    return sheet_finish(&sheet, (Figure){chart->name, .alt = chart->alt, .caption = chart->caption},
                        chart->title, "panels.gp");
}
