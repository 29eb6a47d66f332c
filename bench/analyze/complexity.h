/* A solution's complexity class on one family (docs/method.md, "Classes"). The rules see only numbers,
 * and give a coarse class rather than guess a fine one. */
#pragma once

#include "bench/analyze/formula.h"

/* From the least to the most telling. */
typedef enum { CLASS_UNKNOWN, CLASS_POLYNOMIAL, CLASS_POWER, CLASS_EXPONENTIAL } ClassKind;
typedef enum { BASIS_NONE, BASIS_DEDUCTION, BASIS_TIME, BASIS_INSTRUCTIONS } Basis;

typedef struct {
    ClassKind kind;
    Basis basis;
    int32_t degree; /* of CLASS_POWER */
    bool logarithm;
    bool follows_nodes;
    Formula formula;            /* for its instructions, if one predicts sizes that it was not fitted to */
    int32_t fitted_n, tested_n; /* the largest of each */
    double miss;                /* of that prediction, as a share */
} Complexity;

/* class_by_counts.c. On random boards counts scatter, so they can only confirm the degree of `on_fixed`. */
Complexity class_by_counts(const Series *instructions, const Complexity *on_fixed);
/* class_by_time.c */
Complexity class_by_time(const Run *run, const Series *times);

/* As classes.csv has it: "N^2", "N^2 log N", "exponential", "polynomial" or "unknown". */
static inline Text class_name(const Complexity *complexity) {
    static const char *const NAMES[] = {"unknown", "polynomial", NULL, "exponential"};
    return complexity->kind != CLASS_POWER
               ? text_of(NAMES[complexity->kind])
               : text_format("N^%d%s", complexity->degree, complexity->logarithm ? " log N" : "");
}

/* Two classes agree if one only says less than the other. */
static inline bool classes_agree(const Complexity *one, const Complexity *other) {
    const ClassKind coarser = MIN(one->kind, other->kind);
    return class_name(one) == class_name(other) || coarser == CLASS_UNKNOWN ||
           (coarser == CLASS_POLYNOMIAL && MAX(one->kind, other->kind) == CLASS_POWER);
}
