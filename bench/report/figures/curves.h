/* Turns one solution's results into a curve of a panel. */
#pragma once

#include "bench/report/figures/draft.h"

/* What a curve shows. */
typedef struct {
    MeasureId measure;
    Estimate (*value)(const Point *point); /* Null stands for the median of the measure. */
    double start_up;                       /* If this is set, only what exceeds it is shown. */
    int64_t max_n;                         /* 0 sets no bound. */
} Quantity;

Curve *add_measured(FigureDraft *draft, Panel *panel, const FamilyResult *result, Quantity quantity);

/* Continues the panel's last curve, of time or memory, if it would exceed the judge's limit at a judged size.
 * The projection ends at the largest such size, or once it is beyond `most_limits` times the limit. */
void add_projected(FigureDraft *draft, Panel *panel, const FamilyResult *result, MeasureId measure,
                   double most_limits);

/* Gives the panel's last curve a dotted level at a program's start-up time. A built-in solver has none. */
void add_start_up_line(FigureDraft *draft, Panel *panel, const FamilyResult *result);

/* What the judge holds against a solution, as far as that measure on that family shows it, or null. */
Text verdict_label(FigureDraft *draft, const FamilyResult *result, MeasureId measure);
/* Its class on that family, or null. */
Text class_label(FigureDraft *draft, const FamilyResult *result);
