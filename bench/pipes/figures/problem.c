/* The figure `problem`: how the pipe moves, one path across an example board, and the number of paths to each
 * cell of that board. It is the same for every run. */
#include "bench/base/template.h"
#include "bench/base/units.h"
#include "bench/pipes/figures/figures.h"
#include "bench/pipes/search_tree.h"

/* Cells are numbered row by row, from 0. */
enum { EXAMPLE_N = 6, EXAMPLE_CELLS = EXAMPLE_N * EXAMPLE_N, EXAMPLE_WALL = 2 * EXAMPLE_N + 4, START = 1 };
static const Direction EXAMPLE_PATH[] = {HORIZONTAL, DIAGONAL, VERTICAL,  VERTICAL,
                                         VERTICAL,   DIAGONAL, HORIZONTAL};

static const struct {
    const char *name;
    int32_t cells;
} MOVES[DIRECTIONS] = {
    [HORIZONTAL] = {"right", 1}, [VERTICAL] = {"down", EXAMPLE_N}, [DIAGONAL] = {"diagonal", EXAMPLE_N + 1}};

/* A pose's name has no more room than this under its small grid. */
enum { POSE_COLUMNS = 14 };

/* Returns the number of paths to the goal. The column `move` says how the example path leaves a cell. */
static uint64_t write_cells(GString *data) {
    uint8_t walls[EXAMPLE_CELLS] = {[EXAMPLE_WALL] = 1};
    uint64_t paths[EXAMPLE_CELLS];
    search_tree_visits(&(const Board){.n = EXAMPLE_N, .walls = walls}, paths);
    const char *moves[EXAMPLE_CELLS] = {NULL};
    int32_t front = START;
    FOR_EACH_OF (const Direction, move, EXAMPLE_PATH, G_N_ELEMENTS(EXAMPLE_PATH)) {
        moves[front] = MOVES[*move].name;
        front += MOVES[*move].cells;
    }
    g_string_append(data, "row,column,wall,move,paths\n");
    for (int32_t cell = 0; cell < EXAMPLE_CELLS; cell++) {
        g_string_append_printf(data, "%d,%d,%d,%s,%" G_GUINT64_FORMAT "\n", cell / EXAMPLE_N + 1,
                               cell % EXAMPLE_N + 1, walls[cell], moves[cell] ? moves[cell] : "",
                               paths[cell]);
    }
    return paths[EXAMPLE_CELLS - 1];
}

static void set_words(const Figure *figure, Medium medium) {
    static const char *const PANELS[] = {"panel_moves", "panel_one_path", "panel_paths"};
    static const char *const POSES[] = {"pose_horizontal", "pose_vertical", "pose_diagonal", "pose_blocked"};
    g_autoptr(GArray) titles = ARRAY_OF(Text);
    for (size_t i = 0; i < G_N_ELEMENTS(PANELS); i++) {
        PUSH(Text, titles, gnuplot_string(panel_title(medium, (int32_t)i, SAY(PANELS[i]))));
    }
    g_autoptr(GArray) poses = ARRAY_OF(Text);
    for (size_t i = 0; i < G_N_ELEMENTS(POSES); i++) {
        PUSH(Text, poses, gnuplot_string(text_wrapped(SAY(POSES[i]), POSE_COLUMNS)));
    }
    figure_set_array(figure, "PANEL", titles);
    figure_set_array(figure, "POSE_NAME", poses);
    g_string_append_printf(figure->script, "START = %s; GOAL = %s; WALL = %s; SIZE = %d\n",
                           gnuplot_string(SAY("mark_start")), gnuplot_string(SAY("mark_goal")),
                           gnuplot_string(SAY("mark_wall")), EXAMPLE_N);
}

Figure draw_problem(FigureDraft *draft) {
    draft->chart.page.partial = false;
    const Figure figure = figure_begin(draft->chart.name, &draft->chart.page);
    put_text(draft->values, "paths", format_count(write_cells(figure.data)));
    put_number(draft->values, "n", EXAMPLE_N);
    set_words(&figure, draft->request->medium);
    figure_end(&figure);
    return figure;
}
