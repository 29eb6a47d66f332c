/* The figure `boards`: DP writes the number of paths into each cell once, and BFS comes to the cell that many
 * times. Each board is a heat map of the visits. The counts are exact, and nothing is timed. */
#include "bench/base/template.h"
#include "bench/pipes/family.h"
#include "bench/pipes/figures/figures.h"

/* By default, a board on which every number fits stands beside the largest one. */
enum { SMALL_N = 6 };
/* These are lengths, in points. */
enum {
    MAP_GAP = 8,
    LEAST_SIDE = 120,
    CELL_PADDING = 2,
    KEY_HEIGHT = 30,
    KEY_WIDTH = 140,
    KEY_BAR_BOTTOM = 16
};
/* From this share of the colour scale on, a cell is so dark that its number is white. */
#define DARK_FROM 0.72

/* The pipe never moves left or up. So the top left corner of an open board has the numbers of a smaller one.
 */
typedef struct {
    const Visit *stored; /* The first cell of a stored board, whose others follow row by row. */
    int32_t n;           /* So many of its rows and columns are shown. */
    bool by_table;
} Map;

static const Visit *cell_of(const Map *map, int32_t index) {
    return map->stored + (ptrdiff_t)(index / map->n) * map->stored->n + index % map->n;
}

/* What is stored are the visits of a search, which are also the paths to the cell. */
static int64_t visits_of(const Map *map, const Visit *cell) {
    return map->by_table ? cell->visits > 0 : cell->visits;
}

static Text number_in(const Visit *cell) {
    return text_format("%" G_GINT64_FORMAT, cell->visits);
}

static bool is_cell_number(const Visit *cell, const Visit *first, int64_t number) {
    const bool same_board = cell->board == first->board && cell->n == first->n;
    return same_board && cell->row == number / first->n + 1 && cell->column == number % first->n + 1;
}

/* Returns the first cell of that board, or null unless all its cells follow, row by row. */
static const Visit *stored_board(const Run *run, Text board) {
    const Visit *first = NULL;
    int64_t matched = 0;
    FOR_EACH (const Visit, cell, run->visits) {
        if (cell->board == board && !first) {
            first = cell;
        }
        if (!first) {
            continue;
        }
        if (!is_cell_number(cell, first, matched)) {
            return NULL;
        }
        matched++;
        if (matched == (int64_t)first->n * first->n) {
            return first;
        }
    }
    return NULL;
}

/* Adds a map of BFS for each board that the run has at that size, after a map of DP on the first of them. */
static void add_maps_of_size(GArray *maps, const Run *run, const GArray *boards, int32_t n) {
    const guint before = maps->len;
    FOR_EACH (const Text, board, boards) {
        const Visit *stored = stored_board(run, *board);
        const bool is_open = *board == family_fixed(FAMILY_OPEN).name;
        if (!stored || n > stored->n || (n < stored->n && !is_open)) {
            continue;
        }
        if (maps->len == before) {
            PUSH(Map, maps, {.stored = stored, .n = n, .by_table = true});
        }
        PUSH(Map, maps, {.stored = stored, .n = n});
    }
}

static bool shows_size(const FigureDraft *draft, int32_t n, int32_t largest_n) {
    if (draft->request->sizes) {
        return wants_size(draft, n);
    }
    return n == largest_n || (n == SMALL_N && !draft->request->boards);
}

/* Of Map. */
static GArray *maps_of(const FigureDraft *draft) {
    g_autoptr(GArray) open = PUSH(Text, ARRAY_OF(Text), family_fixed(FAMILY_OPEN).name);
    const GArray *boards = draft->request->boards ? draft->request->boards : open;
    const int32_t largest_n = main_judge(&draft->run->problem)->max_n;
    GArray *maps = ARRAY_OF(Map);
    for (int32_t n = draft->run->problem.min_n; n <= largest_n; n++) {
        if (shows_size(draft, n, largest_n)) {
            add_maps_of_size(maps, draft->run, boards, n);
        }
    }
    return maps;
}

static uint64_t total_visits(const Map *map) {
    uint64_t total = 0;
    for (int32_t i = 0; i < map->n * map->n; i++) {
        total += (uint64_t)visits_of(map, cell_of(map, i));
    }
    return total;
}

static const Visit *most_visited_cell(const Map *map) {
    const Visit *most = cell_of(map, 0);
    for (int32_t i = 1; i < map->n * map->n; i++) {
        if (cell_of(map, i)->visits > most->visits) {
            most = cell_of(map, i);
        }
    }
    return most;
}

/* The maps stand in rows, each under its heading. */
typedef struct {
    guint columns, rows;
    double side, heading_height;
    double most_visits; /* The dark end of the colour scale. */
} Layout;

/* It names the board only if the request does, because the caption says that the usual one is open. */
static Paragraph heading_of(const FigureDraft *draft, const Map *map, double side) {
    const Text board = draft->request->boards ? board_label(draft, map->stored->board) : NULL;
    const double width = side + MAP_GAP / 2.0;
    Paragraph heading = {0};
    paragraph_add(&heading, board, width);
    paragraph_add(&heading,
                  SAY("map_heading", "table", text_flag(map->by_table), "n", text_format("%d", map->n)),
                  width);
    paragraph_add(&heading, SAY("map_visits", "visits", format_count(total_visits(map))), width);
    return heading;
}

static double row_height(const Layout *layout) {
    return layout->heading_height + layout->side + MAP_GAP;
}

/* The maps are as large as their numbers need, if the page has the room. */
static Layout layout_of(const FigureDraft *draft, const GArray *maps) {
    const MediumInfo *medium = &MEDIA[draft->request->medium];
    Layout layout = {
        .columns = MIN(maps->len, 2 * (guint)medium->columns), .side = LEAST_SIDE, .most_visits = 10};
    layout.rows = (maps->len + layout.columns - 1) / layout.columns;
    FOR_EACH (const Map, map, maps) {
        const Visit *most = most_visited_cell(map);
        layout.side = fmax(layout.side, map->n * (text_width(number_in(most)) + 2 * CELL_PADDING));
        layout.most_visits = fmax(layout.most_visits, (double)most->visits);
    }
    layout.side = fmin(layout.side, (medium->width - MAP_GAP) / layout.columns - MAP_GAP);
    FOR_EACH (const Map, map, maps) {
        const Paragraph heading = heading_of(draft, map, fmin(layout.side, LEAST_SIDE));
        layout.heading_height = fmax(layout.heading_height, paragraph_height(&heading));
    }
    const double room = (height_for_contents(&draft->chart.page) - KEY_HEIGHT) / layout.rows;
    layout.side = fmin(layout.side, room - layout.heading_height - MAP_GAP);
    return layout;
}

/* The result says whether any number fitted into its cell. */
static bool draw_numbers(Canvas *canvas, const Layout *layout, const Map *map, Position corner) {
    const double cell_side = layout->side / map->n;
    bool any = false;
    for (int32_t i = 0; i < map->n * map->n; i++) {
        const Visit *cell = cell_of(map, i);
        const bool fits = cell_side >= LINE_HEIGHT && text_width(number_in(cell)) + CELL_PADDING <= cell_side;
        if (cell->visits <= 0 || !fits) {
            continue;
        }
        const Position at = {corner.x + (cell->column - 0.5) * cell_side,
                             corner.y + layout->side - (cell->row - 0.5) * cell_side};
        const bool is_dark = log((double)visits_of(map, cell)) > DARK_FROM * log(layout->most_visits);
        canvas_text(canvas, number_in(cell), at, ALIGN_CENTRE, is_dark ? COLOUR_WHITE : COLOUR_TEXT);
        any = true;
    }
    return any;
}

/* `corner` is the lower left one. */
static void draw_map(FigureDraft *draft, Canvas *canvas, const Layout *layout, const Map *map,
                     Position corner) {
    const Paragraph heading = heading_of(draft, map, layout->side);
    const double heading_top = corner.y + layout->side + 3 + paragraph_height(&heading);
    canvas_paragraph(canvas, &heading, (Position){corner.x, heading_top - LINE_HEIGHT / 2}, COLOUR_TEXT);
    canvas_add_real(canvas, "MAP_LEFT", corner.x);
    canvas_add_real(canvas, "MAP_BOTTOM", corner.y);
    canvas_add_real(canvas, "MAP_SIDE", layout->side);
    canvas_add_integer(canvas, "MAP_N", map->n);
    for (int32_t i = 0; i < map->n * map->n; i++) {
        const Visit *cell = cell_of(map, i);
        g_string_append_printf(canvas->data, "%d %d %d %" G_GINT64_FORMAT "\n", cell->column, cell->row,
                               cell->wall, visits_of(map, cell));
        if (cell->wall) {
            put_flag(draft->values, "walls", true);
        }
    }
    g_string_append(canvas->data, "\n\n");
    if (draw_numbers(canvas, layout, map, corner)) {
        put_flag(draft->values, "numbers", true);
    }
    if (family_is_random(&draft->run->problem, map->stored->board)) {
        put_number(draft->values, "seed", draft->run->settings.seed);
    }
    note_board(draft, map->stored->board);
}

/* The colour scale is logarithmic, and has at most four ticks. */
static void draw_key(Canvas *canvas, double most_visits, double bottom) {
    const Text title = SAY("map_key");
    const double left = (canvas->width - KEY_WIDTH + text_width(title)) / 2;
    const double bar_bottom = bottom + KEY_BAR_BOTTOM;
    canvas_add_real(canvas, "KEY", left);
    canvas_add_real(canvas, "KEY", bar_bottom);
    canvas_add_real(canvas, "KEY", KEY_WIDTH);
    canvas_add_real(canvas, "KEY", most_visits);
    canvas_text(canvas, title, (Position){left - 6, bar_bottom + 3}, ALIGN_RIGHT, COLOUR_TEXT);
    const double decades = log10(most_visits);
    const int32_t stride = (int32_t)(decades / 4) + 1;
    for (int32_t power = 0; power <= decades; power += stride) {
        const double x = left + KEY_WIDTH * power / decades;
        canvas_line(canvas, (Position){x, bar_bottom}, (Position){x, bar_bottom - 3}, COLOUR_QUIET);
        canvas_text(canvas, format_count((uint64_t)pow(10, power)), (Position){x, bar_bottom - 9},
                    ALIGN_CENTRE, COLOUR_TEXT);
    }
}

/* A map needs half the room of a panel. */
static void keep_what_fits(FigureDraft *draft, GArray *maps) {
    const int64_t room = 2 * (int64_t)MEDIA[draft->request->medium].most_panels;
    if (maps->len > room) {
        draft->panels_left_out = (int32_t)(maps->len - room);
        g_array_set_size(maps, (guint)room);
    }
}

Figure draw_boards(FigureDraft *draft) {
    g_autoptr(GArray) maps = maps_of(draft);
    if (maps->len == 0) {
        return (Figure){0};
    }
    keep_what_fits(draft, maps);
    draft->chart.page.partial = false;
    put_flag(draft->values, "walls", false);
    put_flag(draft->values, "numbers", false);
    put_text(draft->values, "seed", NULL);

    const Layout layout = layout_of(draft, maps);
    const double height = layout.rows * row_height(&layout) + KEY_HEIGHT;
    Canvas canvas = canvas_new(&draft->chart.page, height);
    const double left = (canvas.width - layout.columns * (layout.side + MAP_GAP) + MAP_GAP) / 2;
    const double bottom = (canvas.height - height) / 2;
    g_string_append(canvas.data, "# One block per map: column, row, wall, visits.\n");
    for (guint i = 0; i < maps->len; i++) {
        const guint rows_below = layout.rows - 1 - i / layout.columns;
        const Position corner = {left + i % layout.columns * (layout.side + MAP_GAP),
                                 bottom + KEY_HEIGHT + rows_below * row_height(&layout)};
        draw_map(draft, &canvas, &layout, &AT(Map, maps, i), corner);
    }
    draw_key(&canvas, layout.most_visits, bottom);
    return canvas_finish(&canvas, draft->chart.name, "maps.gp");
}
