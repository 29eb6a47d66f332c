#include "bench/problem/lists.h"

#include "bench/base/units.h"
#include "bench/store/run.h"

#include <string.h>

GArray *split_list(const char *list, GError **error) {
    g_auto(GStrv) parts = g_strsplit(list, ",", -1);
    g_autoptr(GArray) items = ARRAY_OF(Text);
    for (char **part = parts; *part; part++) {
        if (!*g_strstrip(*part)) {
            (void)FAIL_INPUT(error, "%s has an empty item", text_quoted(list));
            return NULL;
        }
        PUSH(Text, items, text_of(*part));
    }
    return g_steal_pointer(&items);
}

bool parse_size_range(const char *text, int32_t min_n, int32_t max_n, int32_t *first_n, int32_t *last_n,
                      GError **error) {
    g_autofree char *item = g_strstrip(g_strdup(text));
    if (g_regex_match_simple("^[0-9]+ *[-~:] *[0-9]+$", item, G_REGEX_RAW, 0)) {
        return FAIL_INPUT(error, "%s is not a size; a range is written as 3..16", text_quoted(item));
    }
    if (item[0] == '0' && strlen(item) == 3) {
        return FAIL_INPUT(error, "%s could be the end of a number such as 4,096; write 4096",
                          text_quoted(item));
    }
    char *dots = strstr(item, "..");
    if (dots) {
        *dots = '\0';
    }
    int64_t first = 0;
    int64_t last = 0;
    if (!parse_integer(item, min_n, max_n, &first, error) ||
        !parse_integer(dots ? dots + 2 : item, min_n, max_n, &last, error)) {
        return false;
    }
    if (last < first) {
        return FAIL_INPUT(error, "the range %d..%d is reversed", (int)first, (int)last);
    }
    *first_n = (int32_t)first;
    *last_n = (int32_t)last;
    return true;
}

static bool add_sizes(const char *item, int32_t min_n, int32_t max_n, GArray *sizes, GError **error) {
    int32_t first = 0;
    int32_t last = 0;
    if (!parse_size_range(item, min_n, max_n, &first, &last, error)) {
        return false;
    }
    for (int64_t n = first; n <= last && sizes->len <= MAX_SIZES; n++) {
        if (!has_int32(sizes, (int32_t)n)) {
            PUSH(int32_t, sizes, (int32_t)n);
        }
    }
    g_array_sort(sizes, compare_int32);
    if (sizes->len > MAX_SIZES) {
        return FAIL_INPUT(
            error, "more than the limit of %d sizes; list large ones singly, as in 3..20,64,1024", MAX_SIZES);
    }
    return true;
}

bool parse_sizes(const char *list, int32_t min_n, int32_t max_n, GArray *sizes, GError **error) {
    g_autoptr(GArray) items = split_list(list, error);
    if (!items) {
        return false;
    }
    FOR_EACH (const Text, item, items) {
        if (!add_sizes(*item, min_n, max_n, sizes, error)) {
            return false;
        }
    }
    return true;
}
