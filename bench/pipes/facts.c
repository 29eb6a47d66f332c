#include "bench/pipes/facts.h"

#include "bench/pipes/generate.h"
#include "bench/pipes/search_tree.h"

#include <math.h>
#include <string.h>

static Judge with_hardest_board(Judge judge, FamilyKind kind) {
    const Family family = family_fixed(kind);
    g_auto(BoardList) list = board_list_generate(family, judge.max_n, 0, 1, FIRST_BOARD);
    judge.hardest_family = family.name;
    judge.hardest_nodes = (int64_t)search_tree_of(ITEMS(const Board, list.boards)).nodes;
    return judge;
}

/* Both statements rule out extra time for any language. */
static void add_judges(ProblemFacts *facts) {
    const Judge smaller = {.name = text_of("17070"),
                           .max_n = 16,
                           .max_answer = 1000000,
                           .time_limit_ns = SECOND_NS,
                           .memory_limit_bytes = 512 * MIB};
    const Judge larger = {.name = text_of("17069"),
                          .max_n = 32,
                          .max_answer = -1,
                          .time_limit_ns = SECOND_NS / 2,
                          .memory_limit_bytes = 512 * MIB};
    /* The open board has too many paths for 17070. A wall on the goal leaves none, but most of the nodes. */
    facts->judges[JUDGE_17070] = with_hardest_board(smaller, FAMILY_WALLED_GOAL);
    facts->judges[JUDGE_17069] = with_hardest_board(larger, FAMILY_OPEN);
    facts->judge_count = 2;
}

static void add_families(ProblemFacts *facts) {
    for (FamilyKind kind = 0; kind < FAMILY_COUNT; kind++) {
        const char *name = FAMILIES[kind].name;
        facts->families[kind] =
            (InputFamily){.name = text_format("%.*s", (int)strcspn(name, ":"), name),
                          .random = kind == FAMILY_RANDOM,
                          .limit_factor = kind == FAMILY_OPEN ? open_limit_factor() : NAN};
    }
    facts->family_count = FAMILY_COUNT;
}

const ProblemFacts *pipe_facts(void) {
    static ProblemFacts facts;
    static ProblemFacts *ready = NULL;
    if (g_once_init_enter(&ready)) {
        facts = (ProblemFacts){.kind = text_of("pipes"),
                               .name = text_of("baekjoon/17070"),
                               .title = text_of("Baekjoon problem 17070"),
                               .min_n = BOARD_MIN_N,
                               .max_n = BOARD_MAX_N,
                               .input_degree = 2};
        add_judges(&facts);
        add_families(&facts);
        g_once_init_leave(&ready, &facts);
    }
    return ready;
}
