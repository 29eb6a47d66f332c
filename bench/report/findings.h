/* The values that the templates put into words. Every one is computed from the run. */
#pragma once

#include "bench/analyze/analysis.h"
#include "bench/report/template.h"

/* All that the four functions below give. The caller frees it. */
json_t *report_values(const Analysis *analysis);

/* findings.c: growth, ratios, crossovers, projections, reach, faults, and a LaTeX macro for each number. */
void put_findings(json_t *values, const Analysis *analysis);
/* questions.c: an object for each question that the run has the data to answer. */
void put_questions(json_t *values, const Analysis *analysis);
/* circumstances.c: machine, build, settings, programs, steadiness and warnings. */
void put_circumstances(json_t *values, const Analysis *analysis);
/* macros.c: a LaTeX macro named after `words`, which may hold any text. */
void put_macro(json_t *values, Text words, Text value);

void put_crossover(json_t *item, const Series *search, const Series *rival);
/* "pbFactorBfsRandomZeroPointOne" from "factor bfs random:0.1". */
Text macro_name(const char *words);
