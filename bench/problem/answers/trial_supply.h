/* Makes the trials of a user's problem, with their right answers, when they are first asked for. All programs
 * share them, and several threads may ask at once. */
#pragma once

#include "bench/problem/answers/reference.h"
#include "bench/problem/generator.h"

typedef struct TrialSupply TrialSupply;

/* `generators` are in the order of the families. No trial equals one of `designed`, which is of Input. */
TrialSupply *trial_supply_new(const Problem *problem, const Generator *generators, Reference *reference,
                              const GArray *designed);
void trial_supply_free(TrialSupply *supply);

/* `input` is null if there are not so many. It belongs to the supply. */
bool trial_supply_get(TrialSupply *supply, size_t index, const Input **input, GError **error);
