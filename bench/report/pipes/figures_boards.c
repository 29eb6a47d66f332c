/* The figures of exact facts about boards, in which nothing is timed. */
#include "bench/report/figures/cast.h"
#include "bench/report/phrases.h"
#include "bench/report/pipes/density.h"

enum { SHARE_STYLE = 6, SEARCH_STYLE = 2 }; /* black; and bfs's, for what holds for every search */
enum { MAP_GAP = 8, KEY_HEIGHT = 30, KEY_WIDTH = 150, MOST_SIDE = 150 }; /* in points */

static Panel *add_density_panel(Drawing *drawing, const DensitySweep *sweep, bool growth) {
    const Text title = growth ? SAY("panel_growth", "first_n", text_format("%d", sweep->first_n), "last_n",
                                    text_format("%d", sweep->last_n))
                              : SAY("panel_solvable", "n", text_format("%d", sweep->share_n));
    Panel *panel = chart_add_panel(&drawing->chart, title, growth ? "axis_factor" : "axis_share",
                                   SCALE_PERCENT, growth ? SCALE_LINEAR : SCALE_PERCENT);
    panel->x.title = text_of("axis_density");
    Curve *curve = panel_add_curve(panel, STROKE_MEASURED, growth ? SEARCH_STYLE : SHARE_STYLE, NULL);
    FOR_EACH_OF (const Density, density, sweep->densities, sweep->count) {
        if (density->facts && wants_board(drawing, density->facts->board)) {
            curve_add(panel, curve, density->density, growth ? density->factor : density->solvable);
        }
    }
    return panel;
}

void draw_density(Drawing *drawing) {
    const DensitySweep sweep = density_sweep(drawing->analysis);
    add_density_panel(drawing, &sweep, false);
    PUSH(Rule, add_density_panel(drawing, &sweep, true)->rules, {false, 1, SAY("rule_no_growth")});
}

typedef struct {
    const Visit *cells;
    size_t count;
    bool by_table; /* which visits each cell once */
} Map;

static int64_t visits_of(const Map *map, const Visit *cell) {
    return map->by_table ? cell->visits > 0 : cell->visits;
}

/* Of Map: the table on the first board, then a search on each. */
static GArray *maps_of(const Drawing *drawing) {
    const GArray *visits = drawing->analysis->run->visits;
    GArray *maps = ARRAY_OF(Map);
    FOR_EACH (const Visit, cell, visits) {
        if (!wants_board(drawing, cell->board)) {
            continue;
        }
        if (maps->len == 0 || LAST(Map, maps).cells->board != cell->board) {
            PUSH(Map, maps, {cell, 0, false});
        }
        LAST(Map, maps).count++;
    }
    if (maps->len > 0) {
        const Map table = {AT(Map, maps, 0).cells, AT(Map, maps, 0).count, true};
        g_array_prepend_val(maps, table);
    }
    return maps;
}

static Lines heading_of(const Map *map, double width) {
    uint64_t total = 0;
    FOR_EACH_OF (const Visit, cell, map->cells, map->count) {
        total += (uint64_t)visits_of(map, cell);
    }
    Lines lines = {0};
    lines_add(&lines,
              SAY(map->by_table ? "map_table" : "map_search", "board",
                  value_words(&BOARD(map->cells->board), BARE)),
              width);
    lines_add(&lines, SAY("map_visits", "nodes", format_count(total)), width);
    return lines;
}

/* Returns the most visits to one cell. */
static int64_t add_map(Sheet *sheet, const Map *map, double left, double bottom, double side) {
    const Lines heading = heading_of(map, side + MAP_GAP / 2.0);
    sheet_lines(sheet, &heading, left, bottom + side + 3 + (heading.count - 0.5) * LINE_HEIGHT, INK_TEXT);
    sheet_real(sheet, "MAP_LEFT", left);
    sheet_real(sheet, "MAP_BOTTOM", bottom);
    sheet_real(sheet, "MAP_SIDE", side);
    sheet_integer(sheet, "MAP_N", map->cells->n);
    int64_t most = 0;
    FOR_EACH_OF (const Visit, cell, map->cells, map->count) {
        g_string_append_printf(sheet->data, "%d %d %d %" G_GINT64_FORMAT "\n", cell->column, cell->row,
                               cell->wall, visits_of(map, cell));
        most = MAX(most, visits_of(map, cell));
    }
    g_string_append(sheet->data, "\n\n");
    return most;
}

/* The colour scale, under the maps. */
static void add_key(Sheet *sheet, double most, double bottom) {
    const double left = sheet->medium->width / 2 - KEY_WIDTH / 2.0 + 20;
    sheet_real(sheet, "KEY", left);
    sheet_real(sheet, "KEY", bottom + 16);
    sheet_real(sheet, "KEY", KEY_WIDTH);
    sheet_real(sheet, "KEY", most);
    sheet_text(sheet, SAY("map_key"), left - 6, bottom + 19, ALIGN_RIGHT, INK_TEXT);
    for (int32_t power = 0; power <= log10(most); power += most > 1e7 ? 6 : most > 1e5 ? 3 : 2) {
        const double x = left + KEY_WIDTH * power / log10(most);
        sheet_stroke(sheet, x, bottom + 16, x, bottom + 13, INK_QUIET);
        sheet_text(sheet, format_count((uint64_t)pow(10, power)), x, bottom + 7, ALIGN_CENTRE, INK_TEXT);
    }
}

Figure figure_of_visits(const Drawing *drawing) {
    const Chart *chart = &drawing->chart;
    const MediumInfo *medium = &MEDIA[chart->medium];
    g_autoptr(GArray) maps = maps_of(drawing);
    if (maps->len == 0) {
        return (Figure){0};
    }
    const guint columns = MIN(maps->len, 2 * (guint)medium->columns);
    const guint rows = (maps->len + columns - 1) / columns;
    const double side =
        fmin((medium->width - MAP_GAP) / columns - MAP_GAP, medium->height > 0 ? 130 : MOST_SIDE);
    double row_height = 0;
    FOR_EACH (const Map, map, maps) {
        row_height =
            fmax(row_height, side + MAP_GAP + heading_of(map, side + MAP_GAP / 2.0).count * LINE_HEIGHT);
    }
    const double height = rows * row_height + KEY_HEIGHT;
    Sheet sheet = sheet_new(chart->medium, height, chart->partial);
    const double bottom = (sheet.height - banner_height(chart->partial) - height) / 2;
    const double left = (medium->width - columns * (side + MAP_GAP) + MAP_GAP) / 2;
    g_string_append(sheet.data, "# One block per map: column, row, wall, visits.\n");
    double most = 10;
    for (guint i = 0; i < maps->len; i++) {
        const guint rows_below = rows - 1 - i / columns;
        most = fmax(most, (double)add_map(&sheet, &AT(Map, maps, i), left + i % columns * (side + MAP_GAP),
                                          bottom + KEY_HEIGHT + rows_below * row_height, side));
        if (family_is_random(&drawing->analysis->run->problem, AT(Map, maps, i).cells->board)) {
            put_number(drawing->values, "seed", drawing->analysis->run->settings.seed);
        }
    }
    add_key(&sheet, most, bottom);
    put_number(drawing->values, "n", AT(Map, maps, 0).cells->n);
    return sheet_finish(&sheet, (Figure){.name = chart->name}, chart->title, "maps.gp");
}
