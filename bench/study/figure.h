/* Redraws one figure of a stored run into files that the user names. */
#pragma once

#include "bench/report/figures/figures.h"

typedef struct {
    const char *out;     /* A picture, or a gnuplot script that gets its data beside it. */
    const char *caption; /* If this is null, the caption is printed. */
} FigureFiles;

/* Refuses names that cannot be written, so that this shows before any work is done. */
bool check_figure_files(FigureFiles files, GError **error);
/* The files must have passed that check. */
bool redraw_figure(const Run *run, Text name, FigureRequest request, FigureFiles files, GError **error);
