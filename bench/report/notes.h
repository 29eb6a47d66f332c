/* The note under a figure, which lets it stand alone. Its words are in templates/note.txt. */
#pragma once

#include "bench/analyze/analysis.h"
#include "bench/report/chart.h"

Text chart_note(const Analysis *analysis, const Chart *chart);

/* "15 samples" or "6 to 15 samples": what is behind a measured point. */
Text samples_per_point(const Analysis *analysis);
