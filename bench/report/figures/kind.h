/* One figure that a run can have. A problem's subject lists its kinds. */
#pragma once

#include "bench/report/figures/draft.h"

/* The options of `pipebench figure` that mean something for a figure. --title and --label always do. */
enum {
    TAKES_SOLVERS = 1,
    TAKES_BOARDS = 2,
    TAKES_SIZES = 4,
    TAKES_LINEAR = 8,
    TAKES_JUDGE = 16,
    TAKES_ALL = 31
};

typedef struct {
    /* The templates have the blocks title_NAME, alt_NAME and about_NAME, which is the caption. */
    const char *name;
    Figure (*draw)(FigureDraft *draft); /* The result has no script if there is nothing to show. */
    /* Of Text: the families that --boards can name. If this is null, they are those that the run timed. */
    GArray *(*families)(const Run *run);
    uint32_t options;
    const char *needs; /* What a run must have, for the message if it has not. */
} FigureKind;
