/* Reads the parts that say what the input's lines hold: "N M", "A[N]", "M lines: L R" and "T cases:". */
#pragma once

#include "bench/problem/description/structure.h"

bool read_lines(Description *description, const Token *tokens, GError **error);

/* Adds a variable with the name, place, role, block and rules of `model`. */
bool add_variable(Description *description, Variable model, int32_t *index, GError **error);
