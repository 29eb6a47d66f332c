/* Prints what a run would measure. */
#pragma once

#include "bench/measure/harness.h"

bool print_dry_run(const Harness *harness, GError **error);
