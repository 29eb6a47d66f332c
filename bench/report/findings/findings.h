/* What a run found, as data. The report, the terminal, the LaTeX macros and claims.csv all render these. */
#pragma once

#include "bench/analyze/analysis.h"

typedef enum {
    VALUE_FLAG,
    VALUE_NAME,
    VALUE_BOARD,
    VALUE_CODE,
    VALUE_SIZE,
    VALUE_COUNT,
    VALUE_ESTIMATE,
    VALUE_CLASS,
    VALUE_FORMULA,
    VALUE_REACH
} ValueKind;

typedef struct {
    ValueKind kind;
    Text
        text; /* a user's name, a board's name, or a code that each language has words for; null if unknown */
    int64_t whole; /* a flag, a size (0 if unknown) or a count (negative if unknown) */
    Estimate estimate;
    Form form;
    int32_t digits; /* 0 for a sampled estimate, whose interval decides */
    const Reach *reach;
    const Complexity *complexity;
    const Formula *formula;
} Value;

#define FLAG(flag) ((Value){VALUE_FLAG, .whole = (flag) ? 1 : 0})
#define NAME(name) ((Value){VALUE_NAME, .text = (name)})
#define BOARD(name) ((Value){VALUE_BOARD, .text = (name)})
#define CODE(code) ((Value){VALUE_CODE, .text = (code)})
#define SIZE(n) ((Value){VALUE_SIZE, .whole = (n)})
#define COUNT(count) ((Value){VALUE_COUNT, .whole = (count)})
#define SAMPLED(as, sampled) ((Value){VALUE_ESTIMATE, .estimate = (sampled), .form = (as)})
#define ROUNDED(as, number, significant)                                                                     \
    ((Value){VALUE_ESTIMATE, .estimate = exactly(number), .form = (as), .digits = (significant)})
#define CLASS(found) ((Value){VALUE_CLASS, .complexity = (found)})
#define FORMULA(found) ((Value){VALUE_FORMULA, .formula = (found)})
#define REACH(found) ((Value){VALUE_REACH, .reach = (found)})

typedef struct {
    const char *name;
    Value value;
} Fact;

/* Facts that belong in one sentence or one row. The templates have the words for each topic. */
typedef struct {
    const char *topic;
    GArray *facts;
} Finding;

/* Where a claim holds: on every machine; on every machine, for this build; on this machine. */
typedef enum { SCOPE_ANY, SCOPE_BUILD, SCOPE_MACHINE } Scope;

/* One number or word that can be cited. */
typedef struct {
    Text key;
    Scope scope;
    Value value;
    Text
        unit; /* null for one that only has a LaTeX macro, since its meaning depends on how far the run got */
    const FamilyResult *about; /* or null */
} Claim;

typedef struct {
    const Analysis *analysis;
    GArray *findings, *claims;
} Findings;

/* The code for why a point has no value. Beyond the judges' sizes a program is not wrong: nobody asked it. */
static inline const char *failure_code(const Point *point) {
    const bool outgrown =
        status_is_fault(point->status) && is_process(point->solution) && point->beyond_judges;
    return outgrown ? "status_outgrown" : STATUS_CODES[point->status];
}

/* `analysis` must outlive the result. */
Findings findings_of(const Analysis *analysis);
void findings_clear(Findings *findings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Findings, findings_clear)
