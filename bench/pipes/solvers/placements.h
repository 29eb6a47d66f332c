/* The same machine code takes up to a tenth longer at one address than at another. So the build makes several
 * copies of every solver (cmake/placements.cmake), and the samples of a point take turns among them. The
 * placement is then noise that the interval covers, and no bias of one executable. */
#pragma once

#include "solvers/solver.h"

enum { PLACEMENT_COUNT = 4 };

/* The copy for that turn. A solver that is not in list.def has no copies, and is returned as it is. */
const Solver *placed_solver(const Solver *solver, uint32_t turn);
