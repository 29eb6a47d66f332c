/* Times a program as a judge would: cold, from its start to its exit. */
#pragma once

#include "bench/measure/executor.h"
#include "bench/process/program.h"

Executor timed_as_process(const Program *program);

/* Says how a process did on the first input of the job, apart from its time and memory. */
bool read_outcome(const ProcessEnd *end, const Job *job, Outcome *outcome, GError **error);

/* If a signal ended the program, this finds the line at which it came. That takes a slow second run. */
bool add_line_of_signal(const Program *program, const Job *job, Outcome *outcome, GError **error);
