/* The figure `memory`: peak memory against N, beside the judge's limit. */
#pragma once

#include "bench/report/figures/draft.h"

Figure draw_memory(FigureDraft *draft);
