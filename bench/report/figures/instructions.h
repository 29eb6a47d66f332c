/* The figure `instructions`: counted instructions against N, which do not depend on the machine's speed. */
#pragma once

#include "bench/report/figures/kind.h"

extern const FigureKind INSTRUCTIONS_FIGURE;
