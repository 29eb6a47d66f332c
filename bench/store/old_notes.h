/* Runs of formats 1 and 2 hold each cause as an English sentence. This reads the code and the numbers back
 * out of it, so that such a run is worded like a new one. A sentence that is not recognised is kept. */
#pragma once

#include "bench/store/run.h"

void recognise_old_notes(Run *run);
