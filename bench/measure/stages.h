/* The stages of measuring, in order. Each stores its results, and leaves alone what is stored already, so
 * that a new run and a resumed one take the same path. */
#pragma once

#include "bench/measure/harness.h"

/* checks.csv: every solution as a cold process on the judges' boards. */
bool stage_checks(Harness *harness, GError **error);

/* counts.csv, if the run has Valgrind. It comes before the pilot, so a run with a plan has all its counts. */
bool stage_counts(Harness *harness, GError **error);

/* visits.csv and overflow.csv, if the settings ask for them. */
bool stage_exact_data(Harness *harness, GError **error);

/* boards.csv, then the uncounted pass that freezes the plan into run.json. */
bool stage_pilot(Harness *harness, GError **error);

/* samples.csv: every planned sample that is still missing. */
bool stage_rounds(Harness *harness, GError **error);
