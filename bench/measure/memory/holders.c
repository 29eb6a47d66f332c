#include "bench/measure/memory/holders.h"

bool memory_record_read(GString *bytes, MemoryRecord *record) {
    *record = (MemoryRecord){.bytes = bytes};
    if (!bytes || bytes->len < sizeof(RecordHeader)) {
        return false;
    }
    const RecordHeader *header = (const void *)bytes->str;
    if (bytes->len != sizeof *header + header->site_count * sizeof(HoldingSite) +
                          header->event_count * sizeof(MemoryEvent) ||
        header->site_count > MOST_HOLDING_SITES) {
        return false;
    }
    record->sites = (const void *)(header + 1);
    record->events = (const void *)(record->sites + header->site_count);
    record->site_count = header->site_count;
    record->event_count = header->event_count;
    FOR_EACH_OF (const MemoryEvent, event, record->events, record->event_count) {
        if (event->site >= record->site_count) {
            return false;
        }
    }
    return true;
}

void memory_record_clear(MemoryRecord *record) {
    if (record->bytes) {
        g_string_free(g_steal_pointer(&record->bytes), TRUE);
    }
}

static Holder holder_of(const HoldingSite *site, LineOfAddress line_of, const void *context) {
    static const GroupKind KINDS[] = {[HOLDER_LINE] = GROUP_OWN,
                                      [HOLDER_NUMBERS] = GROUP_NUMBERS,
                                      [HOLDER_LIST_HEADS] = GROUP_LIST_HEADS,
                                      [HOLDER_STACK] = GROUP_STACK,
                                      [HOLDER_ZEROS_OF_STACK] = GROUP_ZEROS_OF_STACK};
    if (site->kind != HOLDER_ADDRESSES && site->kind < G_N_ELEMENTS(KINDS)) {
        return (Holder){.kind = KINDS[site->kind], .line = (int32_t)(site->places[0] % MOST_PYTHON_LINES)};
    }
    Holder holder = {.kind = GROUP_OWN};
    for (size_t i = 0; i < MOST_CALLERS && site->places[i] != 0 && holder.line == NO_LINE; i++) {
        holder.line = line_of(context, site->places[i]);
    }
    return holder;
}

static guint place_of(GArray *holders, Holder holder) {
    for (guint i = 0; i < holders->len; i++) {
        if (AT(Holder, holders, i).kind == holder.kind && AT(Holder, holders, i).line == holder.line) {
            return i;
        }
    }
    return PUSH(Holder, holders, holder)->len - 1;
}

/* A container that grows takes its new block before it frees the old one. That moment would put steps into
 * its curve, and changes no class. */
static bool is_move(const MemoryRecord *record, uint32_t place) {
    const MemoryEvent *event = &record->events[place];
    return place + 1 < record->event_count && event[1].site == event->site && event[1].bytes < 0 &&
           event->bytes + (int64_t)event[1].bytes != 0;
}

GArray *holders_in(const MemoryRecord *record, LineOfAddress line_of, const void *context) {
    GArray *holders = ARRAY_OF(Holder);
    g_autofree guint *places = g_new(guint, record->site_count);
    for (uint32_t i = 0; i < record->site_count; i++) {
        places[i] = place_of(holders, holder_of(&record->sites[i], line_of, context));
    }
    g_autofree int64_t *held = g_new0(int64_t, holders->len);
    for (uint32_t i = 0; i < record->event_count; i++) {
        const guint place = places[record->events[i].site];
        Holder *holder = &AT(Holder, holders, place);
        held[place] += record->events[i].bytes;
        if (held[place] > holder->bytes && !is_move(record, i)) {
            holder->bytes = held[place];
        }
    }
    return holders;
}
