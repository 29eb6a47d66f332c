#include "bench/compare/combine/checklist.h"

#include "bench/compare/combine/run_words.h"
#include "bench/compare/document.h"
#include "bench/report/phrases.h"

#define LEAST_PERCENT_SHOWN 0.01

/* One line of the checklist. It stands for all questions of one kind about one solution. */
typedef struct {
    Text key;
    const Question *shown; /* The gravest of them, on the first family of inputs, at the largest size. */
    int32_t questions;
} Item;

/* A claim of another kind is listed under its key in claims.csv. */
static const char *const LABELS[CLAIM_KIND_COUNT] = {
    [CLAIM_CLASS] = "finding_class",
    [CLAIM_LEADING_COEFFICIENT] = "finding_coefficient",
    [CLAIM_INSTRUCTIONS] = "finding_instructions",
    [CLAIM_CACHE_MISSES] = "finding_cache_misses",
    [CLAIM_BRANCH_MISSES] = "finding_branch_misses",
    [CLAIM_NODES] = "finding_nodes",
    [CLAIM_NODE_FACTOR] = "finding_node_factor",
    [CLAIM_LIMIT_FACTOR] = "finding_limit_factor",
    [CLAIM_OVERFLOW] = "finding_overflow",
    [CLAIM_RATIO] = "finding_ratio",
};

static bool is_listed(const Question *question) {
    const ClaimKind kind = question->claim->kind;
    const bool is_headline =
        question->scope == SCOPE_ANY || kind == CLAIM_INSTRUCTIONS || kind == CLAIM_RATIO;
    return question->match == MATCH_CONTRADICTION || (question->match != MATCH_ONE_RUN && is_headline);
}

/* A solution's classes share a line as long as they read the same. */
static Text item_key(const Question *question) {
    const Claim *claim = question->claim;
    if (!claim->about) {
        return claim->key;
    }
    return text_format("%d\n%s\n%s", claim->kind, claim->about->solution->name,
                       claim->kind == CLAIM_CLASS ? values_by_run(question->values, false) : "");
}

static bool is_more_telling(const Question *question, const Question *shown) {
    if (question->match != shown->match) {
        return question->match > shown->match;
    }
    return question->claim->board == shown->claim->board && question->claim->n > shown->claim->n;
}

static Item *find_item(const GArray *items, Text key) {
    FOR_EACH (Item, item, items) {
        if (item->key == key) {
            return item;
        }
    }
    return NULL;
}

static GArray *items_of(const Combination *combination) {
    GArray *items = ARRAY_OF(Item);
    FOR_EACH (const Question, question, combination->questions) {
        if (!is_listed(question)) {
            continue;
        }
        Item *item = find_item(items, item_key(question));
        if (!item) {
            PUSH(Item, items, {.key = item_key(question), .shown = question, .questions = 1});
            continue;
        }
        item->questions++;
        if (is_more_telling(question, item->shown)) {
            item->shown = question;
        }
    }
    return items;
}

static Text label_of(const Item *item) {
    const Claim *claim = item->shown->claim;
    if (!LABELS[claim->kind]) {
        return claim->key;
    }
    return SAY(LABELS[claim->kind], "solver", claim->about ? claim->about->solution->name : NULL, "rival",
               claim->rival ? claim->rival->name : NULL, "board", value_words(&BOARD(claim->board), IN_TABLE),
               "first_n", count_words(claim->first_n), "n", count_words(claim->n), "type", claim->number_type,
               "families", item->questions > 1 ? count_words(item->questions) : NULL);
}

/* How far the greatest of the runs' numbers is above the least, in percent. It is null if the least is 0. */
static Text percent_apart(const Question *question) {
    double least = INFINITY;
    double most = 0;
    FOR_EACH (const RunValue, value, question->values) {
        least = fmin(least, number_of(value->claim));
        most = fmax(most, number_of(value->claim));
    }
    const double percent = 100 * (most / least - 1);
    if (percent < LEAST_PERCENT_SHOWN) {
        return text_format("<%g", LEAST_PERCENT_SHOWN);
    }
    return isfinite(percent) ? format_short(percent, 2) : NULL;
}

/* `counts` is the number of instruction counts that the question stands for. */
static Text match_words(const Question *question, int32_t counts) {
    static const char *const BLOCKS[MATCH_COUNT] = {
        [MATCH_NOT_EXPECTED] = "match_not_expected", [MATCH_EQUAL] = "match_equal",
        [MATCH_NEARLY_EQUAL] = "match_nearly_equal", [MATCH_LESS_PRECISE] = "match_less_precise",
        [MATCH_OTHER_BUILDS] = "match_other_builds", [MATCH_CONTRADICTION] = "match_contradiction",
    };
    return SAY(BLOCKS[question->match], "counts", counts > 1 ? count_words(counts) : NULL, "apart",
               percent_apart(question));
}

static const Member *first_run(const Combination *combination) {
    FOR_EACH (const Member, member, combination->members) {
        if (member->copy_of == 0) {
            return member;
        }
    }
    return NULL;
}

/* The first run's value has a column of its own, and all the other runs share one. */
static void put_row(json_t *row, const Combination *combination, const Question *question) {
    g_autoptr(GArray) first = ARRAY_OF(RunValue);
    g_autoptr(GArray) others = ARRAY_OF(RunValue);
    FOR_EACH (const RunValue, value, question->values) {
        PUSH(RunValue, value->member == first_run(combination) ? first : others, *value);
    }
    const bool in_full = question->match == MATCH_CONTRADICTION;
    put_text(row, "first", values_of_runs(first, 1, in_full));
    put_text(row, "others", values_of_runs(others, count_runs(combination->members) - 1, in_full));
}

static void put_headings(json_t *values, const Combination *combination) {
    g_autoptr(GArray) numbers = ARRAY_OF(int32_t);
    FOR_EACH (const Member, member, combination->members) {
        if (member->copy_of == 0 && member != first_run(combination)) {
            PUSH(int32_t, numbers, member->number);
        }
    }
    put_number(values, "first_number", first_run(combination)->number);
    put_text(values, "other_runs", run_list(numbers));
}

static void put_tally(json_t *values, const GArray *items) {
    int32_t matches[MATCH_COUNT] = {0};
    FOR_EACH (const Item, item, items) {
        matches[item->shown->match]++;
    }
    const int32_t confirmed = matches[MATCH_EQUAL] + matches[MATCH_NEARLY_EQUAL];
    const int32_t checked = (int32_t)items->len - matches[MATCH_NOT_EXPECTED];
    put_text(values, "checked", count_words(checked));
    put_text(values, "confirmed", count_words(confirmed));
    put_flag(values, "all_confirmed", checked > 0 && confirmed == checked);
    put_text(values, "contradicted", count_words(matches[MATCH_CONTRADICTION]));
    put_text(values, "other_builds", count_words(matches[MATCH_OTHER_BUILDS]));
}

static void put_count_tally(json_t *values, const Combination *combination) {
    int32_t shared = 0;
    int32_t equal = 0;
    FOR_EACH (const Question, question, combination->questions) {
        if (question->claim->kind == CLAIM_INSTRUCTIONS && question->match != MATCH_ONE_RUN) {
            shared++;
            equal += question->match == MATCH_EQUAL;
        }
    }
    put_text(values, "shared_counts", count_words(shared));
    put_text(values, "equal_counts", count_words(equal));
    put_flag(values, "all_counts_equal", equal == shared);
}

/* The long form of the checklist has a line for every question that should have one answer. */
static void put_all_questions(json_t *values, const Combination *combination) {
    put_list(values, "questions");
    FOR_EACH (const Question, question, combination->questions) {
        if (question->match != MATCH_ONE_RUN && question->match != MATCH_NOT_EXPECTED) {
            json_t *row = put_item(values, "questions");
            put_text(row, "finding", question->claim->key);
            put_text(row, "match", match_words(question, 1));
            put_row(row, combination, question);
        }
    }
}

void put_checklist(json_t *values, const Combination *combination) {
    g_autoptr(GArray) items = items_of(combination);
    put_list(values, "checklist");
    FOR_EACH (const Item, item, items) {
        const bool of_counts = item->shown->claim->kind == CLAIM_INSTRUCTIONS;
        json_t *row = put_item(values, "checklist");
        put_text(row, "finding", label_of(item));
        put_text(row, "match", match_words(item->shown, of_counts ? item->questions : 1));
        put_row(row, combination, item->shown);
    }
    put_headings(values, combination);
    put_tally(values, items);
    put_count_tally(values, combination);
    put_all_questions(values, combination);
    put_table_block(values, "table_checklist");
    put_table_block(values, "table_questions");
}
