/* The values that the templates put into words. Every one is computed from the run. */
#pragma once

#include "bench/base/template.h"
#include "bench/report/findings/findings.h"

/* The run's circumstances, and a list of its findings for each topic. The caller frees it. */
json_t *report_values(const Findings *findings);

/* values.c: the same lists, from any findings. */
void put_findings(json_t *values, const Findings *findings);
/* Sets `name` for a sentence, and name.brief for a table; see docs/development.md for the others. */
void put_value(json_t *object, const char *name, const Value *value);
/* circumstances.c: machine, build, settings and solutions. */
void put_circumstances(json_t *values, const Analysis *analysis);
void put_judges(json_t *values, const ProblemFacts *problem);
/* macros.c: a LaTeX macro for each claim. */
void put_macros(json_t *values, const GArray *claims);
/* "pbFactorBfsRandomZeroPointOne" from "factor/bfs/random:0.1". */
Text macro_name(const char *words);
