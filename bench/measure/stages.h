/* The stages of measuring, in order. Each stores its results, and leaves alone what is stored already, so
 * that a new run and a resumed one take the same path. */
#pragma once

#include "bench/measure/harness.h"

/* Runs every solution as a judge would on the problem's designed inputs, and writes checks.csv. */
bool stage_checks(Harness *harness, GError **error);

/* Writes counts.csv and profiles.json. It comes before the pilot, so a run with a plan has all its counts. */
bool stage_counts(Harness *harness, GError **error);
/* The same, but the calling thread does any `meanwhile` while others count. That may add checks and samples.
 */
typedef bool (*Meanwhile)(Harness *harness, void *context, GError **error);
bool stage_counts_beside(Harness *harness, Meanwhile meanwhile, void *context, GError **error);
/* Begins that counting in other threads, unless it has begun. Nothing is stored before one of the two above
 * is called. */
void stage_counts_begin(Harness *harness);
/* Drops counting that has begun but was not stored. It waits for the programs that are being counted. */
void stage_counts_end(Harness *harness);

/* Writes the problem's untimed tables about its inputs. Then it tries every point, and writes the plan into
 * run.json. */
bool stage_pilot(Harness *harness, GError **error);

/* Takes every planned sample that samples.csv still lacks. */
bool stage_rounds(Harness *harness, GError **error);
