/* What a problem supplies to its reports. Every problem gets the general findings; its subject adds words,
 * findings, tables and figures. */
#pragma once

#include "bench/base/template.h"
#include "bench/report/figures/kind.h"
#include "bench/report/findings/findings.h"

struct Subject {
    /* The subfolder of the templates whose blocks add to the general ones, or replace them. */
    const char *vocabulary;
    /* Adds its findings, after the general ones. */
    void (*find)(Findings *findings);
    /* Of int32_t: the sizes at which times and ratios are cited, so that they do not jump with the last size
     * that a run reached. The caller frees the array. */
    GArray *(*cited_sizes)(const ProblemFacts *problem);
    /* Up to this size the solution's answers are exact. The block "inexact" says what they are beyond it. */
    int64_t (*largest_exact_n)(const Run *run, const Solution *solution);
    /* The blocks of the templates that are tables in tables.tex. Both lists end with null. */
    const char *const *tables;
    const FigureKind *const *figures;
};

/* Chooses the words of all later templates, such as "board" or "input". */
static inline void use_vocabulary_of(const Subject *subject) {
    template_vocabulary(subject->vocabulary);
}
