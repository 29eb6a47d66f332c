/* The allocator of every solver. It keeps its pages between solves, so that a timed solve meets no page
 * faults, knows its peak and enforces the memory limit. Nothing is freed singly. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { ARENA_ALIGNMENT = 32 };

typedef struct {
    uint8_t *base;
    size_t limit_bytes;
    size_t used_bytes;
    size_t peak_bytes;
    void (*on_exhausted)(void); /* must not return */
} Arena;

/* Reserves address space only, for the life of the process. False if the system refuses it. */
bool arena_open(Arena *arena, size_t limit_bytes, void (*on_exhausted)(void));

/* Uninitialised and never null: a request past the limit ends in on_exhausted. */
void *arena_alloc(Arena *arena, size_t bytes);
void *arena_alloc_zeroed(Arena *arena, size_t bytes);

/* Frees everything at once, between solves. */
void arena_reset(Arena *arena);

/* Takes the page faults of the first `bytes` now, and returns how many bytes that made warm. */
size_t arena_warm(Arena *arena, size_t bytes);
