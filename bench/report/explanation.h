/* What `explain` prints about one program. */
#pragma once

#include "bench/report/findings/findings.h"

/* The findings are those of explained.h. */
GString *explanation_text(const Findings *findings);
