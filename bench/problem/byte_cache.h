/* Remembers inputs and answers that took a process to make. Several threads may use one cache at once. */
#pragma once

#include "bench/base/text.h"

typedef struct {
    GMutex lock;
    GHashTable *entries; /* From Text to GBytes. It is null while the cache is empty. */
    size_t bytes;
} ByteCache;

/* The caller frees the result, which is null if the cache has nothing under that key. */
GBytes *byte_cache_get(ByteCache *cache, Text key);
/* A cache that has grown too large first forgets everything. */
void byte_cache_put(ByteCache *cache, Text key, GBytes *value);
void byte_cache_clear(ByteCache *cache);
