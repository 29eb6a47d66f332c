/* The figure `ratio`: each solution's time as a multiple of its baseline's. */
#pragma once

#include "bench/report/figures/draft.h"

Figure draw_ratio(FigureDraft *draft);
