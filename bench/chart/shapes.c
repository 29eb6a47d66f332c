#include "bench/chart/shapes.h"

#include <math.h>

#define ARROW_SHAFT_WIDTH 1.2
#define ARROW_HEAD_WIDTH 4.6
#define ARROW_HEAD_LENGTH 4.6

static void add_polygon(Canvas *canvas, const Position *corners, size_t count, int32_t colour) {
    g_autoptr(GString) outline = g_string_new("");
    FOR_EACH_OF (const Position, corner, corners, count) {
        g_string_append_printf(outline, "%.2f,%.2f to ", corner->x, corner->y);
    }
    /* gnuplot wants the outline to end where it began. */
    g_string_append_printf(outline, "%.2f,%.2f", corners->x, corners->y);
    canvas_add_string(canvas, "SHAPE", outline->str);
    canvas_add_integer(canvas, "SHAPE_COLOUR", colour);
}

void shape_square(Canvas *canvas, Position centre, double side, int32_t colour) {
    const double half = side / 2;
    const Position corners[] = {{centre.x - half, centre.y - half},
                                {centre.x + half, centre.y - half},
                                {centre.x + half, centre.y + half},
                                {centre.x - half, centre.y + half}};
    add_polygon(canvas, corners, G_N_ELEMENTS(corners), colour);
}

static double heading_of(Position from, Position to) {
    return atan2(to.y - from.y, to.x - from.x);
}

/* Goes `ahead` in the direction of the heading, and `left` at a right angle to it. */
static Position moved(Position start, double heading, double ahead, double left) {
    return (Position){start.x + ahead * cos(heading) - left * sin(heading),
                      start.y + ahead * sin(heading) + left * cos(heading)};
}

void shape_bar(Canvas *canvas, Position from, Position to, double width, int32_t colour) {
    enum { CORNERS_PER_END = 13 };
    const double heading = heading_of(from, to);
    Position corners[2 * CORNERS_PER_END];
    for (int32_t i = 0; i < CORNERS_PER_END; i++) {
        const double around_the_end = heading - G_PI / 2 + G_PI * i / (CORNERS_PER_END - 1);
        corners[i] = moved(to, around_the_end, width / 2, 0);
        corners[CORNERS_PER_END + i] = moved(from, around_the_end + G_PI, width / 2, 0);
    }
    add_polygon(canvas, corners, G_N_ELEMENTS(corners), colour);
}

void shape_arrow(Canvas *canvas, Position from, Position to, int32_t colour) {
    const double heading = heading_of(from, to);
    const Position corners[] = {moved(from, heading, 0, ARROW_SHAFT_WIDTH / 2),
                                moved(to, heading, -ARROW_HEAD_LENGTH, ARROW_SHAFT_WIDTH / 2),
                                moved(to, heading, -ARROW_HEAD_LENGTH, ARROW_HEAD_WIDTH / 2),
                                to,
                                moved(to, heading, -ARROW_HEAD_LENGTH, -ARROW_HEAD_WIDTH / 2),
                                moved(to, heading, -ARROW_HEAD_LENGTH, -ARROW_SHAFT_WIDTH / 2),
                                moved(from, heading, 0, -ARROW_SHAFT_WIDTH / 2)};
    add_polygon(canvas, corners, G_N_ELEMENTS(corners), colour);
}
