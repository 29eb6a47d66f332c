#include "bench/cli/lists.h"

#include "bench/base/units.h"
#include "bench/pipes/family.h"
#include "bench/store/run.h"

#include <string.h>

typedef bool (*ItemParser)(char *item, GArray *results, GError **error);

/* Returns the items without the spaces around them, or null if one is empty. */
static GStrv split_list(const char *list, GError **error) {
    g_auto(GStrv) items = g_strsplit(list, ",", -1);
    for (char **item = items; *item; item++) {
        if (!*g_strstrip(*item)) {
            (void)FAIL_INPUT(error, "%s has an empty item", text_quoted(list));
            return NULL;
        }
    }
    return g_steal_pointer(&items);
}

static bool parse_each(const char *list, ItemParser parse, GArray *results, GError **error) {
    g_auto(GStrv) items = split_list(list, error);
    for (char **item = items; item && *item; item++) {
        if (!parse(*item, results, error)) {
            return false;
        }
    }
    return items != NULL;
}

bool parse_solver(const char *name, const Solver **solver, GError **error) {
    *solver = solver_named(name);
    if (*solver) {
        return true;
    }
    g_autoptr(GArray) names = ARRAY_OF(Text);
    for (const Solver *const *known = all_solvers; *known; known++) {
        PUSH(Text, names, (*known)->name);
    }
    return FAIL_INPUT(error, "unknown solver %s; the solvers are %s", text_quoted(name), text_list(names));
}

static bool add_solver(char *item, GArray *names, GError **error) {
    if (strcmp(item, "none") == 0) {
        return true;
    }
    if (strcmp(item, "all") == 0) {
        for (const Solver *const *solver = all_solvers; *solver; solver++) {
            text_add_once(names, text_of((*solver)->name));
        }
        return true;
    }
    const Solver *solver = NULL;
    if (!parse_solver(item, &solver, error)) {
        return false;
    }
    text_add_once(names, text_of(solver->name));
    return true;
}

static bool add_board(char *item, GArray *names, GError **error) {
    Family family = {0};
    if (!family_parse(item, &family, error)) {
        return false;
    }
    text_add_once(names, family.name);
    if (names->len > MAX_FAMILIES) {
        return FAIL_INPUT(error, "more than the limit of %d families", MAX_FAMILIES);
    }
    return true;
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
    for (int32_t n = first; n <= last && sizes->len <= MAX_SIZES; n++) {
        if (!has_int32(sizes, n)) {
            PUSH(int32_t, sizes, n);
        }
    }
    g_array_sort(sizes, compare_int32);
    if (sizes->len > MAX_SIZES) {
        return FAIL_INPUT(
            error, "more than the limit of %d sizes; list large ones singly, as in 3..20,64,1024", MAX_SIZES);
    }
    return true;
}

bool parse_solvers(const char *list, GArray *names, GError **error) {
    return parse_each(list, add_solver, names, error);
}

bool parse_boards(const char *list, GArray *names, GError **error) {
    return parse_each(list, add_board, names, error);
}

bool parse_sizes_within(const char *list, int32_t min_n, int32_t max_n, GArray *sizes, GError **error) {
    g_auto(GStrv) items = split_list(list, error);
    for (char **item = items; item && *item; item++) {
        if (!add_sizes(*item, min_n, max_n, sizes, error)) {
            return false;
        }
    }
    return items != NULL;
}

bool parse_sizes(const char *list, GArray *sizes, GError **error) {
    return parse_sizes_within(list, BOARD_MIN_N, BOARD_MAX_N, sizes, error);
}
