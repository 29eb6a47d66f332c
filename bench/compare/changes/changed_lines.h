/* Which lines of a solution's source gained or lost instructions from one run to the next. */
#pragma once

#include "bench/store/run.h"

/* Lines are matched by their text, since an edit changes the numbers of all the lines below it. A line that
 * was edited is matched with the new line that is most like it, and has that one's text. */
typedef struct {
    Text text;                  /* Without the white space around it. */
    int32_t old_number, number; /* Where it first stands in each source, or NO_LINE. */
    double before, after;       /* The instructions of all lines with this text. */
} LineChange;

typedef struct {
    int64_t n; /* The largest size that both runs counted. */
    CountUnit unit;
    GArray *lines; /* Of LineChange: the few that changed most, the greatest change first. */
} LineChanges;

/* The caller frees `lines`. It is empty unless both runs have counts by line of the same inputs. */
LineChanges changed_lines(const Run *before, const Run *after, Text solution, Text board);
