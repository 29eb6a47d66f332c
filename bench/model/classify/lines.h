/* Which groups of a profile describe a line of the source. */
#pragma once

#include "bench/model/classify/groups.h"

/* Whether the line calls functions that other lines call too, so that the called groups misstate its work. */
bool shares_functions(const ClassedGroups *all, int32_t line);
/* The groups that describe a line at the largest size. */
ClassedGroups groups_of_line(const ClassedGroups *all, int32_t line, bool lines_go_by_trace);
