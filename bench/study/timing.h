/* Counts say how a program's work grows. A few timed runs say what that work costs on this machine. */
#pragma once

#include "bench/measure/harness.h"
#include "bench/report/explanation.h"

/* The least CPU time of the harness's one program on one input, over a few runs. If a run fails, `status`
 * says how, and there is no time. */
bool time_program(const Harness *harness, Text family, int64_t n, TimedSize *timed, Status *status,
                  GError **error);

/* Fills in a forecast whose `board` and `n` are set. `complexity` is the program's class on that family. */
bool forecast_time(const Harness *harness, const Complexity *complexity, TimeForecast *forecast,
                   GError **error);

/* Adds a SearchSum for each judge that allows an input whose nodes the program walks. */
bool sum_search(const Harness *harness, const Analysis *analysis, GArray *sums, GError **error);
