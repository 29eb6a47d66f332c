/* A class in several sizes is a sum of products, such as N + M log N. */
#pragma once

#include "bench/problem/sizes.h"

/* How something grows in one size: as its power `halves` / 2, and times its logarithm if that is set. */
typedef struct {
    int32_t halves;
    bool logarithm;
} Factor;

/* It has a factor for each size. */
typedef struct {
    Factor of[MAX_NAMED_SIZES];
} Product;

enum { MOST_PRODUCTS = 8 };

/* No product covers another one, and they are in the order in which they are written. None at all stands
 * for 1.
 */
typedef struct {
    Text names[MAX_NAMED_SIZES];
    size_t main;
    bool is_within_main[MAX_NAMED_SIZES];
    size_t size_count; /* It is 0 unless this is a class in several sizes. */
    Product products[MOST_PRODUCTS];
    size_t count;
} Terms;

static inline bool factor_grows(Factor factor) {
    return factor.halves > 0 || factor.logarithm;
}

int32_t compare_factors(Factor one, Factor other);
double factor_at(Factor factor, double size);

Terms terms_new(const NamedSizes *sizes);
Terms terms_in_n(Factor factor);
/* Whether one of the terms grows at least as fast as the product in every size. */
bool terms_cover(const Terms *terms, const Product *product);
bool terms_cover_all(const Terms *terms, const Terms *others);
/* Leaves out whatever is then covered. It is false if there is no room. */
bool terms_add(Terms *terms, Product product);
/* Adds each of the others in that way. It is false if there was no room for one of them. */
bool terms_add_all(Terms *terms, const Terms *others);
/* How the sum grows if all sizes are equal. Several logarithms count as one. */
Factor terms_together(const Terms *terms);

/* As classes.csv has it: "N M", "N^3 + M log N", "N^0.5 M". */
Text terms_name(const Terms *terms);
/* As a reader sees it: "N·M", "N³ + M log N", "M√N". */
Text terms_symbols(const Terms *terms);
