/* report.html: report.md as one page that needs no other file. */
#pragma once

#include "bench/base/text.h"

/* `figures` (of Figure) are read from `figures_path`, as SVG. */
GString *html_of_markdown(const GString *markdown, const GArray *figures, const char *figures_path);
