/* What one size adds to a group's count, as another size grows. It is the count on the sweep alone, less the
 * count on the same sweep with the first size lowered. Whatever depends on only one of the two sizes drops
 * out or stays constant, so a difference grows only if the group's work is a product of both. */
#pragma once

#include "bench/model/classify/terms.h"
#include "bench/store/profile.h"

/* Two coefficients leave three of these to test a fit. */
enum { FEWEST_DIFFERENCES = 5 };

typedef struct {
    size_t count;
    double n[PROFILE_MAX_SIZES];
    double executions[PROFILE_MAX_SIZES];
    double input_bytes[PROFILE_MAX_SIZES], output_bytes[PROFILE_MAX_SIZES];
    /* These are the count itself at the first and the last size, on the sweep alone. */
    double first_executions, top_executions;
} Difference;

typedef enum {
    SHAPE_IS_FLAT,    /* It hardly rises. */
    SHAPE_IS_BOUNDED, /* It cannot grow, or follows the digits of numbers that are read or printed. */
    SHAPE_LEVELS_OFF, /* It stops rising, which may be only because the other size is held. */
    SHAPE_IS_CLEAR,
    SHAPE_IS_UNCLEAR /* It rises, and its factor is only the nearest one. */
} ShapeKind;

typedef struct {
    ShapeKind kind;
    Factor factor;
    double coefficient; /* The difference is this times the factor, plus a constant. */
} DifferenceShape;

/* `group` and `lowered_group` are the same group on those two sweeps. */
Difference difference_of(const Profile *alone, const Group *group, const Profile *lowered,
                         const Group *lowered_group);
/* What it gains from its first size to its last. It is 0 if that is too little to matter. */
double difference_rise(const Difference *difference);
/* Whether at some middle size it has risen less than half as much as that factor would have. */
bool starts_late(const Difference *difference, Factor factor);
/* The bytes that the input and output gain for each execution that the difference gains. */
double bytes_per_execution(const Difference *difference);
/* Whether that is enough to account for the rise. */
bool numbers_get_longer(const Difference *difference);
/* `most` is how the group grows in the swept size if `is_own_class`, and otherwise only an upper bound. A
 * library's logarithm needs more evidence, since it is libraries that read and print digits. */
DifferenceShape shape_of(const Difference *difference, Factor most, bool is_own_class, bool is_library);
