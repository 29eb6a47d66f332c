#include "bench/chart/layout.h"

#include "bench/base/template.h"
#include "bench/chart/axis.h"
#include "bench/chart/labels.h"
#include "bench/chart/plot.h"
#include "bench/chart/ticks.h"

/* These are lengths, in points. */
enum { EDGE = 3, BELOW_PLOT = 29, ABOVE_PLOT = 6, TICK_LENGTH = 2, Y_TICK_ROOM = 15, X_TICK_ROOM = 19 };
enum { WIDE_CELL = 300, TALL_PLOT = 190, USUAL_PLOT = 145, LOW_PLOT = 115 };
/* Labels take at most this share of the width that a panel has. */
#define MOST_MARGIN_SHARE 0.37

/* From left to right, each column has its y axis, its plot area, a gap and the margin for its labels. */
typedef struct {
    guint columns, rows;
    Extent plot;
    double title_height;
    double axis_width[TRIPLE], margin[TRIPLE];
} Grid;

static const Panel *panel_at(const Chart *chart, guint index) {
    return &AT(Panel, chart->panels, index);
}

/* The width from the left of the plot area to the end of the column. */
static double width_after_axis(const Grid *grid, guint column) {
    return grid->plot.width + grid->margin[column] + LABEL_GAP;
}

static double row_height(const Grid *grid) {
    return grid->title_height + grid->plot.height + BELOW_PLOT;
}

/* A letter lets a caption or a text refer to the panel. A slide has neither. */
static Paragraph panel_title(const Chart *chart, const Grid *grid, guint index) {
    const bool lettered =
        chart->panels->len > 1 && chart->panels->len <= 26 && chart->page.medium != MEDIUM_SLIDE;
    Text title = panel_at(chart, index)->title;
    if (lettered) {
        title = text_format("(%c) %s", 'a' + (int)index, title);
    }
    Paragraph paragraph = {0};
    paragraph_add(&paragraph, title, width_after_axis(grid, index % grid->columns));
    return paragraph;
}

static GArray *y_ticks(const Panel *panel, const Grid *grid) {
    return axis_ticks(&panel->y, (int32_t)(grid->plot.height / Y_TICK_ROOM));
}

/* Whether the y axis of its left neighbour serves this panel as well. */
static bool shares_y_axis(const Chart *chart, const Grid *grid, guint index) {
    if (index % grid->columns == 0) {
        return false;
    }
    const Panel *panel = panel_at(chart, index);
    const Panel *neighbour = panel_at(chart, index - 1);
    return panels_are_alike(panel, neighbour) && panel->y.min == neighbour->y.min &&
           panel->y.max == neighbour->y.max;
}

static double y_axis_width(const Chart *chart, const Grid *grid, guint index) {
    if (shares_y_axis(chart, grid, index)) {
        return 2 * EDGE;
    }
    g_autoptr(GArray) ticks = y_ticks(panel_at(chart, index), grid);
    double widest = 0;
    FOR_EACH (const Tick, tick, ticks) {
        widest = fmax(widest, text_width(tick->label));
    }
    return EDGE + LINE_HEIGHT + 4 + widest + 2 * TICK_LENGTH;
}

static void remove_labels_repeated_in(const Panel *panel, const Panel *next) {
    FOR_EACH (Curve, curve, panel->curves) {
        FOR_EACH (const Curve, same, next->curves) {
            if (same->label == curve->label) {
                curve->label = curve->warning = curve->detail = NULL;
            }
        }
    }
}

/* Three panels in a row have room for only one set of labels. */
static void label_last_of_each_row(const Chart *chart) {
    for (guint i = 0; i + 1 < chart->panels->len; i++) {
        if (i % TRIPLE < TRIPLE - 1) {
            remove_labels_repeated_in(panel_at(chart, i), panel_at(chart, i + 1));
        }
    }
}

/* The plot areas share evenly the width that the axes and the margins leave. */
static void set_widths_and_title_height(const Chart *chart, Grid *grid) {
    for (guint i = 0; i < chart->panels->len; i++) {
        double *axis_width = &grid->axis_width[i % grid->columns];
        *axis_width = fmax(*axis_width, y_axis_width(chart, grid, i));
    }
    double taken = 0;
    for (guint column = 0; column < grid->columns; column++) {
        taken += grid->axis_width[column] + LABEL_GAP + grid->margin[column];
    }
    grid->plot.width = (MEDIA[chart->page.medium].width - EDGE - taken) / grid->columns;
    for (guint i = 0; i < chart->panels->len; i++) {
        const Paragraph title = panel_title(chart, grid, i);
        grid->title_height = fmax(grid->title_height, EDGE + paragraph_height(&title) + ABOVE_PLOT);
    }
}

static double preferred_plot_height(const Chart *chart, const Grid *grid, double cell_width) {
    if (cell_width > WIDE_CELL) {
        return TALL_PLOT;
    }
    return grid->rows > 2 || chart->in_triples ? LOW_PLOT : USUAL_PLOT;
}

static Grid grid_of(const Chart *chart) {
    const MediumInfo *medium = &MEDIA[chart->page.medium];
    const guint most_columns = chart->in_triples && medium->columns > 1 ? TRIPLE : (guint)medium->columns;
    Grid grid = {.columns = MIN(chart->panels->len, most_columns)};
    grid.rows = (chart->panels->len + grid.columns - 1) / grid.columns;
    if (grid.columns == TRIPLE) {
        label_last_of_each_row(chart);
    }
    const double cell_width = medium->width / MIN(grid.columns, 2);
    grid.plot.height = preferred_plot_height(chart, &grid, cell_width);
    for (guint i = 0; i < chart->panels->len; i++) {
        const Extent labels = labels_extent(panel_at(chart, i), MOST_MARGIN_SHARE * cell_width);
        grid.margin[i % grid.columns] = fmax(grid.margin[i % grid.columns], labels.width);
        grid.plot.height = fmax(grid.plot.height, labels.height);
    }
    /* Within a fixed height, the plots get what the titles leave. The titles' lines depend on the widths,
     * those on the ticks, and those on the plots' height again. A few passes settle this. */
    for (int32_t pass = 0; pass < 3; pass++) {
        if (medium->fixed_height > 0) {
            const double each_row = height_for_contents(&chart->page) / grid.rows;
            grid.plot.height = each_row - grid.title_height - BELOW_PLOT;
        }
        set_widths_and_title_height(chart, &grid);
    }
    return grid;
}

static Frame frame_of(const Grid *grid, guint index) {
    const guint column = index % grid->columns;
    const guint rows_below = grid->rows - 1 - index / grid->columns;
    Frame frame = {.left = grid->axis_width[column],
                   .bottom = BELOW_PLOT + rows_below * row_height(grid),
                   .size = grid->plot,
                   .margin = grid->margin[column]};
    for (guint before = 0; before < column; before++) {
        frame.left += grid->axis_width[before] + width_after_axis(grid, before);
    }
    return frame;
}

/* The title says "log scale" where there is room for it. The ticks show it in any case. */
static Text axis_title(const Axis *axis, double room) {
    const Text full = scale_is_log(axis->scale) ? SAY("axis_log", "name", axis->title) : axis->title;
    return text_width(full) <= room ? full : axis->title;
}

static void draw_x_axis(Canvas *canvas, const Axis *axis, Frame frame) {
    g_autoptr(GArray) ticks = axis_ticks(axis, MAX(3, (int32_t)(frame.size.width / X_TICK_ROOM)));
    double free_from = -INFINITY;
    FOR_EACH (const Tick, tick, ticks) {
        const double x = frame.left + axis_fraction(axis, tick->at) * frame.size.width;
        const double half_width = text_width(tick->label) / 2;
        canvas_line(canvas, (Position){x, frame.bottom}, (Position){x, frame.bottom - TICK_LENGTH},
                    COLOUR_QUIET);
        if (x - half_width >= free_from || axis->scale == SCALE_CATEGORIES) {
            canvas_text(canvas, tick->label, (Position){x, frame.bottom - 8}, ALIGN_CENTRE, COLOUR_TEXT);
            free_from = x + half_width + 3;
        }
    }
    const Position title_at = {frame.left + frame.size.width / 2, frame.bottom - 20};
    canvas_text(canvas, axis_title(axis, frame.size.width + 2 * LABEL_GAP), title_at, ALIGN_CENTRE,
                COLOUR_TEXT);
}

static void draw_y_axis(Canvas *canvas, const Chart *chart, const Grid *grid, guint index) {
    const Panel *panel = panel_at(chart, index);
    const Frame frame = frame_of(grid, index);
    const bool labelled = !shares_y_axis(chart, grid, index);
    g_autoptr(GArray) ticks = y_ticks(panel, grid);
    double free_from = -INFINITY;
    FOR_EACH (const Tick, tick, ticks) {
        const double y = frame.bottom + axis_fraction(&panel->y, tick->at) * frame.size.height;
        if (y < free_from) {
            continue;
        }
        free_from = y + FONT_SIZE;
        canvas_line(canvas, (Position){frame.left, y}, (Position){frame.left + frame.size.width, y},
                    COLOUR_GRID);
        canvas_line(canvas, (Position){frame.left - TICK_LENGTH, y}, (Position){frame.left, y}, COLOUR_QUIET);
        if (labelled) {
            canvas_text(canvas, tick->label, (Position){frame.left - 2 * TICK_LENGTH, y}, ALIGN_RIGHT,
                        COLOUR_TEXT);
        }
    }
    if (labelled) {
        const Position title_at = {frame.left - y_axis_width(chart, grid, index) + EDGE + LINE_HEIGHT / 2,
                                   frame.bottom + frame.size.height / 2};
        canvas_text(canvas, axis_title(&panel->y, frame.size.height + 2 * LINE_HEIGHT), title_at,
                    ALIGN_ROTATED, COLOUR_TEXT);
    }
}

static void draw_panel(Canvas *canvas, const Chart *chart, const Grid *grid, guint index) {
    const Panel *panel = panel_at(chart, index);
    const Frame frame = frame_of(grid, index);
    const Paragraph title = panel_title(chart, grid, index);
    const double title_top = frame.bottom + frame.size.height + ABOVE_PLOT + paragraph_height(&title);
    canvas_paragraph(canvas, &title, (Position){frame.left, title_top - LINE_HEIGHT / 2}, COLOUR_TEXT);
    draw_x_axis(canvas, &panel->x, frame);
    draw_y_axis(canvas, chart, grid, index);
    plot_panel(canvas, panel, (int32_t)index + 1, frame);
}

Figure figure_of_chart(Chart *chart) {
    chart_set_ranges(chart);
    const Grid grid = grid_of(chart);
    Canvas canvas = canvas_new(&chart->page, grid.rows * row_height(&grid));
    g_string_append(canvas.data, "# One block per curve: x, y, the ends of y's interval, and 1 for a marker, "
                                 "2 for a crossed one.\n");
    for (guint i = 0; i < chart->panels->len; i++) {
        draw_panel(&canvas, chart, &grid, i);
    }
    return canvas_finish(&canvas, chart->name, "panels.gp");
}
