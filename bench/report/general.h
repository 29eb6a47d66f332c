/* What the report of every problem has. */
#pragma once

#include "bench/report/subject.h"

/* The subject of a problem that brings nothing of its own. */
extern const Subject GENERAL_SUBJECT;

/* The general findings, and then the subject's own. `analysis` must outlive the result. */
Findings findings_of(const Analysis *analysis, const Subject *subject);
