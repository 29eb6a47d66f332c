/* A description says what the input section of a statement says, and pipebench makes legal inputs from it
 * (docs/explain.md). For example: "N M; A[N]; M lines: L R; N, M <= 1e5; A <= 1000; 1 <= L <= R <= N".
 * A description does not change once it is parsed, so several threads may use it at once. */
#pragma once

#include "bench/problem/sizes.h"

typedef struct Description Description;

/* Returns null on an error, which quotes the part that is wrong and points into it. */
Description *description_parse(const char *text, GError **error);
void description_free(Description *description);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Description, description_free)
/* The description on one line, with "; " between its parts. */
Text description_text(const Description *description);

/* There is at least one size, and its least value can be 0. They are in the order of the input, but a number
 * of test cases comes last. Each `sizes` below has a value for each of them, in that order. */
NamedSizes description_sizes(const Description *description);
/* The legal range of one size, given those of the others that are not ANY_SIZE. It is false if there is none.
 * Sizes constrain each other: a connected graph needs M >= N - 1. */
bool description_size_range(const Description *description, const int64_t *sizes, size_t which, int64_t *min,
                            int64_t *max);
/* Moves the sizes to the nearest legal ones. The size `first` moves least, and then the others in order.
 * Legal sizes stay as they are, and INT64_MAX for all gives the largest input. */
void description_fit_sizes(const Description *description, size_t first, int64_t *sizes);

typedef enum {
    SHAPE_RANDOM,
    SHAPE_ASCENDING,
    SHAPE_DESCENDING,
    SHAPE_EQUAL,
    SHAPE_PATH,
    SHAPE_STAR,
    SHAPE_WIDE,
    SHAPE_MANY, /* Sizes whose sum over the test cases is bounded are shared among many small cases. */
    /* Single numbers that are no sizes lie at an end of their range, and not in the middle. */
    SHAPE_LOW,
    SHAPE_HIGH,
    SHAPE_COUNT
} Shape;

extern const char *const SHAPE_NAMES[SHAPE_COUNT];
/* Whether the rules leave room for the shape. They always do for SHAPE_RANDOM. */
bool description_has_shape(const Description *description, Shape shape);

typedef struct {
    int64_t sizes[MAX_NAMED_SIZES];
    Shape shape;
    uint64_t seed;
    /* Values are spread evenly over their range, so that the work depends on the sizes alone. To find faults
     * they are varied instead: small, repeated, and at the ends of their range. */
    bool varied;
} Recipe;

/* The same recipe always gives the same input. Returns null if the sizes are not legal. */
GBytes *description_generate(const Description *description, const Recipe *recipe, GError **error);

/* `sizes` are those of `input`. */
typedef bool (*TextStillFails)(GBytes *input, const int64_t *sizes, void *context);
/* Asks `fails` about smaller legal inputs. The last one of which it says yes is the smallest. */
void description_shrink(const Description *description, GBytes *failing, TextStillFails fails, void *context);
