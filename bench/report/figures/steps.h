/* The figure `steps`: how often each program's recursive function is called, or its blamed line runs, against
 * N. */
#pragma once

#include "bench/report/figures/kind.h"

extern const FigureKind STEPS_FIGURE;
