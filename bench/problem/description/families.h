/* A description as the source of a problem's inputs. Each of its shapes is a family. */
#pragma once

#include "bench/problem/description/description.h"
#include "bench/problem/problem.h"
#include "bench/problem/problem_file.h"

/* Parses the file's description, and gives the file its sizes. Returns null on an error. */
Description *read_description(ProblemFile *file, GError **error);
/* The random shape is the first family. */
void add_described_families(const Description *description, Problem *problem);

/* Sets the contents of `input`, which has its family and its sizes. Those other than the main one may move to
 * the nearest legal ones. */
bool make_described_input(const Description *description, int64_t seed, bool varied, Input *input,
                          GError **error);

void shrink_described_input(const Description *description, const Input *failing, InputStillFails fails,
                            void *context);
