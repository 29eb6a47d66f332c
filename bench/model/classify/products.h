/* Finds the groups whose work is a product of several sizes, such as N M or M log N. */
#pragma once

#include "bench/model/classify/sweep_set.h"

typedef struct {
    Product product;
    bool is_clear; /* Otherwise it is only the nearest product. */
    GroupPlace place;
    int32_t line;
    bool own;
    /* The product's share of the instructions that its sizes add: of all such code, and of that on its line.
     */
    double share, share_of_line;
} GroupProduct;

/* Of GroupProduct. The set must be complete, and `alone` has the groups of each size's sweep. No factor is
 * higher than `most` says for its size. */
GArray *products_of_groups(const SweepSet *sweeps, const ClassedGroups *alone, const Factor *most);
