/* The right answers of a problem from a folder: those of its samples, and those of its reference solution.
 * The reference is often a brute force. The sizes that it solves within the limits are its reach. */
#pragma once

#include "bench/problem/answers/outputs.h"
#include "bench/problem/answers/samples.h"
#include "bench/problem/byte_cache.h"

typedef struct {
    Text place;
    const Program *program;
    Limits limits;
    GArray *samples; /* Of SampleCase. */
    GBytes *smallest_input, *smallest_answer;
    ByteCache answers;
    GMutex lock;
    GHashTable *too_large; /* From a family to the smallest N at which the reference exceeded a limit. */
} Reference;

/* Builds the reference and reads the samples. It is an error if the reference fails on a sample or on
 * `smallest`, or if the checker rejects its answer there. Clear `reference` afterwards, also on an error. */
bool reference_prepare(Builder *builder, const ProblemFile *file, const OutputRules *rules,
                       const Input *smallest, Reference *reference, GError **error);
void reference_clear(Reference *reference);

/* `answer` is null beyond the reach. The caller frees it. */
bool reference_answer(Reference *reference, const Input *input, GBytes **answer, GError **error);

/* Takes an answer that the reference gave in a batch. */
void reference_remember(Reference *reference, const Input *input, GBytes *answer);

/* Runs a solution of the problem with room for a long output. Clear `end`, also on an error. */
bool run_on_input(const Program *program, const Input *input, Limits limits, ProcessEnd *end, GError **error);
/* "random at N=12", or "sample 1". */
Text describe_input(const Input *input);
/* Equal inputs have equal keys. */
Text input_key(const Input *input);
