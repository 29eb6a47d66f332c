/* The one place where a report asks which problem its run is about. 17070 has findings and words of its own,
 * in report/pipes/ and in the templates' pipes/ folders. Any other problem gets only the general ones. */
#pragma once

#include "bench/report/findings/findings.h"

/* `analysis` must outlive the result. */
Findings findings_of(const Analysis *analysis);

/* Chooses the words of all later templates, such as "board" or "input". */
void use_vocabulary_of(const ProblemFacts *problem);
