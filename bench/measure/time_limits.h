/* The time limit under which the pilot tries a point. It is the study's, except for built-in searches. */
#pragma once

#include "bench/store/run.h"

/* A long search shows the curve crossing the time limit, so it may run beyond that limit. This is so on a
 * fixed family up to the study's long_search_n, until a size has taken longer than the limit. */
bool may_be_long_search(const Run *run, const Study *study, Work work, Text family, int64_t n);

double pilot_time_limit(const Run *run, const Study *study, Work work, int64_t n, bool is_long_search);
