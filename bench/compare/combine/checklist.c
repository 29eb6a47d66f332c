#include "bench/compare/combine/checklist.h"

#include "bench/base/template.h"
#include "bench/report/data_files.h"
#include "bench/report/phrases.h"

/* One line of the checklist. It stands for all questions of one kind about one solution. */
typedef struct {
    const Question *shown; /* The gravest of them, on the first family of inputs, at the largest size. */
    int32_t questions;
} Item;

/* "1–3, 5". `values` is of RunValue. */
static Text run_numbers(const GArray *values) {
    g_autoptr(GArray) numbers = ARRAY_OF(int32_t);
    FOR_EACH (const RunValue, value, values) {
        PUSH(int32_t, numbers, value->member->number);
    }
    g_autoptr(GString) list = g_string_new(format_sizes(numbers));
    g_string_replace(list, "..", "–", 0);
    g_string_replace(list, ",", ", ", 0);
    return SAY("run_list", "numbers", list->str, "several", text_flag(values->len > 1));
}

/* Numbers that contradict each other are not rounded, since that could hide their difference. */
static Text claim_words(const Question *question, const Claim *claim) {
    if (question->match == MATCH_CONTRADICTION && claim->value.kind == VALUE_ESTIMATE) {
        return claim_row(claim).value;
    }
    const Text words = value_words(&claim->value, IN_TABLE);
    const bool by_time = claim->kind == CLAIM_CLASS && claim->scope == SCOPE_MACHINE;
    return by_time ? SAY("class_by_time", "class", words) : words;
}

static int compare_numbers(const void *one, const void *other) {
    return COMPARE(number_of(((const RunValue *)one)->claim), number_of(((const RunValue *)other)->claim));
}

/* The least and the greatest of the runs' numbers. */
static Text range_of(GArray *values) {
    g_autoptr(GArray) sorted = g_array_copy(values);
    g_array_sort(sorted, compare_numbers);
    return SAY("range_of_runs", "least", value_words(&AT(RunValue, sorted, 0).claim->value, BARE), "most",
               value_words(&LAST(RunValue, sorted).claim->value, BARE));
}

/* What the runs numbered `first` to `last` say, of which there are `runs`: one value if all of them give it,
 * and otherwise "Θ(N²) (runs 2–3); Θ(N³) (run 4)". */
static Text words_of_runs(const Question *question, int32_t first, int32_t last, int32_t runs) {
    g_autoptr(GArray) values = ARRAY_OF(RunValue);
    g_autoptr(GArray) distinct = ARRAY_OF(Text);
    FOR_EACH (const RunValue, value, question->values) {
        if (value->member->number >= first && value->member->number <= last) {
            PUSH(RunValue, values, *value);
            text_add_once(distinct, claim_words(question, value->claim));
        }
    }
    if (distinct->len == 1 && values->len == (guint)runs) {
        return AT(Text, distinct, 0);
    }
    if (distinct->len > 1 && question->claim->kind == CLAIM_RATIO) {
        return range_of(values);
    }
    FOR_EACH (Text, words, distinct) {
        g_autoptr(GArray) alike = ARRAY_OF(RunValue);
        FOR_EACH (const RunValue, value, values) {
            if (text_equal(claim_words(question, value->claim), *words)) {
                PUSH(RunValue, alike, *value);
            }
        }
        *words = text_format("%s (%s)", *words, run_numbers(alike));
    }
    return text_join(distinct, "; ");
}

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
                       claim->kind == CLAIM_CLASS ? words_of_runs(question, 1, INT32_MAX, 0) : "");
}

static bool is_more_telling(const Question *question, const Question *shown) {
    if (question->match != shown->match) {
        return question->match > shown->match;
    }
    return text_equal(question->claim->board, shown->claim->board) && question->claim->n > shown->claim->n;
}

static GArray *items_of(const Combination *combination) {
    GArray *items = ARRAY_OF(Item);
    g_autoptr(GArray) keys = ARRAY_OF(Text);
    FOR_EACH (const Question, question, combination->questions) {
        if (is_listed(question)) {
            text_add_once(keys, item_key(question));
            Item *item = &AT(Item, g_array_set_size(items, keys->len), text_index(keys, item_key(question)));
            if (item->questions++ == 0 || is_more_telling(question, item->shown)) {
                item->shown = question;
            }
        }
    }
    return items;
}

/* The templates name a claim in the block finding_KIND. Without one, it keeps its key in claims.csv. */
static Value label_of(const Claim *claim, int32_t families) {
    const Text block = text_format("finding_%s", claim_kind_name(claim));
    if (!template_exists(block)) {
        return NAME(claim->key);
    }
    return NAME(SAY(block, "solver", claim->about ? claim->about->solution->name : NULL, "rival",
                    claim->rival ? claim->rival->name : NULL, "board",
                    value_words(&BOARD(claim->board), IN_TABLE), "first_n",
                    value_words(&SIZE(claim->first_n), BARE), "n", value_words(&SIZE(claim->n), BARE), "type",
                    claim->variant, "families", families > 1 ? format_count((uint64_t)families) : NULL));
}

static void find_tally(Findings *findings, const Combination *combination, const GArray *items) {
    int64_t matches[MATCH_COUNT] = {0};
    FOR_EACH (const Item, item, items) {
        matches[item->shown->match]++;
    }
    int64_t shared_counts = 0;
    int64_t equal_counts = 0;
    FOR_EACH (const Question, question, combination->questions) {
        if (question->claim->kind == CLAIM_INSTRUCTIONS && question->match != MATCH_ONE_RUN) {
            shared_counts++;
            equal_counts += question->match == MATCH_EQUAL;
        }
    }
    const int64_t confirmed = matches[MATCH_EQUAL] + matches[MATCH_NEARLY_EQUAL];
    const int64_t checked = items->len - matches[MATCH_NOT_EXPECTED];
    FIND(findings, "tally", {"one_run", FLAG(combination->runs == 1)}, {"checked", SIZE(checked)},
         {"confirmed", SIZE(confirmed)}, {"all_confirmed", FLAG(confirmed == checked)},
         {"contradicted", SIZE(matches[MATCH_CONTRADICTION])},
         {"other_builds", FLAG(matches[MATCH_OTHER_BUILDS])}, {"shared_counts", SIZE(shared_counts)},
         {"equal_counts", COUNT(equal_counts)}, {"all_counts_equal", FLAG(equal_counts == shared_counts)});
}

/* The first run's value has a column of its own, and all the other runs share one. */
void find_checklist(Findings *findings, const Combination *combination) {
    static const char *const CODES[MATCH_COUNT] = {
        [MATCH_NOT_EXPECTED] = "match_not_expected", [MATCH_EQUAL] = "match_equal",
        [MATCH_NEARLY_EQUAL] = "match_nearly_equal", [MATCH_LESS_PRECISE] = "match_less_precise",
        [MATCH_OTHER_BUILDS] = "match_other_builds", [MATCH_CONTRADICTION] = "match_contradiction",
    };
    g_autoptr(GArray) firsts = ARRAY_OF(RunValue);
    g_autoptr(GArray) others = ARRAY_OF(RunValue);
    FOR_EACH (const Member, member, combination->members) {
        if (member->copy_of == 0) {
            PUSH(RunValue, firsts->len == 0 ? firsts : others, {.member = member});
        }
    }
    const int32_t first = AT(RunValue, firsts, 0).member->number;
    g_autoptr(GArray) items = items_of(combination);
    DECLARE_TOPICS(findings, "checklist", "tally");
    FOR_EACH (const Item, item, items) {
        const Question *question = item->shown;
        const bool all_counts = question->claim->kind == CLAIM_INSTRUCTIONS && item->questions > 1 &&
                                question->match <= MATCH_NEARLY_EQUAL;
        FIND(findings, "checklist", {"finding", label_of(question->claim, item->questions)},
             {"first", NAME(words_of_runs(question, first, first, 1))},
             {"others", NAME(words_of_runs(question, first + 1, INT32_MAX, combination->runs - 1))},
             {"match", CODE(CODES[question->match])}, {"counts", SIZE(all_counts ? item->questions : 0)});
    }
    find_tally(findings, combination, items);
    ADD_FACTS(findings, {"first_run", NAME(run_numbers(firsts))}, {"other_runs", NAME(run_numbers(others))});
}

void find_pooled_times(Findings *findings, const Combination *combination) {
    DECLARE_TOPICS(findings, "pooled");
    FOR_EACH (const Question, question, combination->questions) {
        const ClaimKind kind = question->claim->kind;
        FOR_EACH (const JointClaim, joint, question->joints) {
            if ((kind == CLAIM_TIME || kind == CLAIM_RATIO) && joint->values->len > 1) {
                const Value *mean = &joint->claim.value;
                FIND(findings, "pooled", {"finding", label_of(question->claim, 1)},
                     {"numbers", NAME(run_numbers(joint->values))}, {"mean", *mean},
                     {"range", NAME(range_of(joint->values))}, {"low", NAME(value_words(mean, LOW_END))},
                     {"high", NAME(value_words(mean, HIGH_END))},
                     {"needs_runs", SIZE(FEWEST_RUNS_FOR_INTERVAL - (int64_t)joint->values->len)});
            }
        }
    }
}
