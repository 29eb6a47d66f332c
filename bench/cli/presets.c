#include "bench/cli/presets.h"

#define TEXTBOOK_SOLVERS "dp,memo,bfs"
#define MAIN_FAMILIES "open,random:0.1"

static const StudyDefaults QUICK[] = {
    {.name = "main",
     .solvers = TEXTBOOK_SOLVERS,
     .boards = MAIN_FAMILIES,
     .sizes = "3,6,8,10,12..15,32,64,128,256,512",
     .rounds = 6,
     .time_limit_ns = DEFAULT_TIME_LIMIT_NS},
    {0},
};

static const StudyDefaults STANDARD[] = {
    {.name = "main",
     .solvers = TEXTBOOK_SOLVERS,
     .boards = MAIN_FAMILIES,
     .sizes = "3..20,24,32,64,128,256,512,1024",
     .rounds = 15,
     .time_limit_ns = DEFAULT_TIME_LIMIT_NS},
    {0},
};

static const StudyDefaults FULL[] = {
    {.name = "main",
     .solvers = "all",
     .boards = MAIN_FAMILIES,
     .sizes = "3..20,24,32,45,64,90,128,181,256,362,512,724,1024",
     .rounds = 15,
     .time_limit_ns = DEFAULT_TIME_LIMIT_NS},
    {.name = "large",
     .solvers = "dp,memo,bfs-merged,dp-rolling,dp-simd,dp-exact",
     .boards = MAIN_FAMILIES,
     .sizes = "1448,2048,2896,4096",
     .rounds = 8,
     .time_limit_ns = 10 * SECOND_NS},
    {.name = "hardest",
     .solvers = "dp,bfs,dfs",
     .boards = "walled-goal,sealed-goal",
     .sizes = "4,6,8,10..16",
     .rounds = 15,
     .time_limit_ns = DEFAULT_TIME_LIMIT_NS},
    {.name = "density",
     .solvers = "dp,bfs",
     .boards = "random:0.05,random:0.15,random:0.2,random:0.25,random:0.3",
     .sizes = "4,6,8,10,12,14,16,18,20",
     .rounds = 15,
     .time_limit_ns = DEFAULT_TIME_LIMIT_NS},
    {0},
};

/* A search would only time out on a large barrier board. */
static const char *const TABLE_ALGORITHMS[] = {"dp", "memo", NULL};

static const StudyDefaults LANGUAGES[] = {
    {.name = "programs",
     .solvers = "none",
     .boards = "open",
     .sizes = "3,10,12..17",
     .rounds = 6,
     .time_limit_ns = SECOND_NS,
     .budget_ns = 5 * SECOND_NS},
    {.name = "barrier",
     .solvers = "none",
     .algorithms = TABLE_ALGORITHMS,
     .boards = "barrier",
     .sizes = "3,256,512,1024",
     .rounds = 6,
     .time_limit_ns = SECOND_NS,
     .budget_ns = 2.5 * SECOND_NS},
    {0},
};

const Preset PRESETS[] = {
    {.name = "quick",
     .summary = "the same picture with fewer sizes and rounds, in seconds",
     .studies = QUICK},
    {.name = "standard",
     .summary = "dp, memo and bfs on open and random boards, in under a minute",
     .studies = STANDARD,
     .search_limit_ns = 100 * MILLISECOND_NS,
     .long_search_n = 18},
    {.name = "full",
     .summary = "every solver, sizes to 4096, the hardest boards and wall density, in minutes",
     .studies = FULL,
     .long_search_n = 18},
    {.name = "languages",
     .summary = "dp, memo, bfs and dfs in C++, Java and Python, in minutes",
     .studies = LANGUAGES,
     .examples = true},
    {0},
};

/* The limit is 2 s because, within 1 s, a search in Java or Python has too few sizes above its start-up. */
const StudyDefaults PROGRAM_STUDIES[] = {
    {.name = "programs",
     .sizes = "3,6,8,10..20,24,32,64,128,181,256,362,512,724,1024",
     .rounds = 7,
     .time_limit_ns = 2 * SECOND_NS,
     .budget_ns = 24 * SECOND_NS},
    {.name = "barrier",
     .boards = "barrier",
     .sizes = "3,16,22,24,26,28,32,128,256,512,1024,2048",
     .rounds = 7,
     .time_limit_ns = 2 * SECOND_NS,
     .budget_ns = 8 * SECOND_NS},
    {0},
};
