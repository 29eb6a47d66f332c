/* counts.csv has only machine instructions. When runs are held against each other, the bytecodes of a Java or
 * Kotlin program stand in for them. */
#pragma once

#include "bench/store/run.h"

/* Adds a row to the run's counts for each total in bytecodes. Call it before the run is analysed. */
void add_bytecode_counts(const Run *run);
