/* All that is estimated from one run. Nothing in model/ reads a file, writes one, or words anything. */
#pragma once

#include "bench/model/result.h"
#include "bench/model/steadiness.h"

typedef struct {
    const Run *run;
    GArray *boards;      /* The names of the families and custom boards, in the order of the studies. */
    GArray *results;     /* A FamilyResult for each solution and family that has any observation. */
    GArray *projections; /* Of Projection: judged sizes beyond those that a solution ran. */
    GArray *classes;     /* The Complexity of each solution over all families, in the order of the run. */
    GArray *memory;      /* The same of MemoryUse. */
    Steadiness steadiness;
    int32_t fewest_samples, most_samples; /* A measured point rests on a number of samples in this range. */
    int64_t missing_samples;
    bool partial;
} Analysis;

/* `run` must outlive the result. */
Analysis analyze(const Run *run);
void analysis_clear(Analysis *analysis);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Analysis, analysis_clear)

/* Both return null if the run has no such result. */
const FamilyResult *result_of(const Analysis *analysis, const char *solution, const char *board);
const Series *series_of(const Analysis *analysis, const char *solution, const char *board, MeasureId measure);

/* The one class of a solution, which every summary, figure and table shows: the worst over its families. */
const Complexity *overall_class(const Analysis *analysis, const Solution *solution);
const MemoryUse *overall_memory(const Analysis *analysis, const Solution *solution);
/* Its listing on the family of that class, or null if its lines were not counted there. */
const Listing *overall_listing(const Analysis *analysis, const Solution *solution);

/* The peak memory beyond start-up for each node of the whole tree, at the largest measured size, or NaN. */
double memory_per_node(const FamilyResult *search);
