/* Refuses the system calls that reach past Landlock: sockets, the attributes of files, and what outlives a
 * process. A refused call fails with an error, and the program goes on. */
#pragma once

#include <stdbool.h>

/* Compiles the filter, once. False, with errno set, if that fails. */
bool call_filter_prepare(void);
/* For a new child, after that. It is one system call, and holds for all descendants. */
bool call_filter_enter(void);
