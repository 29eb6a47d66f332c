#include "bench/pipes/figures/figures.h"

#include "bench/report/figures/instructions.h"
#include "bench/report/figures/memory.h"
#include "bench/report/figures/ratio.h"
#include "bench/report/figures/steps.h"

static const FigureKind BLOWUP_FIGURE = {
    .name = "blowup", .draw = draw_blowup, .options = TAKES_ALL, .needs = "a measured time"};
static const FigureKind SCALING_FIGURE = {
    .name = "scaling", .draw = draw_scaling, .options = TAKES_ALL, .needs = "a measured time"};
static const FigureKind GAP_FIGURE = {.name = "gap",
                                      .draw = draw_gap,
                                      .options = TAKES_ALL,
                                      .needs = "a built-in table solver with instruction counts"};
static const FigureKind COST_FIGURE = {
    .name = "cost", .draw = draw_cost, .options = TAKES_ALL, .needs = "a built-in solver's time"};
static const FigureKind DENSITY_FIGURE = {.name = "density",
                                          .draw = draw_density,
                                          .options = TAKES_BOARDS | TAKES_LINEAR,
                                          .needs = "two random families or more, as --preset full has"};

/* The maps have boards of their own, which need not have been timed. */
static GArray *mapped_boards(const Run *run) {
    GArray *names = ARRAY_OF(Text);
    FOR_EACH (const Visit, cell, run->visits) {
        text_add_once(names, cell->board);
    }
    return names;
}

static const FigureKind BOARDS_FIGURE = {.name = "boards",
                                         .draw = draw_boards,
                                         .families = mapped_boards,
                                         .options = TAKES_BOARDS | TAKES_SIZES,
                                         .needs =
                                             "open boards up to N=16, or random:0.1 or sealed-goal at N=16"};
static const FigureKind NODES_FIGURE = {.name = "nodes",
                                        .draw = draw_nodes,
                                        .options = TAKES_SOLVERS | TAKES_LINEAR | TAKES_JUDGE,
                                        .needs = "the searches of --preset languages"};
static const FigureKind LANGUAGES_FIGURE = {.name = "languages",
                                            .draw = draw_languages,
                                            .options = TAKES_ALL,
                                            .needs = "the programs of --preset languages"};
static const FigureKind PROBLEM_FIGURE = {.name = "problem", .draw = draw_problem};

const FigureKind *const PIPE_FIGURES[] = {&BLOWUP_FIGURE,       &SCALING_FIGURE,
                                          &INSTRUCTIONS_FIGURE, &STEPS_FIGURE,
                                          &GAP_FIGURE,          &COST_FIGURE,
                                          &RATIO_FIGURE,        &MEMORY_FIGURE,
                                          &DENSITY_FIGURE,      &BOARDS_FIGURE,
                                          &NODES_FIGURE,        &LANGUAGES_FIGURE,
                                          &PROBLEM_FIGURE,      NULL};
