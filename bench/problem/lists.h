/* Comma-separated lists, as the options and the presets have them. */
#pragma once

#include "bench/base/text.h"

/* Of Text: the items without the spaces around them. It is null if one is empty. */
GArray *split_list(const char *list, GError **error);
/* One item of a list of sizes, such as "16" or "3..16". */
bool parse_size_range(const char *text, int32_t min_n, int32_t max_n, int32_t *first_n, int32_t *last_n,
                      GError **error);
/* Adds the sizes to an array of int32_t, which stays ascending and without repeats. */
bool parse_sizes(const char *list, int32_t min_n, int32_t max_n, GArray *sizes, GError **error);
