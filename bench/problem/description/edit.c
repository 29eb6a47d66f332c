#include "bench/problem/description/edit.h"

#include <stdlib.h>

int64_t simplest_in(Interval range) {
    return (int64_t)MIN(MAX(range.low, 0), range.high);
}

GArray *distinct_values(const Description *description, const TestCase *test, VariableSet variables) {
    g_autoptr(GArray) all = ARRAY_OF(int64_t);
    FOR_EACH_VARIABLE (index, description) {
        if (has_variable(variables, index)) {
            g_array_append_vals(all, test->values[index]->data, test->values[index]->len);
        }
    }
    g_array_sort(all, compare_int64);
    GArray *once = ARRAY_OF(int64_t);
    FOR_EACH (const int64_t, value, all) {
        if (once->len == 0 || *value != LAST(int64_t, once)) {
            PUSH(int64_t, once, *value);
        }
    }
    return once;
}

/* The place of the value among the ascending ones, or -1. */
static int64_t rank_of(int64_t value, const GArray *ascending) {
    const int64_t *found = bsearch(&value, ascending->data, ascending->len, sizeof value, compare_int64);
    return found ? found - ITEMS(const int64_t, ascending) : -1;
}

typedef struct {
    const Description *description;
    const TestCase *original;
    const Edit *edit;
    TestCase *copy;
} Editing;

/* Of `count` items, this one of the original is the `kept`-th of the `left` that remain. */
static guint original_place(guint kept, guint count, guint left, int64_t first_removed) {
    return kept < first_removed ? kept : kept + (count - left);
}

/* The value that means the place 0. With L < R, the range of R starts later than that of L, but both mean the
 * same places. */
static Wide origin_of(const Editing *editing, int32_t index) {
    const VariableSet lesser = lesser_columns(editing->description, index);
    const int32_t lowest = lesser ? __builtin_ctzll(lesser) : index;
    return bounds_in(editing->copy, &editing->description->variables[lowest]).low;
}

/* Appends the values of the original from `start` on, of which `left` remain of `count`. */
static void copy_values(const Editing *editing, int32_t index, guint start, guint count, guint left,
                        int64_t first_removed) {
    const Edit *edit = editing->edit;
    const Variable *variable = &editing->description->variables[index];
    const Interval bounds = bounds_in(editing->copy, variable);
    const Wide fall = bounds_in(editing->original, variable).high - bounds.high;
    const Wide origin = origin_of(editing, index);
    for (guint kept = 0; kept < left; kept++) {
        const guint place = start + original_place(kept, count, left, first_removed);
        Wide value = AT(int64_t, editing->original->values[index], place);
        if (has_variable(edit->changed, index) && edit->replaced) {
            const int64_t rank = rank_of((int64_t)value, edit->replaced);
            value = rank < 0 ? value : (Wide)edit->replacement + rank;
        } else if (has_variable(edit->changed, index) && place >= edit->first_cleared &&
                   place - edit->first_cleared < edit->cleared_count) {
            value = simplest_in(bounds);
        }
        if (variable->rules & RULE_LINE_NUMBER) {
            value = kept + 1;
        } else if (!(variable->rules & RULE_PERMUTATION)) {
            if (fall > 0 && value >= origin + edit->place) {
                value = value >= origin + edit->place + fall ? value - fall : origin + edit->merged_into;
            }
            value =
                MAX(MIN(value, variable->rules & RULE_PARENTS ? bounds.low + kept : bounds.high), bounds.low);
        }
        PUSH(int64_t, editing->copy->values[index], (int64_t)value);
    }
}

/* What is left of a permutation becomes one again, in the same order. */
static void close_gaps(const Editing *editing, int32_t index, guint start) {
    GArray *values = editing->copy->values[index];
    const Variable *variable = &editing->description->variables[index];
    if (!(variable->rules & RULE_PERMUTATION) || start == values->len) {
        return;
    }
    g_autoptr(GArray) sorted =
        g_array_append_vals(ARRAY_OF(int64_t), &AT(int64_t, values, start), values->len - start);
    g_array_sort(sorted, compare_int64);
    const Wide low = bounds_in(editing->copy, variable).low;
    FOR_EACH_OF (int64_t, value, &AT(int64_t, values, start), sorted->len) {
        *value = (int64_t)(low + rank_of(*value, sorted));
    }
}

static bool copy_list(const Editing *editing, int32_t index, guint lines, guint lines_left) {
    const Description *description = editing->description;
    guint start = 0;
    guint line = 0;
    for (guint kept = 0; kept < lines_left; kept++) {
        for (; line < original_place(kept, lines, lines_left, editing->edit->line); line++) {
            start += list_length(description, index, editing->original, line);
        }
        const guint count = list_length(description, index, editing->original, line);
        const guint left = list_length(description, index, editing->copy, kept);
        if (left > count) {
            return false;
        }
        const guint copied = editing->copy->values[index]->len;
        copy_values(editing, index, start, count, left, editing->edit->place);
        close_gaps(editing, index, copied);
    }
    return true;
}

TestCase *test_case_edited(const Description *description, const TestCase *original, const Edit *edit) {
    g_autoptr(TestCase) copy = test_case_new(description, edit->singles);
    const Editing editing = {.description = description, .original = original, .edit = edit, .copy = copy};
    /* The length of a list can be a column, so the columns come first. */
    for (Role role = ROLE_COLUMN; role <= ROLE_LIST; role++) {
        FOR_EACH_VARIABLE (index, description) {
            const Variable *variable = &description->variables[index];
            if (variable->role != role) {
                continue;
            }
            const guint lines = line_count(block_of(description, variable), original);
            const guint left = line_count(block_of(description, variable), copy);
            if (left > lines || (role == ROLE_LIST && !copy_list(&editing, index, lines, left))) {
                return NULL;
            }
            if (role == ROLE_COLUMN) {
                copy_values(&editing, index, 0, lines, left, edit->line);
                close_gaps(&editing, index, 0);
            }
        }
    }
    return g_steal_pointer(&copy);
}
