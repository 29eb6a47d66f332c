/* What a run records about where, when and with what it was made. None of it names the user or the host. */
#pragma once

#include "bench/store/run.h"

Machine this_machine(void);
/* Finds the name in the text of /proc/cpuinfo, or returns null. */
Text cpu_name(const char *cpuinfo);
Build this_build(void);
/* Takes over `command_line`. */
Start start_now(GArray *command_line);
