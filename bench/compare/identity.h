/* What two runs have in common. Each key is a text that is equal in two runs exactly if the thing is the
 * same. */
#pragma once

#include "bench/store/run.h"

Text machine_key(const Run *run);
/* The pipebench that took the run. Two checkouts of one commit are the same, though their executables differ.
 */
Text harness_key(const Run *run);
/* Which solution this is, whoever compiled it: a program's source, or a built-in solver's name. */
Text source_key(const Solution *solution);
/* The solution's code, its compiler and its flags, whichever commit of pipebench ran it. */
Text build_key(const Run *run, const Solution *solution);
/* What makes the inputs of that name: a built-in family, a generator, or a file. */
Text family_key(const Run *run, Text family);
/* The very inputs of that name. For a random family they also depend on the seed. */
Text inputs_key(const Run *run, Text family);

static inline bool is_same_family(const Run *one, const Run *other, Text family) {
    return text_equal(family_key(one, family), family_key(other, family));
}

static inline bool are_same_inputs(const Run *one, const Run *other, Text family) {
    return text_equal(inputs_key(one, family), inputs_key(other, family));
}

/* Whether both runs counted the solution in the same way. Version 1.1 took a program's counts differently,
 * with Python's clean-up at the exit for example, so those say nothing about later ones. */
bool are_counted_alike(const Run *one, const Run *other, const Solution *solution);

/* Whether one is a copy of the other. The copy may have been edited, or taken before a resume. */
bool is_same_run(const Run *one, const Run *other);
