/* The source code of the built-in solvers, which is compiled into pipebench as text. */
#pragma once

#include "bench/base/text.h"

/* The name, for embedded(), of the file that defines the solver: "dp.c". It is null if none does. */
Text solver_file(const char *name);

/* The SHA-256 of the solver's own file together with the files of solvers/ that it uses. It stays the same
 * from commit to commit until one of them changes. It is null if no file of solvers/ defines that solver. */
Text solver_code_sha256(const char *name);
