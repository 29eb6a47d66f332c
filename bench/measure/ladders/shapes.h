/* Chooses, among the shapes of an input, the one that is worth counting in full beside the first. Like the
 * counting ladder it goes by counts alone, so every machine chooses the same. */
#pragma once

#include "bench/measure/ladders/counting.h"

/* Counts one input of that shape. It is false only if pipebench or the problem failed, or was interrupted. */
typedef bool (*CountShape)(void *context, Text shape, int64_t n, SizeResult *result, GError **error);

typedef struct {
    const GArray *shapes;  /* Of Text. The first has been counted in full. */
    const GArray *counted; /* Of SizeCost, ascending: what that cost at each size. */
    double budget;
    int64_t max_n;
} ShapeRules;

/* Counts each other shape at two sizes. `worst` is the first on which the program fails, or else the one that
 * is expected to cost most at max_n. It is null if none costs clearly more than the first shape. */
bool find_worst_shape(const ShapeRules *rules, CountShape count, void *context, Text *worst, GError **error);
