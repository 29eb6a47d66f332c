/* Chooses who is drawn in which panel, and turns their results into curves. */
#pragma once

#include "bench/base/files.h"
#include "bench/chart/chart.h"
#include "bench/report/figures/figures.h"
#include "bench/report/values.h"
#include "solvers/solver.h"

/* A figure in the making. */
typedef struct {
    const Analysis *analysis;
    const FigureRequest *request;
    Chart chart;
    json_t *values; /* for the caption, which explains only what was drawn */
    int32_t fewest_samples, most_samples;
    int32_t left_out; /* panels that the medium has no room for */
} Drawing;

/* More lines than this in one panel cannot be told apart. */
enum { CAST_MOST = 6 };

/* One panel's solutions: all whole processes, or all warm functions. */
typedef struct {
    Text board, title;
    Work work; /* of those that the panel is about */
    bool processes;
    const FamilyResult *members[CAST_MOST];
    size_t count;
} Cast;

typedef struct {
    bool (*admits)(const Drawing *drawing, const FamilyResult *result); /* null admits all */
    bool mixes;            /* tables and searches share a panel, if they are few */
    size_t companions;     /* otherwise, so many tables join the searches for scale */
    bool searches_suffice; /* and then the tables get no panel of their own, unless they were asked for */
    void (*make)(Drawing *drawing, const Cast *cast);
} Casting;

/* Calls `make` for each panel. */
void cast_panels(Drawing *drawing, Casting casting);

bool wants_solver(const Drawing *drawing, const Solution *solver);
bool wants_board(const Drawing *drawing, Text board);
bool wants_size(const Drawing *drawing, int32_t n);

typedef struct {
    MeasureId measure;
    Estimate (*value)(const Point *point); /* null for the measure itself */
    int32_t max_n;                         /* 0 for no bound */
} Quantity;

Curve *add_measured(Drawing *drawing, Panel *panel, const FamilyResult *result, Quantity quantity);
/* Continues the panel's latest curve, and takes over its label. */
void add_projected(Drawing *drawing, Panel *panel, const FamilyResult *result, MeasureId measure);
/* Counts a point towards what the caption says of samples and bands. */
void note_point(Drawing *drawing, const Point *point, Estimate drawn);
/* Null for a solution that was right on every legal board. */
Text flaw_of(const FamilyResult *result);

/* figures_time.c, figures_cost.c and figures_boards.c */
void draw_blowup(Drawing *drawing);
void draw_scaling(Drawing *drawing);
void draw_ratio(Drawing *drawing);
void draw_languages(Drawing *drawing);
void draw_cost(Drawing *drawing);
void draw_gap(Drawing *drawing);
void draw_memory(Drawing *drawing);
void draw_nodes(Drawing *drawing);
void draw_density(Drawing *drawing);
/* Heat maps, which are no chart: only its words and medium are used. No script if there is nothing to show.
 */
Figure figure_of_visits(const Drawing *drawing);

static inline bool is_example(const Solution *solver) {
    return solver->example && !solver->reference;
}

static inline bool is_example_search(const Solution *solver) {
    const Solver *own =
        is_example(solver) && solver->dialect ? solver_named(path_stem(solver->example)) : NULL;
    return own && own->kind == KIND_ENUMERATING;
}
