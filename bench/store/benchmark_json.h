/* benchmark.json: the measured samples in Google Benchmark's format, for its compare.py. */
#pragma once

#include "bench/store/run.h"

/* `samples` must hold each point's samples together. */
GString *benchmark_json(const Run *run, const GArray *samples);
