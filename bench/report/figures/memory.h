/* The figure `memory`: peak memory against N, beside the judge's limit. */
#pragma once

#include "bench/report/figures/kind.h"

extern const FigureKind MEMORY_FIGURE;
