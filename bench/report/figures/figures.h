/* The figures of a run. */
#pragma once

#include "bench/report/subject.h"

/* Of Text: the names of the figures that a run of the problem can have. The caller frees the array. */
GArray *figure_names(const Subject *subject);

/* Of Text: the families that the figure can show. The caller frees the array. */
GArray *figure_families(const Run *run, const Subject *subject, const char *name);

/* Fails if there is no such figure, or if it has nothing to show. `panels_left_out` is set to the number of
 * panels that the medium had no room for. */
bool figure_named(const Analysis *analysis, const Subject *subject, const char *name,
                  const FigureRequest *request, Figure *figure, int32_t *panels_left_out, GError **error);

/* Of Figure: all that have something to show in this run. Freeing the array frees them. */
GArray *report_figures(const Analysis *analysis, const Subject *subject);
