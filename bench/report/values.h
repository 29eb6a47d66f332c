/* Turns findings into the values that the templates put into words. */
#pragma once

#include "bench/report/circumstances.h"
#include "bench/report/findings/findings.h"

/* Puts a list for each topic. Its items have the facts of a finding, and the flag "is_first". */
void put_findings(json_t *values, const Findings *findings);

/* Puts the value as `name` for a sentence, as name.brief for a table, and as name.bare without its interval.
 * That interval alone is name.interval. The canonical name of an input family is name.id. */
void put_value(json_t *object, const char *name, const Value *value);

/* Puts what the block sizes_in_proportion needs. */
void put_sizes(json_t *values, const ProblemFacts *problem);

/* The circumstances of the run and its findings. The caller frees them. */
json_t *report_values(const Findings *findings);
