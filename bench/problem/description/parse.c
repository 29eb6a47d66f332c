/* Reads a description: its lines, then its rules, then its bounds, and last what follows from them. */
#include "bench/problem/description/bounds.h"
#include "bench/problem/description/conditions.h"
#include "bench/problem/description/lines.h"
#include "bench/problem/description/ranges.h"
#include "bench/problem/description/rules.h"

/* The parts may come in any order, but they are read in this one. */
typedef enum { PART_LINES, PART_RULES, PART_BOUNDS, PART_KIND_COUNT } PartKind;

static bool (*const READERS[PART_KIND_COUNT])(Description *, const Token *,
                                              GError **) = {read_lines, read_rules, read_bounds};

static PartKind kind_of_part(const GArray *tokens) {
    PartKind kind = PART_LINES;
    FOR_EACH (const Token, token, tokens) {
        if (token->kind == TOKEN_LINES || token->kind == TOKEN_CASES) {
            return PART_LINES;
        }
        if (is_comparison(token)) {
            return PART_BOUNDS;
        }
        kind = token->kind == TOKEN_RULES ? PART_RULES : kind;
    }
    return kind;
}

static bool read_parts(Description *description, const GArray *parts, GError **error) {
    g_autoptr(GPtrArray) split = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    FOR_EACH (const Text, part, parts) {
        GArray *tokens = split_tokens(*part, error);
        if (!tokens) {
            return false;
        }
        g_ptr_array_add(split, tokens);
    }
    for (PartKind kind = 0; kind < PART_KIND_COUNT; kind++) {
        for (guint i = 0; i < split->len; i++) {
            const GArray *tokens = split->pdata[i];
            if (kind_of_part(tokens) == kind &&
                !READERS[kind](description, ITEMS(const Token, tokens), error)) {
                return false;
            }
        }
        if (description->blocks->len == 0) {
            return FAIL_INPUT(
                error, "the description has no line of input; one looks like 'N; A[N]; N <= 1000; A <= 100'");
        }
    }
    return true;
}

static void block_clear(void *block) {
    g_array_unref(((Block *)block)->alternatives);
}

Description *description_parse(const char *text, GError **error) {
    g_autoptr(GArray) parts = split_parts(text, error);
    if (!parts) {
        return NULL;
    }
    g_autoptr(Description) description = g_new(Description, 1);
    *description = (Description){.text = text_join(parts, "; "),
                                 .pool = g_ptr_array_new_with_free_func(g_free),
                                 .blocks = ARRAY_OF(Block),
                                 .pairs = ARRAY_OF(Pair),
                                 .conditions = ARRAY_OF(Condition),
                                 .cases = NO_VARIABLE};
    g_array_set_clear_func(description->blocks, block_clear);
    if (!read_parts(description, parts, error) || !derive_conditions(description, error) ||
        !find_sizes(description, error)) {
        return NULL;
    }
    return g_steal_pointer(&description);
}

void description_free(Description *description) {
    g_ptr_array_unref(description->pool);
    g_array_unref(description->blocks);
    g_array_unref(description->pairs);
    g_array_unref(description->conditions);
    g_free(description);
}

Text description_text(const Description *description) {
    return description->text;
}
