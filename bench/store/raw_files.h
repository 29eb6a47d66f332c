/* The files of a run that hold what was measured. All its other files can be made again from them. */
#pragma once

#include "bench/base/units.h"
#include "bench/store/run.h"

#define RUN_FILE_MAX_BYTES (256 * MIB)
#define RUN_FILE "run.json"
#define SAMPLES_FILE "samples.csv"
#define DISTURBED_FILE "disturbed.csv"
#define INPUTS_FOLDER "inputs"
#define PROBLEM_FOLDER "problem"

/* The raw tables other than samples.csv. Each is written whole, and is absent until then. */
typedef enum { RAW_BOARDS, RAW_CHECKS, RAW_VISITS, RAW_OVERFLOWS, RAW_COUNTS, RAW_COUNT } RawTable;

typedef struct {
    const char *file;
    const Schema *schema;
    size_t offset; /* The table's array is at this offset in Run. */
} RawTableInfo;

extern const RawTableInfo RAW_TABLES[RAW_COUNT];
GArray *run_table(const Run *run, RawTable table);

/* `name` counts from a run's folder. */
bool is_raw_name(const char *name);
/* Whether the path leads, through any links, to a raw file of some run or to the place of one. */
bool is_raw_file(const char *path);
