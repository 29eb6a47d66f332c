/* The figure `boards`: DP writes the number of paths into each cell once, and BFS comes to the cell that many
 * times. Each board is a heat map of the visits. The counts are exact, and nothing is timed. */
#include "bench/base/template.h"
#include "bench/base/units.h"
#include "bench/pipes/family.h"
#include "bench/pipes/figures/figures.h"

/* By default, a board on which every number fits stands beside the largest one. */
enum { SMALL_N = 6 };
/* A line of a heading fits over a map up to this length. */
enum { HEADING_COLUMNS = 20 };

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

static bool is_cell_number(const Visit *cell, const Visit *first, int64_t number) {
    const bool same_board = text_equal(cell->board, first->board) && cell->n == first->n;
    return same_board && cell->row == number / first->n + 1 && cell->column == number % first->n + 1;
}

/* Returns the first cell of that board, or null unless all its cells follow, row by row. */
static const Visit *stored_board(const Run *run, Text board) {
    const Visit *first = NULL;
    int64_t matched = 0;
    FOR_EACH (const Visit, cell, run->visits) {
        if (text_equal(cell->board, board) && !first) {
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
        const bool is_open = text_equal(*board, family_fixed(FAMILY_OPEN).name);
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

static int64_t most_visits(const Map *map) {
    int64_t most = 0;
    for (int32_t i = 0; i < map->n * map->n; i++) {
        most = MAX(most, visits_of(map, cell_of(map, i)));
    }
    return most;
}

static bool has_walls(const Map *map) {
    for (int32_t i = 0; i < map->n * map->n; i++) {
        if (cell_of(map, i)->wall) {
            return true;
        }
    }
    return false;
}

/* It names the board only if the request does, because the caption says that the usual one is open. */
static Text heading_of(const FigureDraft *draft, const Map *map) {
    const Text board = draft->request->boards ? board_label(draft, map->stored->board) : "";
    const Text solver = SAY("map_heading", "table", text_flag(map->by_table), "n", text_format("%d", map->n));
    const Text visits = SAY("map_visits", "visits", format_count(total_visits(map)));
    return text_wrapped(text_format("%s\n%s\n%s", board, solver, visits), HEADING_COLUMNS);
}

static void write_cells(GString *data, const GArray *maps) {
    g_string_append(data, "map,board,solver,row,column,wall,visits\n");
    for (guint number = 1; number <= maps->len; number++) {
        const Map *map = &AT(Map, maps, number - 1);
        for (int32_t i = 0; i < map->n * map->n; i++) {
            const Visit *cell = cell_of(map, i);
            g_string_append_printf(data, "%u,%s,%s,%d,%d,%d,%" G_GINT64_FORMAT "\n", number, cell->board,
                                   map->by_table ? "dp" : "bfs", cell->row, cell->column, cell->wall,
                                   visits_of(map, cell));
        }
    }
}

static void set_maps(const Figure *figure, const FigureDraft *draft, const GArray *maps) {
    g_autoptr(GArray) headings = ARRAY_OF(Text);
    g_autoptr(GArray) sizes = ARRAY_OF(Text);
    g_autoptr(GArray) most = ARRAY_OF(Text);
    g_autoptr(GArray) walls = ARRAY_OF(Text);
    int32_t heading_lines = 0;
    FOR_EACH (const Map, map, maps) {
        heading_lines = MAX(heading_lines, count_lines(heading_of(draft, map)));
        PUSH(Text, headings, gnuplot_string(heading_of(draft, map)));
        PUSH(Text, sizes, gnuplot_number(map->n));
        PUSH(Text, most, gnuplot_number((double)most_visits(map)));
        PUSH(Text, walls, gnuplot_number(has_walls(map)));
    }
    figure_set_array(figure, "MAP", headings);
    figure_set(figure, "MAP_LINES", gnuplot_number(heading_lines));
    figure_set_array(figure, "SIZE", sizes);
    figure_set_array(figure, "MOST", most);
    figure_set_array(figure, "HAS_WALLS", walls);
    figure_set(figure, "SCALE_TITLE", gnuplot_string(SAY("map_key")));
}

static void note_maps(FigureDraft *draft, const GArray *maps) {
    put_flag(draft->values, "walls", false);
    put_text(draft->values, "seed", NULL);
    FOR_EACH (const Map, map, maps) {
        note_board(draft, map->stored->board);
        if (has_walls(map)) {
            put_flag(draft->values, "walls", true);
        }
        if (family_is_random(&draft->run->problem, map->stored->board)) {
            put_number(draft->values, "seed", draft->run->settings.seed);
        }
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
    note_maps(draft, maps);
    const Figure figure = figure_begin(draft->chart.name, &draft->chart.page);
    write_cells(figure.data, maps);
    set_maps(&figure, draft, maps);
    figure_end(&figure);
    return figure;
}
