/* What guests/ writes to TALLY_FILE when a program ends: a RecordHeader, its sites, and then its events. */
#pragma once

#include <stdint.h>

/* launch.py sends this from each new thread, as it sends the messages of counters/protocol.h. */
enum { MESSAGE_FOLLOW_THREAD = -4 };

enum {
    MOST_CALLERS = 10,
    MOST_HOLDING_SITES = 1 << 14,
    MOST_MEMORY_EVENTS = 1 << 24,
    MOST_PYTHON_LINES = 1 << 16
};

typedef enum {
    /* Its places are addresses in the executable: an array's, or an allocation's calls from the inside out.
     */
    HOLDER_ADDRESSES,
    /* Its first place is a line of Python. */
    HOLDER_LINE,
    /* The same, for objects that are too small to refer to others. */
    HOLDER_NUMBERS,
    /* The same, for blocks of the size of a list without its items. */
    HOLDER_LIST_HEADS,
    HOLDER_STACK,
    HOLDER_ZEROS_OF_STACK,
} HolderKind;

typedef struct {
    uint64_t kind;
    uint64_t places[MOST_CALLERS]; /* Those that are not used are 0. */
} HoldingSite;

/* A site takes bytes, or gives them back. Of a large block, these are the most that were ever in use. */
typedef struct {
    uint32_t site;
    int32_t bytes;
} MemoryEvent;

typedef struct {
    uint32_t site_count, event_count;
} RecordHeader;
