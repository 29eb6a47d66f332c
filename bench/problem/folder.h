/* A problem of the user's own, whose inputs come from generators (docs/own-problem.md). Each function builds
 * and tries the problem's programs, and returns null on an error, which names its place. */
#pragma once

#include "bench/problem/problem.h"

/* Runs and verdicts store N in 32 bits. Only `explain` takes a problem with a larger max_n. */
enum { LARGEST_STUDIED_N = 2000000000 };

#define SOLUTIONS_FOLDER "solutions"

Problem *problem_from_folder(const char *folder, GError **error);

/* The problem has one family, "input", and no reference, so every output is accepted. It has no designed
 * inputs. Paths in the command count from the current directory. */
Problem *problem_from_generator(const char *command, int64_t min_n, int64_t max_n, GError **error);

/* Refuses a problem whose max_n is above LARGEST_STUDIED_N. */
bool problem_check_studiable(const Problem *problem, GError **error);

/* Call this for a problem from a folder before any program is checked. It makes the designed inputs and their
 * answers. `peers`, which is of Solution, are the programs that are held against each other beyond the
 * reference's reach. */
bool problem_prepare_checks(Problem *problem, const GArray *peers, ProgressCallback progress, GError **error);
