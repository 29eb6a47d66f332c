/* A library that is preloaded into a program, before counters/guests/fork_server.c, and records what holds
 * its memory. Its parts run inside malloc, so none of them may allocate. */
#pragma once

#include "bench/measure/memory/record.h"

#include <stdbool.h>
#include <stddef.h>

#define EXPORTED __attribute__((visibility("default")))

/* probe.c keeps the record. Whoever changes it must hold the lock. */

extern bool is_recording;
void lock_record(void);
void unlock_record(void);
uint32_t add_site(HoldingSite site);
/* The event may be changed later. If the record is full, it is one that is never written. */
MemoryEvent *add_event(uint32_t site, int64_t bytes);
/* Memory that takes room only where it is touched. Without it the process ends. */
void *reserve(size_t bytes);

/* blocks.c replaces malloc. */

void blocks_prepare(void);
void blocks_finish(void);

/* executable.c knows the program's own code and arrays. */

void executable_prepare(void);
uint32_t site_of_callers(void);
void add_static_arrays(void);

/* python_lines.c knows which line is running. */

extern bool follows_python;
void follow_python_thread(void);
uint32_t site_of_python_line(HolderKind kind);

/* use.c tells how much of a stretch of memory is in use. It must have begun as zeros. */

bool use_begin(void);
size_t touched_bytes(const char *start, size_t length);
size_t used_bytes_of_array(const char *start, size_t length);
size_t filled_bytes(const char *start, size_t length);
