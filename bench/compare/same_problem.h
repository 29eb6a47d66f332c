/* Whether runs are of one problem. A title does not decide that, since it is the folder's name unless
 * problem.ini gives one, and next year's hw1 is another problem. */
#pragma once

#include "bench/compare/members.h"

/* Refuses runs (of Member) whose titles differ, or whose right answers differ on the same input. */
bool check_same_problem(const GArray *members, GError **error);
