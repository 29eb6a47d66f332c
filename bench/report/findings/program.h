/* The findings about a run of one program, which `explain` and `judge` share. */
#pragma once

#include "bench/report/findings/findings.h"

/* Finds its classes, whatever stood in the way of a better one, and its first fault. */
void find_about_program(Findings *findings);
