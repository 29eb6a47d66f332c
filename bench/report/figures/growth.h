/* Panels of CPU time against N. */
#pragma once

#include "bench/report/figures/kind.h"
#include "bench/report/figures/panel_series.h"

/* An empty panel with the axes for the times of those results. */
Panel *add_time_panel(FigureDraft *draft, const PanelSeries *series, Scale x_scale);

/* The largest N that a panel about the judges' sizes shows. It is 0, for no bound, if the request names sizes
 * or if no result has a curve at the judges' sizes. */
int32_t judged_size_bound(const FigureDraft *draft, const PanelSeries *series);

/* Each result's times at the judges' sizes, with its projection and its growth, beside the judge's limits.
 * `most_limits` is as in add_projected. */
void add_projected_panel(FigureDraft *draft, const PanelSeries *series, double most_limits);

/* The figure `growth`: such a panel for each family of inputs. */
extern const FigureKind GROWTH_FIGURE;
