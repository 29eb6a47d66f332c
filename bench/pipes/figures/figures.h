/* The figures that are about 17070. docs/figures.md says what each one shows. */
#pragma once

#include "bench/pipes/facts.h"
#include "bench/report/figures/kind.h"

/* The list ends with null. */
extern const FigureKind *const PIPE_FIGURES[];

/* These are in figure_time.c. */
Figure draw_blowup(FigureDraft *draft);
Figure draw_scaling(FigureDraft *draft);
/* These are in figure_cost.c. */
Figure draw_cost(FigureDraft *draft);
Figure draw_gap(FigureDraft *draft);
/* These are in figure_languages.c. */
Figure draw_languages(FigureDraft *draft);
Figure draw_nodes(FigureDraft *draft);
/* This is in figure_density.c. */
Figure draw_density(FigureDraft *draft);
/* This is in figure_boards.c. */
Figure draw_boards(FigureDraft *draft);
/* This is in figure_problem.c. */
Figure draw_problem(FigureDraft *draft);
