/* Reads the samples/ of a problem's folder, under the names that judges and contest tools give such files. */
#pragma once

#include "bench/problem/problem.h"

#define SAMPLES_FOLDER "samples"

typedef struct {
    Input input; /* Its N is unknown. */
    GBytes *answer;
    Text answer_file;
} SampleCase;

/* An empty array of SampleCase, which frees its items. */
GArray *samples_new(void);
/* A problem needs no samples. A file that is neither the input nor the answer of one is an error. */
bool read_samples(const char *problem_folder, GArray *samples, GError **error);
