/* For the files that make findings. */
#pragma once

#include "bench/report/findings/findings.h"

/* FIND(findings, "topic", {"n", SIZE(16)}, ...) */
#define FIND(all, topic, ...)                                                                                \
    PUSH(Finding, (all)->findings,                                                                           \
         {topic, g_array_append_vals(ARRAY_OF(Fact), (Fact[]){__VA_ARGS__},                                  \
                                     sizeof((Fact[]){__VA_ARGS__}) / sizeof(Fact))})

#define ABOUT(result)                                                                                        \
    {"solver", NAME((result)->solution->name)}, {"board", BOARD((result)->board)},                           \
        {"is_process", FLAG(is_process((result)->solution))}, {                                              \
        "is_random", FLAG((result)->random_inputs)                                                           \
    }

/* Its key is what/solver/board, and then `rest`. */
static inline void claim(Findings *all, const char *what, const FamilyResult *result, const char *rest,
                         Scope scope, Value value, Text unit) {
    PUSH(Claim, all->claims,
         {text_format("%s/%s/%s%s", what, result->solution->name, result->board, rest), scope, value, unit,
          result});
}

/* classes.c: classes, formulas, exact nodes, and the gap between count and time. */
void find_classes(Findings *all);
/* timings.c: growth, ratios, crossovers, projections and reach. */
void find_timings(Findings *all);
/* standings.c: faults and verdicts. */
void find_standings(Findings *all);
void find_verdict(Findings *all, const Run *run, const Solution *solver, const Judge *judge);
/* languages.c: the same algorithms in several languages. */
void find_languages(Findings *all);
/* questions.c: each question that the run has the data to answer. */
void find_answers(Findings *all);
/* warnings.c: reasons to doubt the run's times. */
void find_warnings(Findings *all);
