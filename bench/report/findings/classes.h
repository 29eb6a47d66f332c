/* The complexity classes, and the counts that they rest on. */
#pragma once

#include "bench/report/findings/findings.h"

void find_classes(Findings *findings);
