/* The short list of findings that opens a combination, and the sentences that sum it up. */
#pragma once

#include "bench/base/template.h"
#include "bench/compare/combine/combination.h"

void put_checklist(json_t *values, const Combination *combination);
