#include "bench/compare/changes/changed_lines.h"

#include "bench/compare/identity.h"

#include <string.h>

enum { MOST_LINES = 6, LINE_CHARACTERS = 64, MOST_COMPARED_BYTES = 200 };
/* Two lines that are less alike than this are not taken for two versions of one line. */
#define LEAST_LIKENESS 0.5
/* A line is left out if its change is less than this share of the total. */
#define LEAST_SHARE 0.01

typedef enum { BEFORE, AFTER } Side;

/* Lines are matched by their text, since an edit changes the numbers of all the lines below it. A line that
 * was edited is matched with the new line that is most like it, and has that one's text. */
typedef struct {
    Text text;                  /* Without the white space around it. */
    int32_t old_number, number; /* Where it first stands in each source, or NO_LINE. */
    double before, after;       /* The instructions of all lines with this text. */
} LineChange;

/* The instructions of CPython's interpreter belong to no Python line, so there the lines are traced instead.
 */
static bool is_traced(const Profile *profile) {
    return profile->traced_lines && profile->traced_lines->len > 0;
}

static CountUnit line_unit(const Profile *profile) {
    return is_traced(profile) ? UNIT_BYTECODES : profile->unit;
}

static int32_t size_index(const Profile *profile, int64_t n) {
    for (guint i = 0; i < profile->sizes->len; i++) {
        if (AT(ProfileSize, profile->sizes, i).n == n) {
            return (int32_t)i;
        }
    }
    return -1;
}

static int64_t largest_shared_size(const Profile *one, const Profile *other) {
    int64_t largest = 0;
    FOR_EACH (const ProfileSize, size, one->sizes) {
        if (size_index(other, size->n) >= 0) {
            largest = size->n;
        }
    }
    return largest;
}

static LineChange *change_of_text(GArray *changes, Text text) {
    FOR_EACH (LineChange, change, changes) {
        if (text_equal(change->text, text)) {
            return change;
        }
    }
    PUSH(LineChange, changes, {.text = text});
    return &LAST(LineChange, changes);
}

/* Adds one run's instructions to the lines, and returns their total. */
static double add_side(GArray *changes, const Profile *profile, const Source *source, int64_t n, Side side) {
    g_auto(GStrv) lines = g_strsplit(source->text, "\n", -1);
    const int32_t line_count = (int32_t)g_strv_length(lines);
    const size_t size = (size_t)size_index(profile, n);
    const GArray *groups = is_traced(profile) ? profile->traced_lines : profile->groups;
    double total = 0;
    FOR_EACH (const Group, group, groups) {
        if (group->line == NO_LINE || group->line > line_count) {
            continue;
        }
        LineChange *change = change_of_text(changes, text_of(g_strstrip(lines[group->line - 1])));
        int32_t *number = side == BEFORE ? &change->old_number : &change->number;
        double *instructions = side == BEFORE ? &change->before : &change->after;
        if (*number == NO_LINE || group->line < *number) {
            *number = group->line;
        }
        *instructions += group_instructions(group, size);
        total += group_instructions(group, size);
    }
    return total;
}

/* The share of the pairs of adjacent characters in `one` that also occur in `other`. */
static double share_found_in(const char *one, const char *other) {
    const size_t length = strnlen(one, MOST_COMPARED_BYTES);
    const size_t other_length = strnlen(other, MOST_COMPARED_BYTES);
    double found = 0;
    for (size_t i = 0; i + 1 < length; i++) {
        found += memmem(other, other_length, one + i, 2) != NULL;
    }
    return length > 1 ? found / (double)(length - 1) : 0;
}

static bool is_only_in(const LineChange *line, Side side) {
    return (side == BEFORE ? line->number : line->old_number) == NO_LINE;
}

/* Of the lines that only that side has, the one that is most like `line`; or null. */
static LineChange *most_alike(const GArray *changes, const LineChange *line, Side side) {
    LineChange *best = NULL;
    double best_likeness = LEAST_LIKENESS;
    FOR_EACH (LineChange, other, changes) {
        if (!is_only_in(other, side)) {
            continue;
        }
        const double likeness =
            (share_found_in(line->text, other->text) + share_found_in(other->text, line->text)) / 2;
        if (likeness > best_likeness) {
            best = other;
            best_likeness = likeness;
        }
    }
    return best;
}

/* Otherwise, renaming a variable would show as a great loss on the old line and an equal gain on the new. */
static void join_edited_lines(GArray *changes) {
    for (guint i = changes->len; i-- > 0;) {
        const LineChange *old = &AT(LineChange, changes, i);
        LineChange *edited = is_only_in(old, BEFORE) ? most_alike(changes, old, AFTER) : NULL;
        if (edited && most_alike(changes, edited, BEFORE) == old) {
            edited->old_number = old->old_number;
            edited->before = old->before;
            g_array_remove_index(changes, i);
        }
    }
}

static double size_of_change(const LineChange *change) {
    return fabs(change->after - change->before);
}

static int compare_greatest_first(const void *one, const void *other) {
    return COMPARE(size_of_change(other), size_of_change(one));
}

void find_changed_lines(Findings *findings, const Run *before, const Run *after, Text solution, Text family) {
    const Profile *earlier = profile_of(before->profiles, solution, family);
    const Profile *later = profile_of(after->profiles, solution, family);
    const Source *old_source = source_of(before->sources, solution);
    const Source *source = source_of(after->sources, solution);
    const int64_t n = earlier && later ? largest_shared_size(earlier, later) : 0;
    if (n == 0 || !old_source || !source || line_unit(earlier) != line_unit(later) ||
        !are_same_inputs(before, after, family)) {
        return;
    }
    g_autoptr(GArray) lines = ARRAY_OF(LineChange);
    const double old_total = add_side(lines, earlier, old_source, n, BEFORE);
    const double total = add_side(lines, later, source, n, AFTER);
    join_edited_lines(lines);
    g_array_sort(lines, compare_greatest_first);
    FOR_EACH_OF (const LineChange, line, ITEMS(LineChange, lines), MIN(lines->len, MOST_LINES)) {
        if (size_of_change(line) > LEAST_SHARE * fmax(old_total, total)) {
            FIND(findings, "line_change", {"solver", NAME(solution)}, {"n", SIZE(n)},
                 {"amount", COUNT(llround(size_of_change(line)))},
                 {"gained", FLAG(line->after > line->before)},
                 {"in_bytecodes", FLAG(line_unit(later) == UNIT_BYTECODES)},
                 {"old_number", SIZE(line->old_number)}, {"number", SIZE(line->number)},
                 {"source", NAME(text_excerpt(line->text, strlen(line->text), LINE_CHARACTERS))});
        }
    }
}
