/* Reads the parts that compare: "1 <= L <= R <= N", "N, M <= 1e5", "|A| <= 100", "U != V". */
#pragma once

#include "bench/problem/description/structure.h"

bool is_comparison(const Token *token);
bool read_bounds(Description *description, const Token *tokens, GError **error);
