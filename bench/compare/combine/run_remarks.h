/* What a combination says about its runs: which they are, what sets them apart, and what only one measured.
 */
#pragma once

#include "bench/base/template.h"
#include "bench/compare/combine/combination.h"

void put_run_remarks(json_t *values, const Combination *combination);
