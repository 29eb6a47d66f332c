/* What each line of a solution costs on the largest input: its own work, and its system calls. */
#pragma once

#include "bench/model/classify/listing.h"
#include "bench/model/work.h"

/* How the shares of the profile go on to N=`n`. They stay as they are if the class does not say. */
Continuation continuation_to(const Profile *profile, const Complexity *whole, int64_t n);

/* Gives the lines of the profile's listing their costs. If the costliest line grows as the whole solution
 * does, it becomes the line that `whole` blames. */
void add_line_costs(const Run *run, const Profile *profile, Complexity *whole, Listing *listing);

/* Whether both have the same power. It is false for any other kind of class, and for a constant. */
bool grows_as_whole(const Complexity *of_line, const Complexity *whole);

/* Whether they take so much of the line's time that they are the reason for it. */
static inline bool is_costly_by_system_calls(const ListedLine *line) {
    return line->system_share > line->share / 3;
}
