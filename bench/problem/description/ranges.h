/* Decides which single numbers of a description are its sizes, and finds their ranges. The functions about
 * sizes in description.h are here too. */
#pragma once

#include "bench/problem/description/structure.h"

/* Refuses a description that no input can keep, or whose largest input is too large to make. */
bool find_sizes(Description *description, GError **error);

/* The single numbers that a count of lines or the length of a list depends on. */
VariableSet counting_numbers(const Description *description);
/* Those that a bound of a list or a column depends on. */
VariableSet bounding_numbers(const Description *description);
/* "N=5 M=3". */
Text sizes_in_words(const Description *description, const int64_t *values);
/* Refuses values of the single numbers with which an input can be too large to make. */
bool check_input_bytes(const Description *description, const int64_t *values, GError **error);
