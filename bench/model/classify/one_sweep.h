/* The class in one size while the others are held. A sweep passes through the held values, where buffers fill
 * and branches turn, so many of its groups fit no class closely. Those only have to keep within the class
 * that the others show. */
#pragma once

#include "bench/model/classify/sweep_set.h"

/* Gives the loops that a held size cuts short the class that they have far from that bound. */
void class_bounded_loops(ClassedGroups *all);
/* Marks the groups of the lines that go through the input's bytes on any of the `count` sweeps. */
void mark_reading_lines(ClassedGroups *alone, size_t count);
/* Gives the groups of a library's sort the class that only their total shows. */
void class_scattered_loops(ClassedGroups *all);

/* Marks the groups that are only a branch within an exactly counted loop. `alone` has the groups of each
 * size's sweep, and the set is complete. */
void mark_branches(const SweepSet *sweeps, ClassedGroups *alone);

/* Whether some loop closely fits a class beyond `power`, even if that was too little to name it. */
bool has_loop_beyond(const ClassedGroups *all, const Complexity *power);

/* `all` can be the groups of a sweep, or of one line on it. */
Complexity class_on_sweep(const ClassedGroups *all);
