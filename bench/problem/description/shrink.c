/* Makes a failing input smaller, in the manner of delta debugging: it takes out test cases, lines and values
 * in ever smaller pieces, and then moves the values towards 0. Only legal inputs are tried. */
#include "bench/base/units.h"
#include "bench/problem/description/edit.h"
#include "bench/problem/description/legality.h"
#include "bench/problem/description/ranges.h"
#include "bench/problem/description/solver.h"

#include <string.h>

/* The effort is limited in tries and bytes, not in time, so that the result is the same on every machine. */
enum { MOST_TRIES = 400, MOST_CANDIDATES = 20000, MOST_PIECES = 32 };
#define MOST_BYTES (24 * MIB)
/* A program can take long on an input of more bytes than this, so that is only cut in halves, or at its ends.
 */
enum { LONG_INPUT_BYTES = 4096 };

typedef struct {
    const Description *description;
    GPtrArray *tests; /* Of TestCase: the smallest input that has failed. */
    guint at;         /* The test case that is being shrunk. */
    size_t length;    /* Of the text of `tests`. */
    GHashTable *tried;
    int64_t candidates, bytes;
    bool has_shrunk;
    TextStillFails fails;
    void *context;
} Shrinking;

static TestCase *this_test(const Shrinking *shrinking) {
    return shrinking->tests->pdata[shrinking->at];
}

static guint most_pieces(const Shrinking *shrinking) {
    return shrinking->length > LONG_INPUT_BYTES ? 2 : MOST_PIECES;
}

static bool is_spent(const Shrinking *shrinking) {
    return g_hash_table_size(shrinking->tried) > MOST_TRIES || shrinking->candidates > MOST_CANDIDATES ||
           shrinking->bytes > MOST_BYTES;
}

/* The text of the test cases, or null if it is not legal. It also gives the largest value of each size. */
static GBytes *legal_text(const Description *description, const GPtrArray *tests, int64_t *sizes) {
    g_autoptr(GString) text = g_string_new("");
    for (guint number = 0; number < tests->len; number++) {
        TestCase test = *(const TestCase *)tests->pdata[number];
        if (description->cases != NO_VARIABLE) {
            test.singles[description->cases] = tests->len;
        }
        if (!test_case_is_legal(description, &test)) {
            return NULL;
        }
        print_test_case(description, &test, number, text);
        for (size_t which = 0; which < description->size_count; which++) {
            sizes[which] = MAX(sizes[which], test.singles[description->sizes[which]]);
        }
    }
    return g_string_free_to_bytes(g_steal_pointer(&text));
}

static bool is_new(Shrinking *shrinking, GBytes *text) {
    return g_hash_table_add(shrinking->tried, g_compute_checksum_for_bytes(G_CHECKSUM_MD5, text));
}

static bool still_fails(Shrinking *shrinking, const GPtrArray *tests) {
    shrinking->candidates++;
    shrinking->bytes += (int64_t)shrinking->length;
    int64_t sizes[MAX_NAMED_SIZES] = {0};
    g_autoptr(GBytes) text = legal_text(shrinking->description, tests, sizes);
    if (!text || g_bytes_get_size(text) > shrinking->length || !is_new(shrinking, text) ||
        !shrinking->fails(text, sizes, shrinking->context)) {
        return false;
    }
    shrinking->length = g_bytes_get_size(text);
    shrinking->has_shrunk = true;
    return true;
}

static bool try_edit(Shrinking *shrinking, Edit edit) {
    TestCase *original = this_test(shrinking);
    edit.singles = edit.singles ? edit.singles : original->singles;
    TestCase *edited = is_spent(shrinking) ? NULL : test_case_edited(shrinking->description, original, &edit);
    if (!edited) {
        return false;
    }
    shrinking->tests->pdata[shrinking->at] = edited;
    const bool fails = still_fails(shrinking, shrinking->tests);
    shrinking->tests->pdata[shrinking->at] = fails ? edited : original;
    test_case_free(fails ? original : edited);
    return fails;
}

static void drop_test_cases(Shrinking *shrinking) {
    GPtrArray *tests = shrinking->tests;
    for (guint count = tests->len / 2; count > 0 && count >= tests->len / most_pieces(shrinking);
         count /= 2) {
        for (guint first = 0; first + count <= tests->len && count < tests->len && !is_spent(shrinking);) {
            g_autoptr(GPtrArray) rest = g_ptr_array_new();
            for (guint i = 0; i < tests->len; i++) {
                if (i < first || i >= first + count) {
                    g_ptr_array_add(rest, tests->pdata[i]);
                }
            }
            if (still_fails(shrinking, rest)) {
                g_ptr_array_remove_range(tests, first, count);
            } else {
                first += count;
            }
        }
    }
    for (guint i = 0; shrinking->description->cases != NO_VARIABLE && i < tests->len; i++) {
        ((TestCase *)tests->pdata[i])->singles[shrinking->description->cases] = tests->len;
    }
}

/* Sets one single number of `singles`. The others follow only as far as the conditions make them. */
static bool move_single(const Description *description, int32_t index, Wide value, int64_t *singles) {
    Search search = search_new(description);
    FOR_EACH_VARIABLE (other, description) {
        search.targets[other] = singles[other];
        search.ranges[other] =
            (Interval){MAX(search.ranges[other].low,
                           other == description->cases ? singles[other] : MIN(singles[other], 0)),
                       MIN(search.ranges[other].high, MAX(singles[other], 0))};
    }
    search.ranges[index] = (Interval){value, value};
    return search_solve(description, &search, singles);
}

/* Tries the single number nearer to 0 by `step`, with what depends on it cut at each of some places. */
static bool lower_single_by(Shrinking *shrinking, int32_t index, Wide step) {
    const Description *description = shrinking->description;
    int64_t singles[MAX_VARIABLES];
    memcpy(singles, this_test(shrinking)->singles, sizeof singles);
    const int64_t before = singles[index];
    if (is_spent(shrinking) ||
        !move_single(description, index, before > 0 ? before - step : before + step, singles)) {
        return false;
    }
    if (try_edit(shrinking, (Edit){.singles = singles, .line = INT32_MAX, .place = INT32_MAX})) {
        return true;
    }
    const bool has_places =
        has_variable(counting_numbers(description) | bounding_numbers(description), index);
    const Wide last = !has_places ? -1 : before / step <= most_pieces(shrinking) ? before - step : 0;
    for (Wide place = 0; place <= last; place += step) {
        const Edit edit = {.singles = singles,
                           .line = (int64_t)place,
                           .place = (int64_t)place,
                           .merged_into = (int64_t)place};
        if (try_edit(shrinking, edit)) {
            return true;
        }
    }
    return false;
}

static void lower_single(Shrinking *shrinking, int32_t index) {
    const Wide simplest = simplest_in(shrinking->description->ranges[index]);
    for (Wide step = INT64_MAX; step > 0;) {
        const Wide distance = this_test(shrinking)->singles[index] - simplest;
        step = MIN(step, distance < 0 ? -distance : distance);
        if (step > 0 && !lower_single_by(shrinking, index, step)) {
            step /= 2;
        }
    }
}

/* Merging the ends of an edge keeps a tree a tree, and a connected graph connected. */
static bool contract_edge(Shrinking *shrinking, const Pair *pair, guint line) {
    const Description *description = shrinking->description;
    const TestCase *test = this_test(shrinking);
    const Variable *first = &description->variables[pair->first];
    const VariableSet vertex_count = description->variables[pair->second].high->uses;
    const Expression *edge_count = block_of(description, first)->count;
    int64_t singles[MAX_VARIABLES];
    memcpy(singles, test->singles, sizeof singles);
    FOR_EACH_VARIABLE (index, description) {
        const bool falls =
            has_variable(vertex_count | edge_count->uses, index) && singles[index] == test->singles[index];
        if (falls && !move_single(description, index, (Wide)singles[index] - 1, singles)) {
            return false;
        }
    }
    const Wide low = bounds_in(test, first).low;
    const int64_t from = (int64_t)(AT(int64_t, test->values[pair->first], line) - low);
    const int64_t to = (int64_t)(AT(int64_t, test->values[pair->second], line) - low);
    return try_edit(
        shrinking,
        (Edit){.singles = singles, .line = line, .place = MAX(from, to), .merged_into = MIN(from, to)});
}

static void contract_edges(Shrinking *shrinking, const Pair *pair) {
    for (guint line = 0; line < this_test(shrinking)->values[pair->first]->len && !is_spent(shrinking);) {
        shrinking->candidates++;
        line += contract_edge(shrinking, pair, line) ? 0 : 1;
    }
}

static bool try_replacing(Shrinking *shrinking, VariableSet variables, int64_t value, Wide replacement) {
    g_autoptr(GArray) replaced = PUSH(int64_t, ARRAY_OF(int64_t), value);
    Edit edit = {.changed = variables, .replaced = replaced, .replacement = (int64_t)replacement};
    /* A value that is the length of a list cuts it, at its start or at its end. */
    if (try_edit(shrinking, edit)) {
        return true;
    }
    edit.place = INT32_MAX;
    return try_edit(shrinking, edit);
}

/* Moves every occurrence of the value at once, since equal values may be what fails. It bisects only if one
 * step still fails, so that a value that is as small as it can be costs two tries. */
static void lower_value(Shrinking *shrinking, VariableSet variables, int64_t value, Wide simplest) {
    const Wide direction = value > simplest ? -1 : 1;
    if (value == simplest || try_replacing(shrinking, variables, value, simplest) ||
        !try_replacing(shrinking, variables, value, value + direction)) {
        return;
    }
    Wide failing = value + direction;
    for (Wide passing = simplest; (passing - failing) * direction > 1;) {
        const Wide middle = (passing + failing) / 2;
        *(try_replacing(shrinking, variables, (int64_t)failing, middle) ? &failing : &passing) = middle;
    }
}

/* The variables have one range. */
static void lower_values(Shrinking *shrinking, VariableSet variables) {
    const Description *description = shrinking->description;
    const Variable *first = &description->variables[__builtin_ctzll(variables)];
    const int64_t simplest = simplest_in(bounds_in(this_test(shrinking), first));
    g_autoptr(GArray) before = distinct_values(description, this_test(shrinking), variables);
    if (before->len == 0) {
        return;
    }
    try_edit(shrinking, (Edit){.changed = variables, .replaced = before, .replacement = simplest});
    g_autoptr(GArray) values = distinct_values(description, this_test(shrinking), variables);
    for (guint i = 0; values->len <= MOST_PIECES && i < values->len; i++) {
        lower_value(shrinking, variables, AT(int64_t, values, i), simplest);
    }
}

static void clear_values(Shrinking *shrinking, int32_t index) {
    const guint length = this_test(shrinking)->values[index]->len;
    for (guint count = length; count > 0 && count >= length / most_pieces(shrinking); count /= 2) {
        for (guint first = 0; first < length; first += count) {
            try_edit(shrinking,
                     (Edit){.changed = only_variable(index), .first_cleared = first, .cleared_count = count});
        }
    }
}

/* Those whose values can mean the same, as the items of a list and the items that are looked for in it do. */
static VariableSet variables_like(const Shrinking *shrinking, VariableSet among, int32_t index) {
    const Variable *variables = shrinking->description->variables;
    const Interval bounds = bounds_in(this_test(shrinking), &variables[index]);
    VariableSet alike = 0;
    FOR_EACH_VARIABLE (other, shrinking->description) {
        if (has_variable(among, other) && text_equal(variables[other].letters, variables[index].letters)) {
            const Interval its = bounds_in(this_test(shrinking), &variables[other]);
            alike |= its.low == bounds.low && its.high == bounds.high ? only_variable(other) : 0;
        }
    }
    return alike;
}

static void shrink_numbers(Shrinking *shrinking) {
    const Description *description = shrinking->description;
    FOR_EACH_VARIABLE (index, description) {
        if (has_variable(description->singles, index) && index != description->cases) {
            lower_single(shrinking, index);
        }
    }
    FOR_EACH (const Pair, pair, description->pairs) {
        if (pair->rules & RULE_GRAPH) {
            contract_edges(shrinking, pair);
        }
    }
}

static void shrink_values(Shrinking *shrinking) {
    const Description *description = shrinking->description;
    VariableSet free = 0;
    FOR_EACH_VARIABLE (index, description) {
        const Variable *variable = &description->variables[index];
        const bool is_free =
            variable->role != ROLE_SINGLE && !(variable->rules & (RULE_CHOICE | RULE_LINE_NUMBER));
        free |= is_free ? only_variable(index) : 0;
    }
    FOR_EACH_VARIABLE (index, description) {
        if (has_variable(free, index) && !is_spent(shrinking)) {
            clear_values(shrinking, index);
            lower_values(shrinking, variables_like(shrinking, free, index));
            lower_values(shrinking, only_variable(index));
        }
    }
}

void description_shrink(const Description *description, GBytes *failing, TextStillFails fails,
                        void *context) {
    g_autoptr(GPtrArray) tests = read_test_cases(description, failing);
    int64_t sizes[MAX_NAMED_SIZES] = {0};
    g_autoptr(GBytes) text = tests ? legal_text(description, tests, sizes) : NULL;
    if (!text) {
        return;
    }
    g_autoptr(GHashTable) tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Shrinking shrinking = {.description = description,
                           .tests = tests,
                           .length = g_bytes_get_size(text),
                           .tried = tried,
                           .has_shrunk = true,
                           .fails = fails,
                           .context = context};
    is_new(&shrinking, text);
    while (shrinking.has_shrunk && !is_spent(&shrinking)) {
        shrinking.has_shrunk = false;
        drop_test_cases(&shrinking);
        for (shrinking.at = 0; shrinking.at < tests->len && !is_spent(&shrinking); shrinking.at++) {
            shrink_numbers(&shrinking);
            shrink_values(&shrinking);
        }
    }
}
