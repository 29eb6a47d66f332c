/* What a writer can choose about a figure. */
#pragma once

#include "bench/problem/facts.h"
#include "bench/report/figures/script.h"

/* The writer's own name for a solution or for a family of inputs. */
typedef struct {
    Text name, text;
} Relabelling;

/* The sizes from `first` to `last`, both included. */
typedef struct {
    int32_t first, last;
} SizeSpan;

/* A request that is all zero asks for the report's own figure. A null list leaves that choice to the figure.
 */
typedef struct {
    Medium medium;
    bool linear;
    const GArray *solutions, *boards; /* Of Text. */
    const GArray *sizes;              /* Of SizeSpan. */
    Text title; /* It is shown in every medium. Null keeps the figure's own, and an empty one shows none. */
    const GArray *labels; /* Of Relabelling, or null. */
    const Judge *judge;   /* Its limits and verdicts are shown. Null stands for the main judge. */
    Text file_stem;       /* As in PageSetup. */
    bool without_judge;   /* No limits are shown. */
} FigureRequest;
