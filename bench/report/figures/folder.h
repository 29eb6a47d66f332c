/* The figures/ folder of a run, or of a combination of runs. */
#pragma once

#include "bench/report/figures/script.h"
#include "bench/store/folder.h"

#define FIGURES_FOLDER "figures"

/* Whatever fails, the scripts and the data are in place for a later try, and no outdated picture is left.
 * `notice` is set if some formats had to be left out. */
bool draw_figures(const RunFolder *folder, const GArray *figures, Text *notice, GError **error);
