/* Turns the signals that matter to a run into flags, which the measuring loops look at. */
#pragma once

#include "bench/base/error.h"

#include <stdint.h>

void signals_install(void);
/* For a new child: default actions, and nothing blocked. */
void signals_reset(void);

/* False, with ERROR_INTERRUPTED, after SIGINT, SIGTERM or SIGHUP. */
bool not_interrupted(GError **error);
/* Changes whenever the process goes on after a stop such as Ctrl-Z. */
int32_t continuation_count(void);
