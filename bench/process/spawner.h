/* Supervisors are forked from a spawner: a fresh copy of pipebench that does nothing else. Being fresh, it
 * passes none of pipebench's memory on to a program's peak. It is started only once, because loading
 * pipebench's libraries and the filter of calls takes several times as long as a small program does. */
#pragma once

#include "bench/process/supervisor.h"

/* Has a supervisor started with copies of these descriptors. If there are rules, it has given up its
 * privileges. False with errno set. */
bool spawn_supervisor(const Inherited *inherited);
