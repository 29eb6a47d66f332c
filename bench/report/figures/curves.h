/* Turns one solution's results into the curves of a panel. */
#pragma once

#include "bench/report/figures/draft.h"

/* What a curve shows. */
typedef struct {
    MeasureId measure;
    Estimate (*value)(const Point *point); /* Null stands for the median of the measure. */
    int64_t max_n;                         /* 0 sets no bound. */
} Quantity;

Curve *add_measured(FigureDraft *draft, Panel *panel, const FamilyResult *result, Quantity quantity);
/* Continues the panel's last curve with the projections of time or memory, and moves its label to the new
 * end. */
void add_projected(FigureDraft *draft, Panel *panel, const FamilyResult *result, MeasureId measure);

/* The words under the name of a solution that the judge does not accept, or null. */
Text verdict_label(FigureDraft *draft, const FamilyResult *result);

/* The sizes of a curve's first and last values. `first` exceeds `last` if it has none. */
typedef struct {
    double first, last;
} SizeRange;

SizeRange size_range_of(const Curve *curve);

/* Adds a dotted horizontal line at a program's start-up time. A built-in solver has none. */
void add_start_up_line(FigureDraft *draft, Panel *panel, const FamilyResult *result, SizeRange sizes);
