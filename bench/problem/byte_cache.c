#include "bench/problem/byte_cache.h"

#include "bench/base/units.h"

#define CACHE_MAX_BYTES (128 * MIB)

GBytes *byte_cache_get(ByteCache *cache, Text key) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&cache->lock);
    GBytes *value = cache->entries ? g_hash_table_lookup(cache->entries, key) : NULL;
    return value ? g_bytes_ref(value) : NULL;
}

void byte_cache_put(ByteCache *cache, Text key, GBytes *value) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&cache->lock);
    if (cache->bytes + g_bytes_get_size(value) > CACHE_MAX_BYTES) {
        byte_cache_clear(cache);
    }
    if (!cache->entries) {
        cache->entries =
            g_hash_table_new_full(text_hash, text_keys_equal, NULL, (GDestroyNotify)g_bytes_unref);
    }
    g_hash_table_insert(cache->entries, (void *)key, g_bytes_ref(value));
    cache->bytes += g_bytes_get_size(value);
}

void byte_cache_clear(ByteCache *cache) {
    g_clear_pointer(&cache->entries, g_hash_table_unref);
    cache->bytes = 0;
}
