/* What a report says about how its run was made: the machine, the build, the settings and the solutions. */
#pragma once

#include "bench/base/template.h"
#include "bench/model/analysis.h"

void put_circumstances(json_t *values, const Analysis *analysis);

/* Puts the list "judges". Outside that list, the names of its items stand for the main judge. */
void put_judges(json_t *values, const ProblemFacts *problem);
