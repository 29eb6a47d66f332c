#include "bench/measure/counters/steps.h"

#include "bench/base/files.h"
#include "bench/measure/counters/protocol.h"

#include <string.h>
#include <unistd.h>

enum { LONGEST_NAME = 60, LARGEST_LINE = 1 << 24 };
enum { WORD_KIND, WORD_LINE, WORD_COUNT, WORD_NAME, MOST_WORDS };

static const char *const KINDS[] = {[STEP_LINE] = "line",
                                    [STEP_FUNCTION] = "function",
                                    [STEP_RECURSIVE_FUNCTION] = "recursive",
                                    [STEP_CACHED_FUNCTION] = "cached",
                                    [STEP_REENTRY] = "reentry"};

static void read_row(Tally *tally, const char *row) {
    g_auto(GStrv) words = g_strsplit(row, " ", MOST_WORDS);
    gint64 line = NO_LINE;
    gint64 count = 0;
    if (g_strv_length(words) <= WORD_COUNT ||
        !g_ascii_string_to_signed(words[WORD_LINE], 10, 1, LARGEST_LINE, &line, NULL) ||
        !g_ascii_string_to_signed(words[WORD_COUNT], 10, 1, INT64_C(1) << 53, &count, NULL)) {
        return;
    }
    if (g_str_equal(words[WORD_KIND], "system")) {
        PUSH(Site, tally->system_calls, site_of_line((int32_t)line, GROUP_CALLED, count));
    }
    const char *name = words[WORD_NAME];
    for (StepKind kind = STEP_LINE; kind <= STEP_REENTRY; kind++) {
        if (g_str_equal(words[WORD_KIND], KINDS[kind])) {
            PUSH(StepCount, tally->steps,
                 {.kind = kind,
                  .line = (int32_t)line,
                  .name = name && *name ? text_excerpt(name, strlen(name), LONGEST_NAME) : NULL,
                  .count = count});
        }
    }
}

void tally_read_steps(Tally *tally, const char *rows) {
    g_auto(GStrv) lines = g_strsplit(rows, "\n", -1);
    for (char **row = lines; *row; row++) {
        read_row(tally, *row);
    }
}

void tally_take_steps(Tally *tally, const Server *server) {
    const Text path = server_path(server, STEPS_FILE);
    g_autoptr(GString) rows = file_read(path, 16 * MIB, NULL);
    unlink(path);
    if (rows) {
        tally_read_steps(tally, rows->str);
    }
}

static bool is_function(const StepCount *step) {
    return step->kind != STEP_LINE && step->kind != STEP_REENTRY;
}

static bool is_recursive(const StepCount *step) {
    return is_function(step) && step->kind != STEP_FUNCTION;
}

static bool is_reentry(const StepCount *step) {
    return step->kind == STEP_REENTRY;
}

/* A function need not recur on a small input, and is the same function there. */
static bool count_the_same(const StepCount *one, const StepCount *other) {
    const bool are_alike = one->kind == other->kind || (is_function(one) && is_function(other));
    return are_alike && one->line == other->line && text_equal(one->name, other->name);
}

/* Fills `counts` by the sizes. Of the counts of one thing, such as those of a line's parts, the highest
 * holds. */
static void count_over_sizes(const GArray *tallies, const StepCount *wanted, double *counts) {
    for (guint size = 0; size < tallies->len; size++) {
        const GArray *steps = AT(Tally, tallies, size).steps;
        counts[size] = steps->len > 0 ? 0 : NAN;
        FOR_EACH (const StepCount, step, steps) {
            if (count_the_same(step, wanted)) {
                counts[size] = fmax(counts[size], (double)step->count);
            }
        }
    }
}

/* The highest count of that sort at any size, or null. */
static const StepCount *most_frequent(const GArray *tallies, bool (*is_of_sort)(const StepCount *step)) {
    const StepCount *most = NULL;
    FOR_EACH (const Tally, tally, tallies) {
        FOR_EACH (const StepCount, step, tally->steps) {
            if (is_of_sort(step) && (!most || step->count > most->count)) {
                most = step;
            }
        }
    }
    return most;
}

static int by_line(const void *one, const void *other) {
    return COMPARE(((const Group *)one)->line, ((const Group *)other)->line);
}

static void add_line_runs(Profile *profile, const GArray *tallies) {
    FOR_EACH (const Tally, tally, tallies) {
        FOR_EACH (const StepCount, step, tally->steps) {
            if (step->kind == STEP_LINE && !group_of_line(profile->line_runs, step->line)) {
                PUSH(Group, profile->line_runs, {.kind = GROUP_OWN, .line = step->line, .width = 1});
                count_over_sizes(tallies, step, LAST(Group, profile->line_runs).executions);
            }
        }
    }
    g_array_sort(profile->line_runs, by_line);
}

void profile_add_steps(Profile *profile, const GArray *tallies) {
    add_line_runs(profile, tallies);
    const StepCount *function = most_frequent(tallies, is_recursive);
    if (function) {
        profile->recursion = (Recursion){.name = function->name,
                                         .line = function->line,
                                         .is_cached = function->kind == STEP_CACHED_FUNCTION};
        count_over_sizes(tallies, function, profile->recursion.calls);
    }
    const StepCount *reentry = most_frequent(tallies, is_reentry);
    if (reentry) {
        profile->recursive_line = reentry->line;
    }
}
