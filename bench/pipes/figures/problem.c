/* The figure `problem`: how the pipe moves, one path across an example board, and the number of paths to each
 * cell of that board. It is the same for every run. */
#include "bench/base/template.h"
#include "bench/chart/shapes.h"
#include "bench/pipes/figures/figures.h"
#include "bench/pipes/search_tree.h"

/* Rows and columns count from 0, as on a Board. */
typedef struct {
    int32_t row, column;
} Cell;

static const Cell STEPS[DIRECTIONS] = {[HORIZONTAL] = {0, 1}, [VERTICAL] = {1, 0}, [DIAGONAL] = {1, 1}};

enum { EXAMPLE_N = 6, EXAMPLE_CELLS = EXAMPLE_N * EXAMPLE_N };
static const Cell EXAMPLE_WALL = {.row = 2, .column = 4};
static const Direction EXAMPLE_PATH[] = {HORIZONTAL, DIAGONAL, VERTICAL,  VERTICAL,
                                         VERTICAL,   DIAGONAL, HORIZONTAL};

/* Each small grid has the pipe's front end in its middle. The last has a wall below that. */
enum { SMALL_N = 3, SMALL_GRIDS = 4 };
static const struct {
    Direction direction;
    bool has_wall;
    const char *words;
} POSES[SMALL_GRIDS] = {{.direction = HORIZONTAL, .words = "pose_horizontal"},
                        {.direction = VERTICAL, .words = "pose_vertical"},
                        {.direction = DIAGONAL, .words = "pose_diagonal"},
                        {.direction = HORIZONTAL, .has_wall = true, .words = "pose_blocked"}};

/* The pipe is blue, and its moves are vermilion. */
enum { PIPE_COLOUR = 0, MOVE_COLOUR = 2 };
/* These lengths are in points. */
enum { EDGE = 4, GAP = 12, HEADING_HEIGHT = 17, POSE_WORDS_HEIGHT = 25 };
#define GRID_LINE_WIDTH 0.8
#define PIPE_WIDTH_IN_CELLS 0.52

typedef struct {
    double left, top, cell_side;
} Grid;

static Position centre_of(const Grid *grid, Cell cell) {
    return (Position){grid->left + (cell.column + 0.5) * grid->cell_side,
                      grid->top - (cell.row + 0.5) * grid->cell_side};
}

static Cell after_move(Cell cell, Direction move) {
    return (Cell){.row = cell.row + STEPS[move].row, .column = cell.column + STEPS[move].column};
}

static void fill_cell(Canvas *canvas, const Grid *grid, Cell cell, int32_t colour) {
    shape_square(canvas, centre_of(grid, cell), grid->cell_side - GRID_LINE_WIDTH, colour);
}

static Grid draw_grid(Canvas *canvas, Position top_left, double side, int32_t n) {
    const Grid grid = {.left = top_left.x, .top = top_left.y, .cell_side = side / n};
    for (int32_t i = 0; i <= n; i++) {
        const double x = grid.left + i * grid.cell_side;
        const double y = grid.top - i * grid.cell_side;
        canvas_line(canvas, (Position){x, grid.top}, (Position){x, grid.top - side}, COLOUR_LEADER);
        canvas_line(canvas, (Position){grid.left, y}, (Position){grid.left + side, y}, COLOUR_LEADER);
    }
    return grid;
}

static Position between(Position from, Position to, double fraction) {
    return (Position){from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction};
}

/* `words` go on the pipe, and may be null. */
static void draw_pipe(Canvas *canvas, const Grid *grid, Cell front, Direction direction, Text words) {
    const Cell back = {.row = front.row - STEPS[direction].row,
                       .column = front.column - STEPS[direction].column};
    const Position from = centre_of(grid, back);
    const Position to = centre_of(grid, front);
    shape_bar(canvas, from, to, PIPE_WIDTH_IN_CELLS * grid->cell_side, PIPE_COLOUR);
    if (words) {
        canvas_text(canvas, words, between(from, to, 0.5), ALIGN_CENTRE, COLOUR_WHITE);
    }
}

/* An arrow that ends at a pipe stops short of it, or the pipe would hide its head. */
static void draw_move(Canvas *canvas, const Grid *grid, Cell front, Direction move, bool ends_at_pipe) {
    const Position from = centre_of(grid, front);
    const Position to = centre_of(grid, after_move(front, move));
    shape_arrow(canvas, from, ends_at_pipe ? between(from, to, 0.8) : to, MOVE_COLOUR);
}

static void draw_cross(Canvas *canvas, Position at) {
    const double arm = 3;
    shape_bar(canvas, (Position){at.x - arm, at.y - arm}, (Position){at.x + arm, at.y + arm}, 1.2,
              COLOUR_WARNING);
    shape_bar(canvas, (Position){at.x - arm, at.y + arm}, (Position){at.x + arm, at.y - arm}, 1.2,
              COLOUR_WARNING);
}

static void draw_pose(Canvas *canvas, size_t pose, Position top_left, double side) {
    const Grid grid = draw_grid(canvas, top_left, side, SMALL_N);
    const Cell front = {.row = 1, .column = 1};
    const Direction direction = POSES[pose].direction;
    if (POSES[pose].has_wall) {
        fill_cell(canvas, &grid, after_move(front, VERTICAL), COLOUR_TEXT);
    }
    for (Direction move = 0; move < DIRECTIONS; move++) {
        const bool turns_at_most_45_degrees = move == direction || move == DIAGONAL || direction == DIAGONAL;
        if (move == DIAGONAL && POSES[pose].has_wall) {
            draw_cross(canvas, centre_of(&grid, after_move(front, move)));
        } else if (turns_at_most_45_degrees) {
            draw_move(canvas, &grid, front, move, false);
        }
    }
    draw_pipe(canvas, &grid, front, direction, NULL);
    Paragraph words = {0};
    paragraph_add(&words, SAY(POSES[pose].words), side + GAP);
    for (int32_t i = 0; i < words.count; i++) {
        const Position at = {top_left.x + side / 2, top_left.y - side - 7 - i * LINE_HEIGHT};
        canvas_text(canvas, words.lines[i], at, ALIGN_CENTRE, COLOUR_TEXT);
    }
}

/* Returns the top left corner of what stands under the heading. */
static Position draw_heading(Canvas *canvas, char letter, Text words, Position top_left) {
    const Text heading = canvas->page.medium == MEDIUM_SLIDE ? words : text_format("(%c) %s", letter, words);
    canvas_text(canvas, heading, (Position){top_left.x, top_left.y - HEADING_HEIGHT / 2.0}, ALIGN_LEFT,
                COLOUR_TEXT);
    return (Position){top_left.x, top_left.y - HEADING_HEIGHT};
}

static void draw_poses(Canvas *canvas, Position top_left, double side, size_t per_row) {
    const Position first = draw_heading(canvas, 'a', SAY("panel_moves"), top_left);
    for (size_t pose = 0; pose < SMALL_GRIDS; pose++) {
        const size_t row = pose / per_row;
        const size_t column = pose % per_row;
        const Position at = {first.x + (double)column * (side + GAP),
                             first.y - (double)row * (side + HEADING_HEIGHT)};
        draw_pose(canvas, pose, at, side);
    }
}

static Grid draw_example_board(Canvas *canvas, Position top_left, double side) {
    const Grid grid = draw_grid(canvas, top_left, side, EXAMPLE_N);
    fill_cell(canvas, &grid, EXAMPLE_WALL, COLOUR_TEXT);
    canvas_text(canvas, SAY("mark_wall"), centre_of(&grid, EXAMPLE_WALL), ALIGN_CENTRE, COLOUR_WHITE);
    return grid;
}

/* The last move has no arrow, because the pipe lies there at the end. */
static void draw_one_path(Canvas *canvas, Position top_left, double side) {
    const Grid grid =
        draw_example_board(canvas, draw_heading(canvas, 'b', SAY("panel_one_path"), top_left), side);
    const Cell start = {.row = 0, .column = 1};
    const size_t last = G_N_ELEMENTS(EXAMPLE_PATH) - 1;
    Cell front = start;
    for (size_t i = 0; i < last; i++) {
        draw_move(canvas, &grid, front, EXAMPLE_PATH[i], i + 1 == last);
        front = after_move(front, EXAMPLE_PATH[i]);
    }
    draw_pipe(canvas, &grid, start, HORIZONTAL, SAY("mark_start"));
    draw_pipe(canvas, &grid, after_move(front, EXAMPLE_PATH[last]), EXAMPLE_PATH[last], SAY("mark_goal"));
}

/* Returns the number of paths to the goal. */
static uint64_t draw_path_counts(Canvas *canvas, Position top_left, double side) {
    uint8_t walls[EXAMPLE_CELLS] = {0};
    walls[EXAMPLE_WALL.row * EXAMPLE_N + EXAMPLE_WALL.column] = 1;
    uint64_t paths[EXAMPLE_CELLS];
    search_tree_visits(&(const Board){.n = EXAMPLE_N, .walls = walls}, paths);
    const Grid grid =
        draw_example_board(canvas, draw_heading(canvas, 'c', SAY("panel_paths"), top_left), side);
    fill_cell(canvas, &grid, (Cell){.row = EXAMPLE_N - 1, .column = EXAMPLE_N - 1}, COLOUR_HIGHLIGHT);
    g_string_append(canvas->data, "# column, row, wall, paths\n");
    for (int32_t i = 0; i < EXAMPLE_CELLS; i++) {
        const Cell cell = {.row = i / EXAMPLE_N, .column = i % EXAMPLE_N};
        const Text number = format_count(paths[i]);
        g_string_append_printf(canvas->data, "%d %d %d %s\n", cell.column + 1, cell.row + 1, walls[i],
                               number);
        if (paths[i] > 0) {
            canvas_text(canvas, number, centre_of(&grid, cell), ALIGN_CENTRE, COLOUR_TEXT);
        }
    }
    return paths[EXAMPLE_CELLS - 1];
}

/* The side of each of so many squares that fill the width together. */
static double side_of_each(double width, int32_t squares, double gap) {
    return (width - (squares - 1) * gap) / squares;
}

/* On a wide page the three panels stand side by side. On a narrow one, the poses form a row above the boards.
 */
Figure draw_problem(FigureDraft *draft) {
    draft->chart.page.partial = false;
    const PageSetup *page = &draft->chart.page;
    const double width = MEDIA[page->medium].width - 2 * EDGE;
    const bool is_wide = MEDIA[page->medium].columns > 1;
    const double gap = is_wide ? 1.5 * GAP : GAP;
    const double board_side = side_of_each(width - GAP, is_wide ? 3 : 2, gap);
    const double pose_side =
        is_wide ? (board_side - HEADING_HEIGHT) / 2 : side_of_each(width - GAP, SMALL_GRIDS, GAP);
    const double poses_height = HEADING_HEIGHT + pose_side + POSE_WORDS_HEIGHT;
    const double height = HEADING_HEIGHT + board_side + (is_wide ? POSE_WORDS_HEIGHT : poses_height + EDGE);

    Canvas canvas = canvas_new(page, height);
    const Position top_left = {EDGE + GAP / 2.0, (canvas.height + height) / 2};
    draw_poses(&canvas, top_left, pose_side, is_wide ? SMALL_GRIDS / 2 : SMALL_GRIDS);
    Position board_at = top_left;
    if (is_wide) {
        board_at.x += board_side + gap;
    } else {
        board_at.y -= poses_height;
    }
    draw_one_path(&canvas, board_at, board_side);
    board_at.x += board_side + gap;
    put_text(draft->values, "paths", format_count(draw_path_counts(&canvas, board_at, board_side)));
    put_number(draft->values, "n", EXAMPLE_N);
    return canvas_finish(&canvas, draft->chart.name, "shapes.gp");
}
