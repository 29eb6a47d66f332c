/* What a stored run of 17070 needs beyond store/, which knows no problem. */
#pragma once

#include "bench/store/load.h"

/* Checks the names of its families, and works out the data that an earlier release did not store. */
bool complete_pipe_run(const char *folder, Run *run, GError **error);
