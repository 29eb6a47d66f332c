/* A figure in the making: what was asked for, what has been drawn so far, and what its caption must explain.
 */
#pragma once

#include "bench/model/analysis.h"
#include "bench/report/figures/chart.h"
#include "bench/report/figures/request.h"

#include <jansson.h>

/* A caption explains only what was drawn, so the drawing code notes that here. */
typedef struct {
    GArray *boards; /* Of Text: the families that have a curve. */
    int32_t fewest_samples,
        most_samples;   /* Behind one point, apart from the single samples that end a curve. */
    GArray *timed_once; /* Of Text: the solutions whose curves end in single samples. */
    int64_t largest_n;
    bool solvers, programs;
    bool times;
    bool bands, open_ended_band;
    bool projections, crosses, start_up_lines;
    bool classes, factors;
    bool limits, verdicts; /* These are the judge's. */
} Drawn;

typedef struct {
    const Analysis *analysis;
    const Run *run;
    const FigureRequest *request;
    Chart chart;
    Drawn drawn;
    json_t *values;          /* What only this figure's caption mentions. */
    int32_t panels_left_out; /* The medium had no room for them. */
} FigureDraft;

FigureDraft draft_new(const Analysis *analysis, const FigureRequest *request, Text name, Text title);
void draft_clear(FigureDraft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FigureDraft, draft_clear)

/* Each is true unless the request leaves it out. */
bool wants_solution(const FigureDraft *draft, const Solution *solution);
bool wants_board(const FigureDraft *draft, Text board);
bool wants_size(const FigureDraft *draft, int64_t n);

/* The judge whose limits and verdicts the figure shows, or null for none. */
const Judge *shown_judge(const FigureDraft *draft);
/* The writer's own name for it, or else the usual one. */
Text solution_label(const FigureDraft *draft, const Solution *solution);
Text board_label(const FigureDraft *draft, Text board);

/* Whether the series has a value at a size that is wanted. */
bool has_wanted_point(const FigureDraft *draft, const Series *series);

/* Notes that the family was drawn, so that the caption names it. */
void note_board(FigureDraft *draft, Text board);
/* Notes that something was drawn for the point. */
void note_size(FigureDraft *draft, const Point *point);
/* Notes that `value` was drawn for a sampled point of the series. */
void note_samples(FigureDraft *draft, const Series *series, const Point *point, Estimate value);

/* The figure has no script if nothing in the draft's chart was measured. */
Figure draft_finish_chart(FigureDraft *draft);
/* Gives the figure both of its captions, from that block of the templates. */
void draft_add_captions(const FigureDraft *draft, const char *block, Figure *figure);
