#include "bench/process/slots.h"

#include "bench/process/linux.h"

/* Whoever is next in line holds `queue` while it waits, so that later threads cannot overtake it for ever. */
static GMutex queue;
static GMutex lock;
static GCond slot_freed;
static int32_t slot_count = MAX_SLOTS;
static int32_t taken_count = 0;
static bool taken[MAX_SLOTS];
static int32_t first_cpu = -1;

void slots_set_count(int32_t count) {
    slot_count = CLAMP(count, 1, MAX_SLOTS);
}

Slot slot_take(bool alone) {
    g_mutex_lock(&queue);
    g_mutex_lock(&lock);
    const int32_t most_taken = alone ? 0 : slot_count - 1;
    while (taken_count > most_taken) {
        g_cond_wait(&slot_freed, &lock);
    }
    int32_t index = 0;
    while (taken[index]) {
        index++;
    }
    taken[index] = true;
    taken_count++;
    if (first_cpu < 0) {
        first_cpu = current_cpu();
    }
    const Slot slot = {.index = index, .cpu = allowed_cpu_after(first_cpu, index), .alone = alone};
    g_mutex_unlock(&lock);
    if (!alone) {
        g_mutex_unlock(&queue);
    }
    return slot;
}

void slot_give_back(Slot slot) {
    g_mutex_lock(&lock);
    taken[slot.index] = false;
    taken_count--;
    g_cond_signal(&slot_freed);
    g_mutex_unlock(&lock);
    if (slot.alone) {
        g_mutex_unlock(&queue);
    }
}
