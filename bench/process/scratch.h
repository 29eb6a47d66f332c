/* The folders in TMPDIR where programs are built and run. */
#pragma once

#include "bench/base/error.h"

#include <stdint.h>

/* Makes a folder of a new name in `parent`. The caller frees the path, which is null on an error. */
char *scratch_create(const char *parent, GError **error);
/* Removes all that is in a folder. */
void scratch_empty(const char *folder);
/* Whether the folder holds more than that. An empty file counts as a block of the disk. */
bool scratch_exceeds(const char *folder, int64_t most_bytes);
/* Fails with ERROR_MACHINE if the disk is full. A compiler or a program that cannot write its files fails
 * just like one that has a fault, so this is asked before either gets the blame. */
bool scratch_check_room(const char *folder, GError **error);
