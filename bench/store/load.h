/* Reads a run folder's raw files into a Run. */
#pragma once

#include "bench/store/csv.h"
#include "bench/store/raw_files.h"

/* Into a run from run_new, whose problem it replaces. */
bool run_load(const char *folder, Run *run, GError **error);
