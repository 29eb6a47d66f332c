/* Reads the parts that say what holds for a variable or a pair: "A: distinct", "S: letters a-z", "U V: tree".
 */
#pragma once

#include "bench/problem/description/structure.h"

bool read_rules(Description *description, const Token *tokens, GError **error);

/* Adds rules about two columns of one line. */
bool add_pair(Description *description, Pair pair, GError **error);
