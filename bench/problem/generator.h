/* A command line that prints one input, with {n} and {seed} standing for its size and its random seed. */
#pragma once

#include "bench/problem/command.h"

typedef struct {
    ProblemCommand command;
    bool random;       /* Another seed gives another input. */
    int64_t trial_n;   /* The generator was tried at this size with the seed 1. */
    GBytes *trial;     /* It printed this input in that trial. */
    time_t trial_time; /* The trial ended in this second or before. */
} Generator;

/* Builds the generator, and refuses it if it fails or ignores N. Clear it afterwards, also on an error. */
bool generator_prepare(Builder *builder, Setting line, int64_t min_n, int64_t max_n, Generator *generator,
                       GError **error);
/* Refuses a generator that does not print its trial again. This can wait for the next second to begin, so it
 * is best called after other work. */
bool generator_check_repeatable(const Generator *generator, GError **error);
void generator_clear(Generator *generator);

/* Returns null on an error. */
GBytes *generator_run(const Generator *generator, int64_t n, int64_t seed, GError **error);
