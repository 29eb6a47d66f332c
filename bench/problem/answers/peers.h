/* Beyond the reach of the reference, outputs are held against those of other programs. The problem's own
 * solutions *decide* an input if they all agree on it. Any other program is only a *witness*: it can show
 * that an answer is in doubt, but never that it is wrong, since a whole class can share one mistake. */
#pragma once

#include "bench/problem/answers/reference.h"

typedef struct {
    const Problem *problem;
    Reference *reference;
    const OutputRules *rules;
    const GArray *designed; /* Of Input, by ascending size. */
    /* peers_run fills the rest. */
    GPtrArray *programs; /* Of Peer. */
    GHashTable *outputs; /* From the key of an input to a GArray of PeerOutput. */
    GMutex lock;         /* It is held while a peer is examined. */
} Peers;

void peers_clear(Peers *peers);

/* Has the reference answer the designed inputs, and runs the problem's solutions on those that it cannot
 * answer. `others`, which is of Solution, run on those that are still left. A program that does not build is
 * passed over. */
bool peers_run(Peers *peers, Builder *builder, const GArray *others, GError **error);

/* Leaves `check` alone unless a peer disagrees with the output, and is right wherever the reference can tell.
 */
bool peers_check(Peers *peers, const Input *input, GBytes *output, OutputCheck *check, GError **error);
/* The output that the problem's solutions agree on, or null. It belongs to `peers`. */
GBytes *peers_answer(Peers *peers, const Input *input);
