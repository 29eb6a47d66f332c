#include "bench/problem/declared_sizes.h"

#include "bench/base/units.h"

#include <string.h>

/* No size is larger than LARGEST_N, so a product may stop at twice that. */
static int64_t bound_at(const SizeBound *bound, int64_t followed) {
    const int64_t most = 2 * LARGEST_N;
    const bool overflows = bound->times > 0 && followed > most / bound->times;
    return (overflows ? most : bound->times * followed) + bound->plus;
}

/* The largest value of the followed size at which the bound is at most `limit`. It is negative if none is. */
static int64_t last_within(const SizeBound *bound, int64_t limit) {
    return limit < bound->plus ? -1 : (limit - bound->plus) / bound->times;
}

/* Narrows each range to what the others allow. It is false if one becomes empty. */
static bool narrow(const DeclaredSizes *declared, NamedSizes *ranges) {
    /* A chain of bounds has fewer links than there are sizes, and is followed in both directions. */
    for (size_t pass = 0; pass < 2 * ranges->count; pass++) {
        for (size_t i = 0; i < ranges->count; i++) {
            NamedSize *size = &ranges->of[i];
            const SizeBound *lower = &declared->lower[i];
            const SizeBound *upper = &declared->upper[i];
            NamedSize *below = &ranges->of[lower->follows];
            NamedSize *above = &ranges->of[upper->follows];
            size->min = MAX(size->min, bound_at(lower, below->min));
            size->max = MIN(size->max, bound_at(upper, above->max));
            if (size->min > size->max) {
                return false;
            }
            if (lower->times > 0) {
                below->max = MIN(below->max, last_within(lower, size->max));
            }
            if (upper->times > 0) {
                above->min = MAX(above->min, last_within(upper, size->min - 1) + 1);
            }
        }
    }
    return true;
}

bool declared_range(const DeclaredSizes *declared, const Sizes *sizes, size_t which, int64_t *min,
                    int64_t *max) {
    NamedSizes ranges = declared->names;
    for (size_t i = 0; i < ranges.count; i++) {
        if (i != which && sizes->of[i] != ANY_SIZE) {
            ranges.of[i].min = MAX(ranges.of[i].min, sizes->of[i]);
            ranges.of[i].max = MIN(ranges.of[i].max, sizes->of[i]);
        }
    }
    const bool exists = narrow(declared, &ranges);
    *min = ranges.of[which].min;
    *max = ranges.of[which].max;
    return exists;
}

static bool parse_bound(const NamedSizes *earlier, const char *text, SizeBound *bound, GError **error) {
    g_auto(GStrv) parts =
        g_regex_split_simple("^(?:(\\d{1,6}) *\\* *)?([A-Za-z]\\w*)(?: *([+-]) *(\\d{1,18}))?$", text, 0, 0);
    *bound = (SizeBound){0};
    const guint count = g_strv_length(parts);
    if (count <= 1) {
        return parse_integer(text, 0, LARGEST_N, &bound->plus, error);
    }
    const int32_t follows = size_named(earlier, parts[2]);
    if (follows < 0) {
        return FAIL_INPUT(error, "%s is not a size that was declared before this one", text_quoted(parts[2]));
    }
    bound->follows = (size_t)follows;
    bound->times = *parts[1] ? g_ascii_strtoll(parts[1], NULL, 10) : 1;
    if (count > 4) {
        bound->plus = (*parts[3] == '-' ? -1 : 1) * g_ascii_strtoll(parts[4], NULL, 10);
    }
    return true;
}

static bool check_name(const NamedSizes *earlier, const char *name, GError **error) {
    if (!g_regex_match_simple("^[A-Za-z][A-Za-z0-9]{0,7}\\z", name, G_REGEX_RAW, 0) ||
        g_ascii_strcasecmp(name, "seed") == 0 || g_ascii_strcasecmp(name, "log") == 0) {
        return FAIL_INPUT(error, "%s cannot name a size; use up to 8 letters and digits, such as M",
                          text_quoted(name));
    }
    if (size_named(earlier, name) >= 0) {
        return FAIL_INPUT(error, "the size %s is given twice", name);
    }
    return earlier->count < MAX_NAMED_SIZES ||
           FAIL_INPUT(error, "more than the limit of %d sizes", MAX_NAMED_SIZES);
}

/* Two ends that follow the same size must not cross, or some values of that size would have no input. */
static bool ends_cross(const DeclaredSizes *sizes, size_t which) {
    const SizeBound *lower = &sizes->lower[which];
    const SizeBound *upper = &sizes->upper[which];
    const NamedSize *followed = &sizes->names.of[lower->follows];
    return lower->times > 0 && upper->times > 0 && lower->follows == upper->follows &&
           (bound_at(lower, followed->min) > bound_at(upper, followed->min) ||
            bound_at(lower, followed->max) > bound_at(upper, followed->max));
}

bool declare_size(DeclaredSizes *sizes, const char *name, const char *range, GError **error) {
    NamedSizes *names = &sizes->names;
    const size_t place = names->count;
    if (!check_name(names, name, error)) {
        return false;
    }
    g_auto(GStrv) ends = g_strsplit(range, "..", -1);
    if (g_strv_length(ends) != 2 || !g_str_is_ascii(range)) {
        return FAIL_INPUT(error, "%s is not a range, such as 1..100000 or 1..N", text_quoted(range));
    }
    if (!parse_bound(names, g_strstrip(ends[0]), &sizes->lower[place], error) ||
        !parse_bound(names, g_strstrip(ends[1]), &sizes->upper[place], error)) {
        return false;
    }
    names->of[names->count++] = (NamedSize){.name = text_of(name), .max = LARGEST_N};
    if (!narrow(sizes, names) || ends_cross(sizes, place)) {
        return FAIL_INPUT(error, "the range %s can end before it starts", text_quoted(range));
    }
    FOR_EACH_OF (const NamedSize, size, names->of, names->count) {
        if (size->max <= MAX(size->min, 1)) {
            return FAIL_INPUT(error, "the range %s leaves %s no room to grow", text_quoted(range),
                              size->name);
        }
    }
    return true;
}
