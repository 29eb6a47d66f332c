/* Typed access to GArray, the one growable container in use. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define ARRAY_OF(Type) g_array_new(FALSE, TRUE, sizeof(Type))
#define ITEMS(Type, array) ((Type *)(void *)(array)->data)
#define AT(Type, array, index) (ITEMS(Type, array)[index])
#define LAST(Type, array) AT(Type, array, (array)->len - 1)
/* Appends one element, and has the array as its value. */
#define PUSH(Type, array, ...) g_array_append_vals(array, (Type[]){__VA_ARGS__}, 1)

/* `item` points at each element in turn. The array must not grow meanwhile. */
#define FOR_EACH(Type, item, array) FOR_EACH_OF (Type, item, ITEMS(Type, array), (array)->len)
#define FOR_EACH_OF(Type, item, first, count)                                                                \
    for (Type *item = (first); item && item < (first) + (count); item++)

/* This is -1 if a < b, 1 if a > b, and otherwise 0, as sorting needs. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static inline int compare_doubles(const void *a, const void *b) {
    return COMPARE(*(const double *)a, *(const double *)b);
}

static inline int compare_int32(const void *a, const void *b) {
    return COMPARE(*(const int32_t *)a, *(const int32_t *)b);
}

static inline bool has_int32(const GArray *numbers, int32_t wanted) {
    FOR_EACH (const int32_t, number, numbers) {
        if (*number == wanted) {
            return true;
        }
    }
    return false;
}

static inline int compare_int64(const void *a, const void *b) {
    return COMPARE(*(const int64_t *)a, *(const int64_t *)b);
}

static inline bool has_int64(const GArray *numbers, int64_t wanted) {
    FOR_EACH (const int64_t, number, numbers) {
        if (*number == wanted) {
            return true;
        }
    }
    return false;
}

/* Calls `work` on every element, on all cores, and returns when all are done. */
static inline void for_each_in_parallel(GArray *array, GFunc work, void *context) {
    GThreadPool *pool = g_thread_pool_new(work, context, (int)g_get_num_processors(), TRUE, NULL);
    for (guint i = 0; i < array->len; i++) {
        g_thread_pool_push(pool, array->data + (size_t)i * g_array_get_element_size(array), NULL);
    }
    g_thread_pool_free(pool, FALSE, TRUE);
}
