/* Reads the names and the arithmetic of a description. */
#pragma once

#include "bench/problem/description/structure.h"

/* It is NO_VARIABLE if nothing has that name. */
int32_t variable_named(const Description *description, Text name);
/* Steps over a name that is in the input's lines, and over an index after it, as in A[i]. */
bool read_variable(const Description *description, const Token **next, int32_t *variable, GError **error);
/* Reads as much as belongs to one expression, such as 2*10^5, N(N-1)/2 or min(N, 100). Null on an error. */
const Expression *read_formula(Description *description, const Token **next, GError **error);
