/* One thing that a report can say: a number, a name, a class. phrases.h puts it into words. */
#pragma once

#include "bench/model/analysis.h"

typedef enum {
    VALUE_FLAG,
    VALUE_NAME,  /* Text that is shown as it is. */
    VALUE_BOARD, /* The name of an input family. */
    VALUE_CODE,  /* The name of a block of the templates, which has the words in each language. */
    VALUE_SIZE,
    VALUE_COUNT,
    VALUE_ESTIMATE,
    VALUE_CLASS,
    VALUE_FORMULA,
    VALUE_REACH,
    VALUE_LIMIT, /* A time limit, which is exact. */
    VALUE_LISTING
} ValueKind;

typedef struct {
    ValueKind kind;
    Text text;     /* Of a name, a board or a code. It is null if unknown. */
    int64_t whole; /* A flag, a size (0 if unknown) or a count (negative if unknown). */
    Estimate estimate;
    Form form;
    int32_t digits; /* The significant digits to show. It is 0 if the estimate's interval decides them. */
    bool is_range;  /* The estimate is a projection, whose ends are no 95% interval. */
    const Reach *reach;
    const Complexity *complexity;
    const Formula *formula;
    const Listing *listing;
} Value;

#define FLAG(flag) ((Value){.kind = VALUE_FLAG, .whole = (flag) ? 1 : 0})
#define NAME(name) ((Value){.kind = VALUE_NAME, .text = (name)})
#define BOARD(name) ((Value){.kind = VALUE_BOARD, .text = (name)})
#define CODE(code) ((Value){.kind = VALUE_CODE, .text = (code)})
#define SIZE(n) ((Value){.kind = VALUE_SIZE, .whole = (n)})
#define COUNT(count) ((Value){.kind = VALUE_COUNT, .whole = (count)})
#define SAMPLED(as, sampled) ((Value){.kind = VALUE_ESTIMATE, .estimate = (sampled), .form = (as)})
#define RANGE(as, projected)                                                                                 \
    ((Value){.kind = VALUE_ESTIMATE, .estimate = (projected), .form = (as), .is_range = true})
#define ROUNDED(as, number, significant)                                                                     \
    ((Value){.kind = VALUE_ESTIMATE, .estimate = exactly(number), .form = (as), .digits = (significant)})
#define CLASS(found) ((Value){.kind = VALUE_CLASS, .complexity = (found)})
#define FORMULA(found) ((Value){.kind = VALUE_FORMULA, .formula = (found)})
#define REACH(found) ((Value){.kind = VALUE_REACH, .reach = (found)})
#define LIMIT(ns) ((Value){.kind = VALUE_LIMIT, .estimate = exactly(ns)})
#define LISTING(found) ((Value){.kind = VALUE_LISTING, .listing = (found)})

/* The code for why a point has no value. A program that fails on an input larger than any judge poses is not
 * called wrong, since nobody asked it to handle that size. */
static inline const char *failure_code(const Point *point) {
    const bool outgrown =
        status_is_fault(point->status) && is_process(point->solution) && point->beyond_judges;
    return outgrown ? "status_outgrown" : STATUS_CODES[point->status];
}
