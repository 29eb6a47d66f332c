/* citation.bib, which needs no other file of the run. */
#pragma once

#include "bench/base/template.h"

/* Adds the list "letters" to `values`. */
GString *citation_of(json_t *values);
