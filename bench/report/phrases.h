/* Values as a reader should see them: rounded to their uncertainty, with units, in the chosen language. */
#pragma once

#include "bench/base/units.h"
#include "bench/report/findings/value.h"

/* How much of a value is shown:
 *
 *   IN_SENTENCE      41.2 µs (95% confidence interval 40.8 to 41.9)
 *   IN_TABLE         41.2 µs (40.8–41.9)
 *   INTERVAL_ALONE   (95% confidence interval 40.8 to 41.9)
 *   BARE             41.2 µs
 *   LOW_END          40.8 µs
 *
 * An input family can have a longer name IN_SENTENCE than elsewhere. */
typedef enum { IN_SENTENCE, IN_TABLE, INTERVAL_ALONE, BARE, LOW_END, HIGH_END } Wording;

/* Returns null if the value, or that end of its interval, is unknown. */
Text value_words(const Value *value, Wording wording);

/* Returns null for no formula. The plain form is ASCII that a program can evaluate. */
Text formula_words(const Formula *formula, bool plain);

/* "15", or "6–15". */
Text range_words(int64_t least, int64_t most);
