/* Shares the cores among the threads that start processes. A process runs only while it holds a slot. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MAX_SLOTS = 256 };

typedef struct {
    int32_t index;
    int32_t cpu; /* No other slot has this CPU, unless there are more slots than CPUs. */
    bool alone;
} Slot;

/* At most this many processes run at once. Call it before any thread starts; the default is MAX_SLOTS. */
void slots_set_count(int32_t count);

/* Waits for a free slot. With `alone` it waits until all are free, and nobody else gets one meanwhile. */
Slot slot_take(bool alone);
void slot_give_back(Slot slot);
