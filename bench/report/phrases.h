/* Values as a reader should see them: rounded to their uncertainty, with units, in the chosen language. */
#pragma once

#include "bench/base/units.h"
#include "bench/report/findings/value.h"

/* How much of a value is shown:
 *
 *   IN_SENTENCE   41.2 µs (95% interval 40.8 to 41.9)   boards with 10% walls
 *   IN_TABLE      41.2 µs (40.8–41.9)                   10% walls
 *   BARE          41.2 µs                               10% walls
 *   LOW_END       40.8 µs */
typedef enum { IN_SENTENCE, IN_TABLE, BARE, LOW_END, HIGH_END } Wording;

/* Returns null if the value, or that end of its interval, is unknown. */
Text value_words(const Value *value, Wording wording);

/* Returns null for no formula. The plain form is ASCII that a program can evaluate. */
Text formula_words(const Formula *formula, bool plain);

/* "15", or "6–15". */
Text range_words(int64_t least, int64_t most);
