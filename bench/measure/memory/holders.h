/* Turns the records of a program's runs into the most bytes that each line held. */
#pragma once

#include "bench/measure/memory/record.h"
#include "bench/store/profile.h"

/* The sites of a record and its events (record.h). Both point into `bytes`. */
typedef struct {
    GString *bytes;
    const HoldingSite *sites;
    const MemoryEvent *events;
    uint32_t site_count, event_count;
} MemoryRecord;

/* Takes over `bytes`, which may be null. False if they are no whole record. Clear it in either case. */
bool memory_record_read(GString *bytes, MemoryRecord *record);
void memory_record_clear(MemoryRecord *record);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MemoryRecord, memory_record_clear)

/* What holds memory, and the most that it held in one run. */
typedef struct {
    GroupKind kind;
    int32_t line;
    int64_t bytes;
} Holder;

/* Gives the line of the source at an address of the executable, or NO_LINE. */
typedef int32_t (*LineOfAddress)(const void *context, uint64_t address);

/* Of Holder, with one for each kind and line. */
GArray *holders_in(const MemoryRecord *record, LineOfAddress line_of, const void *context);
