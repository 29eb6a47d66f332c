#include "bench/problem/description/pairs.h"

/* With so many bits for each pair that is made, a new pair seldom meets the bit of another. */
enum { BITS_A_PAIR = 64 };

typedef struct {
    Drawing *drawing;
    uint32_t rules;
    bool unordered; /* (U, V) and (V, U) are one pair, and it is made with U <= V. */
    Interval first_range, second_range;
    int64_t *firsts, *seconds;
    guint made, count;
    /* Each pair that is made sets a bit. Pairs share bits only where there are far more than are needed. */
    guint8 *taken;
    uint64_t bits;
} Making;

static Wide width(Interval range) {
    return range.high - range.low + 1;
}

static size_t bit_of(const Making *making, Wide first, Wide second) {
    /* It does no harm that this wraps round in huge ranges. */
    const uint64_t number =
        (uint64_t)(first - making->first_range.low) * (uint64_t)width(making->second_range) +
        (uint64_t)(second - making->second_range.low);
    return (size_t)(number % making->bits);
}

static void add(Making *making, Wide first, Wide second) {
    const size_t bit = bit_of(making, first, second);
    making->taken[bit / 8] |= (guint8)(1U << bit % 8);
    making->firsts[making->made] = (int64_t)first;
    making->seconds[making->made++] = (int64_t)second;
}

static bool is_allowed(const Making *making, int64_t first, int64_t second) {
    if ((making->rules & RULE_DIFFERENT) && first == second) {
        return false;
    }
    const size_t bit = bit_of(making, first, second);
    return !(making->rules & RULE_DISTINCT) || !(making->taken[bit / 8] & 1U << bit % 8);
}

static void add_random_pairs(Making *making) {
    Drawing *drawing = making->drawing;
    bool refused = false;
    while (making->made < making->count) {
        /* The spread may hold too few pairs, so one that is refused is drawn again from the whole range. */
        int64_t (*const draw)(Drawing *, Interval) =
            refused || (making->rules & RULE_GRAPH) ? draw_evenly : draw_value;
        const int64_t a = draw(drawing, making->first_range);
        const int64_t b = draw(drawing, making->second_range);
        const int64_t first = making->unordered ? MIN(a, b) : a;
        const int64_t second = making->unordered ? MAX(a, b) : b;
        refused = !is_allowed(making, first, second);
        if (!refused) {
            add(making, first, second);
        }
    }
}

/* Every vertex gets an edge from an earlier one, so that a search from the first vertex reaches all. */
static void add_spanning_tree(Making *making) {
    const Interval vertices = making->first_range;
    for (Wide child = vertices.low + 1; child <= vertices.high && making->made < making->count; child++) {
        const Interval parents = {vertices.low,
                                  making->drawing->shape == SHAPE_STAR ? vertices.low : child - 1};
        add(making, draw_evenly(making->drawing, parents), child);
    }
}

/* The edges beyond those of the path skip as few vertices as they can, so that the graph stays deep. */
static void add_path(Making *making) {
    const Interval vertices = making->first_range;
    for (Wide step = 1; step < width(vertices) && making->made < making->count; step++) {
        for (Wide from = vertices.low; from + step <= vertices.high && making->made < making->count; from++) {
            add(making, from, from + step);
        }
    }
}

static bool are_coprime(uint64_t a, uint64_t b) {
    return b == 0 ? a == 1 : are_coprime(b, a % b);
}

/* Multiplying by a number that shares no factor with their count renames the vertices, and needs no table. */
static void rename_vertices(Making *making) {
    Drawing *drawing = making->drawing;
    const Wide low = making->first_range.low;
    const Wide count = width(making->first_range);
    if (count < 2 || count > INT64_MAX) {
        return;
    }
    Wide factor = draw_evenly(drawing, (Interval){1, count});
    while (!are_coprime((uint64_t)factor, (uint64_t)count)) {
        factor++;
    }
    const Wide offset = drawing->varied ? draw_evenly(drawing, (Interval){0, count - 1}) : 0;
    for (guint i = 0; i < making->count; i++) {
        making->firsts[i] = (int64_t)(low + ((making->firsts[i] - low) * factor + offset) % count);
        making->seconds[i] = (int64_t)(low + ((making->seconds[i] - low) * factor + offset) % count);
    }
}

static void turn_edges(Making *making, bool ordered) {
    const bool may_turn = making->drawing->varied && making->unordered && !(making->rules & RULE_ACYCLIC);
    for (guint i = 0; i < making->count; i++) {
        const int64_t first = making->firsts[i];
        if (ordered ? first > making->seconds[i] : may_turn && random_below(&making->drawing->random, 2)) {
            making->firsts[i] = making->seconds[i];
            making->seconds[i] = first;
        }
    }
}

static void make_graph(Making *making, bool ordered) {
    Drawing *drawing = making->drawing;
    if (drawing->shape == SHAPE_PATH) {
        add_path(making);
    } else if (drawing->shape == SHAPE_STAR || !drawing->varied || (making->rules & RULE_CONNECTED)) {
        add_spanning_tree(making);
    }
    add_random_pairs(making);
    if (drawing->varied || (drawing->shape != SHAPE_PATH && drawing->shape != SHAPE_STAR)) {
        rename_vertices(making);
        shuffle_values(drawing, making->firsts, making->seconds, making->count);
    }
    turn_edges(making, ordered);
}

void draw_pairs(Drawing *drawing, const Description *description, const Pair *pair, TestCase *test) {
    const bool ordered = pair_gap(description, pair) != UNORDERED;
    Making making = {.drawing = drawing,
                     .rules = pair->rules,
                     .unordered = ordered || (pair->rules & (RULE_SIMPLE | RULE_ACYCLIC)),
                     .first_range = bounds_in(test, &description->variables[pair->first]),
                     .second_range = bounds_in(test, &description->variables[pair->second]),
                     .firsts = ITEMS(int64_t, test->values[pair->first]),
                     .seconds = ITEMS(int64_t, test->values[pair->second]),
                     .count = test->values[pair->first]->len};
    if (ordered) {
        making.first_range = making.second_range =
            (Interval){making.first_range.low, making.second_range.high};
    }
    making.bits = (uint64_t)BITS_A_PAIR * making.count + 1;
    g_autofree guint8 *taken = g_malloc0((size_t)making.bits / 8 + 1);
    making.taken = taken;
    if (pair->rules & RULE_GRAPH) {
        make_graph(&making, ordered);
    } else {
        add_random_pairs(&making);
    }
}
