/* The figures of a run. */
#pragma once

#include "bench/model/analysis.h"
#include "bench/report/figures/request.h"

/* Of Text: the names of the figures of all problems. The caller frees the array. */
GArray *figure_names(void);

/* Fails if there is no such figure, or if it has nothing to show. `panels_left_out` is set to the number of
 * panels that the medium had no room for. */
bool figure_named(const Analysis *analysis, const char *name, const FigureRequest *request, Figure *figure,
                  int32_t *panels_left_out, GError **error);

/* Of Figure: all that have something to show in this run. Freeing the array frees them. */
GArray *report_figures(const Analysis *analysis);
