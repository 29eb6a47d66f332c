/* How much work a solution does on one family, at any N (docs/method.md, "Projections"). */
#pragma once

#include "bench/model/classify/complexity.h"
#include "bench/model/series.h"
#include "bench/model/stats/line.h"

typedef enum {
    WORK_IS_UNKNOWN,
    WORK_IS_NODES,        /* The exact nodes of the input's search tree. */
    WORK_IS_WIDEST_LEVEL, /* The nodes on that tree's widest level, which a queue has to hold. */
    WORK_IS_INSTRUCTIONS, /* The counted instructions, continued by their class. */
    WORK_IS_CURVE         /* A curve through the measured values, where no counts say how the work grows. */
} WorkKind;
/* The work behind a time, as the `basis` of projections.csv. */
extern const char *const WORK_NAMES[];

typedef struct {
    WorkKind kind;
    const Run *run;
    const Solution *solution;
    Text board;
    const Complexity *complexity; /* The class on that family. */
    const Profile *profile;
    Line curve; /* A projection fits this, if the kind is WORK_IS_CURVE. */
} WorkCurve;

/* It is NaN where the work is not known. On random inputs it is that of the median input. */
double work_of_size(const WorkCurve *work, double n);
/* The work of one sample. Of a random input, only the nodes tell how it differs from the median one. */
double work_of_sample(const WorkCurve *work, const Observation *sample);

/* How a profile goes on from its last counted size to a larger one. */
typedef struct {
    size_t earlier, top; /* The places of the sizes between which its growth is read. */
    double rise;         /* The logarithm of that growth. */
    double growth;       /* The factor from the top to the larger size. It is NaN if that is not known. */
} Continuation;

/* The profile must have a size. */
Continuation continuation_by_class(const Profile *profile, const Complexity *complexity, double n);
/* As the power of N that its total has followed last. That is good enough to compare its parts, but not to
 * give a time. */
Continuation continuation_by_total(const Profile *profile, double n);
/* A group goes on as the same power of the whole's growth as in its last steps: 1 if it is the cause of the
 * class, and less if it is a lower term, such as reading the input. So a small inner loop overtakes the rest.
 */
double continued_instructions(const Continuation *continuation, const Group *group);

/* The counted instructions beyond those of the smallest input. Past the last counted size they are continued
 * by the class, and are NaN if that does not say how fast they grow. */
double instructions_at(const Profile *profile, const Complexity *complexity, double n);

/* The kind of curve that a class draws, or MODEL_INCONCLUSIVE if it is neither a power nor an exponential. */
Model model_of_class(const Complexity *complexity);

/* Returns a Dot for each of the largest sizes that stand clear of all fixed costs, with its median less the
 * start-up. Fits and projections rest on these alone. The series is of that measure: time or memory. */
GArray *clear_dots(const Series *series, MeasureId measure);
