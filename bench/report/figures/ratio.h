/* The figure `ratio`: each solution's time as a multiple of its baseline's. */
#pragma once

#include "bench/report/figures/kind.h"

extern const FigureKind RATIO_FIGURE;
