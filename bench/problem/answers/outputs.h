/* Compares what a program printed with a right answer: word by word, or through the problem's checker. */
#pragma once

#include "bench/problem/command.h"

/* Says where the output first differs from the answer, or gives no cause if they agree. Any white space
 * separates words. With a tolerance above 0, two numbers agree if their difference is at most that much, or
 * at most that share of the answer's number; but two whole numbers must be equal. */
Cause first_difference(GBytes *output, GBytes *answer, double tolerance);

/* Whether the printed word is what a 32-bit integer makes of an exact answer that it cannot hold. */
bool is_32_bit_overflow(const char *printed, const char *exact);

typedef struct {
    double tolerance;
    ProblemCommand checker; /* Its words are null if the problem has no checker. */
    Text scratch_folder;    /* The checker's files are written under this folder. */
} OutputRules;

typedef struct {
    Cause objection;     /* It has no code if the output is right. */
    bool checker_failed; /* The objection's message is then about the checker, and not about the output. */
} Comparison;

static inline bool outputs_agree(const Comparison *comparison) {
    return comparison->objection.code == CAUSE_NONE;
}

/* The objection in English, for an error in the problem itself. */
Text describe_objection(const Comparison *comparison);

/* A checker that rejects both the output and the answer has failed. This is false only if pipebench itself
 * failed or was interrupted. */
bool compare_outputs(const OutputRules *rules, GBytes *input, GBytes *output, GBytes *answer,
                     Comparison *comparison, GError **error);

/* The start of a text on one line, for a message. */
Text excerpt_of(GBytes *text);
/* The same for a cell of a CSV file. It is put in quotes if a spreadsheet could take it for a formula. */
Text cell_of(GBytes *text);
GString *string_of(GBytes *text);
