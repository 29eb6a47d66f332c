/* Beyond the reach of the reference, the solutions of a problem are held against each other. Each runs on
 * the large designed inputs, and an output is wrong if more of them agree on another one than on it. */
#pragma once

#include "bench/problem/reference.h"

typedef struct {
    GArray *programs;    /* Of Peer. */
    GHashTable *ballots; /* From the key of an input to a GArray of Vote. */
} Peers;

Peers peers_new(void);
void peers_clear(Peers *peers);
/* `file` is a path from the current directory. */
void peers_add(Peers *peers, Text name, Text file);

/* Has the reference answer the inputs, and runs the peers on those that it cannot answer. `inputs` is of
 * Input, by ascending size. A peer has no vote if it does not build, or is wrong on the largest inputs that
 * have an answer. */
bool peers_vote(Peers *peers, Builder *builder, Reference *reference, const OutputRules *rules,
                const GArray *inputs, GError **error);

/* Leaves `check` alone if nobody voted on the input, or if all agree with the output. */
bool peers_check(const Peers *peers, const OutputRules *rules, const Input *input, GBytes *output,
                 OutputCheck *check, GError **error);
/* The output that most peers agree on, or null. It belongs to `peers`. */
GBytes *peers_answer(const Peers *peers, const OutputRules *rules, const Input *input);
