/* Where the stages of measuring put their results as soon as they have them. A study writes them into its
 * folder, so that it can be resumed. `judge` and `explain` need them only in the Run itself. */
#pragma once

#include "bench/measure/counterexample.h"

typedef struct {
    bool (*save_table)(const void *place, const Run *run, RawTable table, GError **error);
    bool (*save_profiles)(const void *place, const Run *run, GError **error);
    bool (*save_plan)(const void *place, const Run *run, GError **error);
    bool (*add_sample)(const void *place, const Sample *sample, GError **error);
    /* Some of the run's samples were taken again. `dropped` is of Sample, and has those that it did not keep.
     */
    bool (*replace_samples)(const void *place, const Run *run, const GArray *dropped, GError **error);
    bool (*save_counterexample)(const void *place, const Counterexample *counterexample,
                                const Problem *problem, Text solver, GError **error);
    const void *place; /* Each operation is given this. */
} Recorder;

/* The folder need not be open until measuring begins. */
Recorder folder_recorder(const RunFolder *folder);
Recorder memory_recorder(void);
