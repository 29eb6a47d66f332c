/* What a writer can choose about a figure. */
#pragma once

#include "bench/chart/canvas.h"

/* A request that is all zero asks for the report's own figure. A null list leaves that choice to the figure.
 */
typedef struct {
    Medium medium;
    bool linear;
    const GArray *solutions, *boards; /* of Text */
    const GArray *sizes;              /* of int32_t, ascending */
} FigureRequest;
