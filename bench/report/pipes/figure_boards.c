/* The figure `boards`: how often each cell is visited. It shows exact counts, and nothing in it is timed. */
#include "bench/base/template.h"
#include "bench/report/phrases.h"
#include "bench/report/pipes/figures.h"

enum { MAP_GAP = 8, KEY_HEIGHT = 30, KEY_WIDTH = 150, MOST_SIDE = 150 }; /* in points */

typedef struct {
    const Visit *cells;
    size_t count;
    bool by_table; /* which visits each cell once */
} Map;

static int64_t visits_of(const Map *map, const Visit *cell) {
    return map->by_table ? cell->visits > 0 : cell->visits;
}

/* Of Map: the table on the first board, then a search on each. */
static GArray *maps_of(const FigureDraft *draft) {
    const GArray *visits = draft->analysis->run->visits;
    GArray *maps = ARRAY_OF(Map);
    FOR_EACH (const Visit, cell, visits) {
        if (!wants_board(draft, cell->board)) {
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

static Paragraph heading_of(const Map *map, double width) {
    uint64_t total = 0;
    FOR_EACH_OF (const Visit, cell, map->cells, map->count) {
        total += (uint64_t)visits_of(map, cell);
    }
    Paragraph lines = {0};
    paragraph_add(&lines,
                  SAY(map->by_table ? "map_table" : "map_search", "board",
                      value_words(&BOARD(map->cells->board), BARE)),
                  width);
    paragraph_add(&lines, SAY("map_visits", "nodes", format_count(total)), width);
    return lines;
}

/* Returns the most visits to one cell. */
static int64_t add_map(Canvas *canvas, const Map *map, double left, double bottom, double side) {
    const Paragraph heading = heading_of(map, side + MAP_GAP / 2.0);
    canvas_paragraph(canvas, &heading,
                     (Position){left, bottom + side + 3 + (heading.count - 0.5) * LINE_HEIGHT}, COLOUR_TEXT);
    canvas_add_real(canvas, "MAP_LEFT", left);
    canvas_add_real(canvas, "MAP_BOTTOM", bottom);
    canvas_add_real(canvas, "MAP_SIDE", side);
    canvas_add_integer(canvas, "MAP_N", map->cells->n);
    int64_t most = 0;
    FOR_EACH_OF (const Visit, cell, map->cells, map->count) {
        g_string_append_printf(canvas->data, "%d %d %d %" G_GINT64_FORMAT "\n", cell->column, cell->row,
                               cell->wall, visits_of(map, cell));
        most = MAX(most, visits_of(map, cell));
    }
    g_string_append(canvas->data, "\n\n");
    return most;
}

/* The colour scale, under the maps. */
static void add_key(Canvas *canvas, double most, double bottom) {
    const double left = canvas->width / 2 - KEY_WIDTH / 2.0 + 20;
    canvas_add_real(canvas, "KEY", left);
    canvas_add_real(canvas, "KEY", bottom + 16);
    canvas_add_real(canvas, "KEY", KEY_WIDTH);
    canvas_add_real(canvas, "KEY", most);
    canvas_text(canvas, SAY("map_key"), (Position){left - 6, bottom + 19}, ALIGN_RIGHT, COLOUR_TEXT);
    for (int32_t power = 0; power <= log10(most); power += most > 1e7 ? 6 : most > 1e5 ? 3 : 2) {
        const double x = left + KEY_WIDTH * power / log10(most);
        canvas_line(canvas, (Position){x, bottom + 16}, (Position){x, bottom + 13}, COLOUR_QUIET);
        canvas_text(canvas, format_count((uint64_t)pow(10, power)), (Position){x, bottom + 7}, ALIGN_CENTRE,
                    COLOUR_TEXT);
    }
}

Figure draw_boards(FigureDraft *draft) {
    const Chart *chart = &draft->chart;
    const MediumInfo *medium = &MEDIA[chart->page.medium];
    g_autoptr(GArray) maps = maps_of(draft);
    if (maps->len == 0) {
        return (Figure){0};
    }
    const guint columns = MIN(maps->len, 2 * (guint)medium->columns);
    const guint rows = (maps->len + columns - 1) / columns;
    const double side =
        fmin((medium->width - MAP_GAP) / columns - MAP_GAP, medium->fixed_height > 0 ? 130 : MOST_SIDE);
    double row_height = 0;
    FOR_EACH (const Map, map, maps) {
        row_height =
            fmax(row_height, side + MAP_GAP + heading_of(map, side + MAP_GAP / 2.0).count * LINE_HEIGHT);
    }
    const double height = rows * row_height + KEY_HEIGHT;
    Canvas canvas = canvas_new(&chart->page, height);
    const double bottom = (canvas.height - banner_height(&chart->page) - height) / 2;
    const double left = (medium->width - columns * (side + MAP_GAP) + MAP_GAP) / 2;
    g_string_append(canvas.data, "# One block per map: column, row, wall, visits.\n");
    put_text(draft->values, "seed", NULL);
    double most = 10;
    for (guint i = 0; i < maps->len; i++) {
        const guint rows_below = rows - 1 - i / columns;
        most = fmax(most, (double)add_map(&canvas, &AT(Map, maps, i), left + i % columns * (side + MAP_GAP),
                                          bottom + KEY_HEIGHT + rows_below * row_height, side));
        if (family_is_random(&draft->analysis->run->problem, AT(Map, maps, i).cells->board)) {
            put_number(draft->values, "seed", draft->analysis->run->settings.seed);
        }
    }
    add_key(&canvas, most, bottom);
    put_number(draft->values, "n", AT(Map, maps, 0).cells->n);
    return canvas_finish(&canvas, chart->name, "maps.gp");
}
