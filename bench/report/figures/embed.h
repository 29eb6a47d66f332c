/* Puts a report's pictures into its HTML page, so that the page can be sent on as one file. */
#pragma once

#include "bench/report/figures/script.h"

/* Replaces each link to an SVG of the figures/ folder, which is at `figures_path`, by the picture itself. A
 * narrow screen gets the figure's version for a phone. A link to a picture that could not be drawn stays. */
void embed_figures(GString *page, const GArray *figures, const char *figures_path);
