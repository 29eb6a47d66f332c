/* What a stored run of 17070 needs beyond store/, which knows no problem. */
#pragma once

#include "bench/store/load.h"

/* Loads a run into one from run_new(pipe_facts()). If it is of 17070, this also checks the names of its
 * families, and works out the data that an earlier release did not store. */
bool run_load_complete(const char *folder, Run *run, GError **error);
