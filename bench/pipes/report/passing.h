/* Which solutions pass which of the two judges. */
#pragma once

#include "bench/report/findings/findings.h"

void find_passing(Findings *findings);
