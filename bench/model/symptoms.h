/* What the counts show of why one line of a program is costly. Advice rests on this (report/advice/traps.h).
 */
#pragma once

#include "bench/model/result.h"

typedef struct {
    bool is_costly;          /* It costs most, or takes a large share of the time. */
    bool grows;              /* One run of it gets costlier as N grows, by more than a logarithm. */
    bool makes_system_calls; /* It makes so many that they take a good part of the program's time. */
    bool explodes;           /* The program's work explodes, and so does this line's. */
    /* The instructions of the whole program for each run of this Python line, at the largest input. It is
     * infinite if the line's runs do not grow with N, and for other languages. */
    double instructions_between_runs;
} Symptoms;

/* `line` is of the result's listing, which was made from `profile`. */
Symptoms symptoms_of(const FamilyResult *result, const Profile *profile, const ListedLine *line);

/* The interpreter's instructions for each bytecode of a Python program, at the largest input. They are many
 * if built-in operations do the work. It is NaN for other languages. */
double instructions_per_bytecode(const FamilyResult *result, const Profile *profile);
