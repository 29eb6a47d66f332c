/* A command line that prints one input, with {n} and {seed} standing for its size and its random seed. Any
 * other size stands there by its name too, such as {m} or {M}. */
#pragma once

#include "bench/problem/command.h"
#include "bench/problem/problem.h"

typedef struct {
    ProblemCommand command;
    NamedSizes names;
    bool random;       /* Another seed gives another input. */
    Sizes trial_sizes; /* The generator was tried at these sizes with the seed 1. */
    GBytes *trial;     /* It printed this input in that trial. */
    time_t trial_time; /* The trial ended in this second or before. */
} Generator;

/* Whether the command line has the size of that name. */
bool has_placeholder(const char *line, const char *name);

/* Builds the generator, and refuses it if it fails or ignores a size. Clear it afterwards, also on an error.
 */
bool generator_prepare(Builder *builder, Setting line, const Problem *problem, Generator *generator,
                       GError **error);
/* Refuses a generator that does not print its trial again. This can wait for the next second to begin, so it
 * is best called after other work. */
bool generator_check_repeatable(const Generator *generator, GError **error);
void generator_clear(Generator *generator);

/* The words after the first, with the sizes and the seed filled in. The caller frees them. */
GStrv generator_arguments(const Generator *generator, const Sizes *sizes, int64_t seed);
/* Returns null on an error. */
GBytes *generator_run(const Generator *generator, const Sizes *sizes, int64_t seed, GError **error);
