/* Filled shapes for diagrams. plots/shapes.gp draws them in the order in which they were added, over the
 * lines and under the text. */
#pragma once

#include "bench/chart/canvas.h"

void shape_square(Canvas *canvas, Position centre, double side, int32_t colour);
/* A thick line with round ends. */
void shape_bar(Canvas *canvas, Position from, Position to, double width, int32_t colour);
void shape_arrow(Canvas *canvas, Position from, Position to, int32_t colour);
