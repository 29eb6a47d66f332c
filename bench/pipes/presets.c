#include "bench/pipes/presets.h"

#define TEXTBOOK_SOLVERS "dp,memo,bfs"
#define MAIN_FAMILIES "open,random:0.1"
#define ONLY(...) ((const char *const[]){__VA_ARGS__, NULL})

static const StudyDefaults QUICK[] = {
    {.name = "main",
     .sizes = "3,6,8,10,12..15,32,64,128,256,512",
     .rounds = 6,
     .time_limit_ns = DEFAULT_TIME_LIMIT_NS},
    {0},
};

static const StudyDefaults STANDARD[] = {
    {.name = "main",
     .sizes = "3..20,24,32,64,128,256,512,1024",
     .rounds = 15,
     .time_limit_ns = DEFAULT_TIME_LIMIT_NS,
     .search_limit_ns = 100 * MILLISECOND_NS,
     .long_search_n = 18},
    {0},
};

static const StudyDefaults FULL[] = {
    {.name = "main",
     .sizes = "3..20,24,32,45,64,90,128,181,256,362,512,724,1024",
     .rounds = 15,
     .time_limit_ns = DEFAULT_TIME_LIMIT_NS,
     .long_search_n = 18},
    {.name = "large",
     .only = ONLY("dp", "memo", "bfs-merged", "dp-rolling", "dp-simd", "dp-exact"),
     .sizes = "1448,2048,2896,4096",
     .rounds = 8,
     .time_limit_ns = 10 * SECOND_NS},
    {.name = "hardest",
     .only = ONLY("dp", "bfs", "dfs"),
     .boards = "walled-goal,sealed-goal",
     .sizes = "4,6,8,10..16",
     .rounds = 15,
     .time_limit_ns = DEFAULT_TIME_LIMIT_NS},
    {.name = "density",
     .only = ONLY("dp", "bfs"),
     .boards = "random:0.05,random:0.15,random:0.2,random:0.25,random:0.3",
     .sizes = "4,6,8,10,12,14,16,18,20",
     .rounds = 15,
     .time_limit_ns = DEFAULT_TIME_LIMIT_NS},
    {0},
};

/* A search would only time out on a large barrier board. */
static const StudyDefaults LANGUAGES[] = {
    {.name = "programs",
     .sizes = "3,10,12..17",
     .rounds = 6,
     .time_limit_ns = SECOND_NS,
     .budget_ns = 5 * SECOND_NS},
    {.name = "barrier",
     .only = ONLY("dp-cpp", "memo-cpp", "dp-java", "memo-java", "dp-python", "memo-python", "dp-pypy",
                  "memo-pypy"),
     .boards = "barrier",
     .sizes = "3,256,512,1024",
     .rounds = 6,
     .time_limit_ns = SECOND_NS,
     .budget_ns = 2.5 * SECOND_NS},
    {0},
};

static const StudyDefaults SOLVERS_BESIDE_LANGUAGES[] = {
    {.name = "main", .sizes = "3,10,12..17", .rounds = 6, .time_limit_ns = SECOND_NS},
    {0},
};

/* The limit is 2 s because, within 1 s, a search in Java or Python has too few sizes above its start-up. */
static const StudyDefaults PROGRAM_STUDIES[] = {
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

static const Example EXAMPLES[] = {
    {"dp-cpp", "dp.cpp", "C++17"},
    {"memo-cpp", "memo.cpp", "C++17"},
    {"bfs-cpp", "bfs.cpp", "C++17"},
    {"dfs-cpp", "dfs.cpp", "C++17"},
    {"dp-java", "dp.java", "Java"},
    {"memo-java", "memo.java", "Java"},
    {"bfs-java", "bfs.java", "Java"},
    {"dfs-java", "dfs.java", "Java"},
    {"dp-python", "dp.py", "CPython"},
    {"memo-python", "memo.py", "CPython"},
    {"bfs-python", "bfs.py", "CPython"},
    {"dfs-python", "dfs.py", "CPython"},
    {"dp-pypy", "dp.py", "PyPy"},
    {"memo-pypy", "memo.py", "PyPy"},
    {"bfs-pypy", "bfs.py", "PyPy"},
    {"dfs-pypy", "dfs.py", "PyPy"},
    {0},
};

static const Example REFERENCES[] = {{.name = "reference.cpp", .file = "dp.cpp"}, {0}};

const Preset PIPE_PRESETS[] = {
    [PRESET_QUICK] = {.name = "quick",
                      .summary = "the same picture with fewer sizes and rounds, in seconds",
                      .solvers = TEXTBOOK_SOLVERS,
                      .boards = MAIN_FAMILIES,
                      .baseline = "dp",
                      .rounds = 6,
                      .memory_limit_bytes = DEFAULT_MEMORY_LIMIT,
                      .solver_studies = QUICK,
                      .program_studies = PROGRAM_STUDIES,
                      .examples = NO_EXAMPLES,
                      .references = REFERENCES},
    [PRESET_STANDARD] = {.name = "standard",
                         .summary = "dp, memo and bfs on open and random boards, in under a minute",
                         .solvers = TEXTBOOK_SOLVERS,
                         .boards = MAIN_FAMILIES,
                         .baseline = "dp",
                         .rounds = 15,
                         .memory_limit_bytes = DEFAULT_MEMORY_LIMIT,
                         .solver_studies = STANDARD,
                         .program_studies = PROGRAM_STUDIES,
                         .examples = NO_EXAMPLES,
                         .references = REFERENCES},
    [PRESET_FULL] = {.name = "full",
                     .summary =
                         "every solver, sizes to 4096, the hardest boards and wall density, in minutes",
                     .solvers = "all",
                     .boards = MAIN_FAMILIES,
                     .baseline = "dp",
                     .rounds = 15,
                     .memory_limit_bytes = DEFAULT_MEMORY_LIMIT,
                     .solver_studies = FULL,
                     .program_studies = PROGRAM_STUDIES,
                     .examples = NO_EXAMPLES,
                     .references = REFERENCES},
    [PRESET_LANGUAGES] = {.name = "languages",
                          .summary = "dp, memo, bfs and dfs in C++, Java and Python, in minutes",
                          .solvers = "none",
                          .boards = "open",
                          .baseline = "dp",
                          .rounds = 6,
                          .memory_limit_bytes = DEFAULT_MEMORY_LIMIT,
                          .solver_studies = SOLVERS_BESIDE_LANGUAGES,
                          .program_studies = LANGUAGES,
                          .examples = EXAMPLES,
                          .references = NO_EXAMPLES},
    {0},
};

/* A search shows itself on small open boards, and a table only on boards so large that its work outweighs the
 * program's start. */
static const StudyDefaults CLASSING[] = {
    {.name = "open", .sizes = "3,12..18", .rounds = CLASSING_ROUNDS, .budget_ns = CLASSING_BUDGET_NS},
    {.name = "barrier",
     .boards = "barrier",
     .sizes = "3,256,512,1024,2048",
     .rounds = CLASSING_ROUNDS,
     .budget_ns = CLASSING_BUDGET_NS},
    {0},
};

const Preset PIPE_CLASSING_PRESET = {.boards = "open",
                                     .rounds = CLASSING_ROUNDS,
                                     .solver_studies = NO_STUDIES,
                                     .program_studies = CLASSING,
                                     .examples = NO_EXAMPLES,
                                     .references = NO_EXAMPLES};
