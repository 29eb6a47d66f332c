/* benchmark.json: the measured samples in Google Benchmark's format, for its compare.py. */
#pragma once

#include "bench/store/run.h"

/* `caveat` goes into the context, unless it is null. */
GString *benchmark_json(const Run *run, const char *caveat);
