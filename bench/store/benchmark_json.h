/* benchmark.json: the measured samples in Google Benchmark's format, for its compare.py. */
#pragma once

#include "bench/store/run.h"

GString *benchmark_json(const Run *run);
