/* Reads a run folder's raw files into a Run. */
#pragma once

#include "bench/base/units.h"
#include "bench/store/csv.h"
#include "bench/store/run.h"

#define RUN_FILE_MAX_BYTES (256 * MIB)
#define RUN_FILE "run.json"
#define SAMPLES_FILE "samples.csv"

/* The raw tables other than samples.csv. Each is written whole, and is absent until then. */
typedef enum { RAW_BOARDS, RAW_CHECKS, RAW_VISITS, RAW_OVERFLOWS, RAW_COUNTS, RAW_COUNT } RawTable;

typedef struct {
    const char *file;
    const Schema *schema;
    size_t offset; /* The table's array is at this offset in Run. */
} RawTableInfo;

extern const RawTableInfo RAW_TABLES[RAW_COUNT];
GArray *run_table(const Run *run, RawTable table);

/* Into a run from run_new, whose problem it replaces. */
bool run_load(const char *folder, Run *run, GError **error);
