/* Writes figures/ and has gnuplot draw it. */
#pragma once

#include "bench/chart/sheet.h"
#include "bench/store/folder.h"

#define FIGURES_FOLDER "figures"

/* Whatever fails, the scripts and data are in place for a later try, and no outdated picture is left.
 * `notice` is set if some formats had to be left out. */
bool draw_figures(const RunFolder *folder, const GArray *figures, Text *notice, GError **error);

/* Whether a picture can be written there, in a format that its extension names. */
bool check_picture_path(const char *path, GError **error);
/* Draws that one format of the figure, and limits its script to it. The path must have passed the check. */
bool draw_picture(Figure *figure, double inches, const char *path, GError **error);
