/* People publish a run's folder, so its run.json holds no absolute path. `resume` needs those of the user's
 * programs, but only on the same machine. They are kept there, under $XDG_STATE_HOME/pipebench. */
#pragma once

#include "bench/store/run.h"

/* Hides the paths in the JSON of the run, and keeps those that `resume` needs. */
void typed_paths_hide(const Run *run, json_t *root);
/* Puts them back into a run that was loaded, if this machine has kept them. */
void typed_paths_restore(Run *run);
