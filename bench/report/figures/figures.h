/* The figures of a run, and what can be chosen about them. */
#pragma once

#include "bench/analyze/analysis.h"
#include "bench/chart/sheet.h"

/* All zero asks for the report's own. */
typedef struct {
    Medium medium;
    bool linear;
    const GArray *solvers, *boards; /* of Text; null leaves the choice to the figure */
    const GArray *sizes;            /* of int32_t, ascending; likewise */
} FigureRequest;

/* Of Text. The caller frees them. */
GArray *figure_names(void);

/* Fails if there is no such figure, or nothing for it to show. `left_out` is set to the number of panels that
 * the medium had no room for. */
bool figure_named(const Analysis *analysis, const char *name, const FigureRequest *request, Figure *figure,
                  int32_t *left_out, GError **error);

/* Of Figure: all that have something to show in this run. Freeing the array frees them. */
GArray *report_figures(const Analysis *analysis);
