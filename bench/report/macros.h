/* The LaTeX macros of tables.tex. */
#pragma once

#include "bench/base/template.h"

/* Puts the list "macros", with a macro for each Claim and for each end of its interval. */
void put_macros(json_t *values, const GArray *claims);

/* A macro's name can hold only letters, so "factor/bfs/random:0.1" becomes "pbFactorBfsRandomZeroPointOne".
 */
Text macro_name(const char *words);
