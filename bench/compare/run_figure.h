/* The figure of `compare` and of `combine`: solutions as several runs measured them, with a curve for each
 * run. */
#pragma once

#include "bench/model/analysis.h"

typedef struct {
    const Analysis *analysis;
    const FamilyResult *result;
    Text label;
} RunCurve;

typedef struct {
    int64_t n;
    double factor;
} TimeFactor;

/* One solution on one family. */
typedef struct {
    GArray *curves; /* Of RunCurve. The first run is drawn grey, and the second in the solution's colour. */
    GArray
        *factors; /* Of TimeFactor: the time after over the time before, as it was tested. It may be empty. */
    Text anchor;  /* What the factors were measured against, or null. */
    bool with_counts; /* The runs counted instructions in the same way. */
} RunRow;

/* An empty array of RunRow, which owns the arrays of its rows. */
GArray *run_rows_new(void);

/* Returns an array that owns the Figure of that name, or is empty if there is nothing to draw. `rows` is of
 * RunRow. Only the first few rows and runs are drawn, and the caption then says so. */
GArray *run_figures(const char *name, const GArray *rows, bool partial);
