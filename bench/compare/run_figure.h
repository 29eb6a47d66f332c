/* Draws solutions as several runs measured them, with a curve for each run. */
#pragma once

#include "bench/model/analysis.h"

typedef struct {
    const FamilyResult *result;
    Text label;
} RunCurve;

typedef struct {
    int64_t n;
    double factor; /* The second run's time over the first's, as it was tested. */
} TimeFactor;

/* One solution on one family. */
typedef struct {
    GArray *curves;  /* Of RunCurve. There are at least two. */
    GArray *factors; /* Of TimeFactor. It may be empty. */
    Text anchor;     /* What the factors were measured against, or null. */
    bool with_counts;
} RunRow;

/* An empty array of RunRow, which owns the arrays of its rows. */
GArray *run_rows_new(void);

/* Returns an array that owns the Figure of that name. It is empty if there is nothing to draw. */
GArray *run_figures(const char *name, const GArray *rows, bool partial);
