/* What `--preset languages` asks: how the same algorithms fare in several languages. */
#pragma once

#include "bench/report/findings/findings.h"

void find_languages(Findings *findings);
