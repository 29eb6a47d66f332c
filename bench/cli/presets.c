#include "bench/cli/presets.h"

#define TEXTBOOK "dp,memo,bfs"
#define FAMILIES "open,random:0.1"

static const StudyDefaults QUICK[] = {
    {"main", TEXTBOOK, FAMILIES, "3,6,8,10,12..15,32,64,128,256,512", 6, DEFAULT_TIME_LIMIT_NS, 0},
    {0},
};

static const StudyDefaults STANDARD[] = {
    {"main", TEXTBOOK, FAMILIES, "3..20,24,32,64,128,256,512,1024,1448", 15, DEFAULT_TIME_LIMIT_NS, 0},
    {0},
};

static const StudyDefaults FULL[] = {
    {"main", "all", FAMILIES, "3..20,24,32,45,64,90,128,181,256,362,512,724,1024", 15, DEFAULT_TIME_LIMIT_NS,
     0},
    {"large", "dp,memo,bfs-merged,dp-rolling,dp-simd,dp-exact", FAMILIES, "1448,2048,2896,4096", 8,
     10 * SECOND_NS, 0},
    {"hardest", "dp,bfs,dfs", "walled-goal,sealed-goal", "4,6,8,10..16", 15, DEFAULT_TIME_LIMIT_NS, 0},
    {"density", "dp,bfs", "random:0.05,random:0.15,random:0.2,random:0.25,random:0.3",
     "4,6,8,10,12,14,16,18,20", 15, DEFAULT_TIME_LIMIT_NS, 0},
    {0},
};

/* The barrier is for the programs of these algorithms: a search would only time out on it. */
static const StudyDefaults LANGUAGES[] = {
    {"programs", "none", "open", "3,10,12..17", 6, SECOND_NS, 5 * SECOND_NS},
    {"barrier", "dp,memo", "barrier", "3,256,512,1024", 6, SECOND_NS, 2.5 * SECOND_NS},
    {0},
};

const Preset PRESETS[] = {
    {"quick", "the same picture with fewer sizes and rounds, in seconds", QUICK, false, 0},
    {"standard", "dp, memo and bfs on open and random boards, in under a minute", STANDARD, false,
     100 * MILLISECOND_NS},
    {"full", "every solver, sizes to 4096, the hardest boards and wall density, in minutes", FULL, false, 0},
    {"languages", "dp, memo, bfs and dfs in C++, Java and Python, in minutes", LANGUAGES, true, 0},
    {0},
};

/* Within 1 s, a search on the JVM or in Python has too few sizes above its start-up to be fitted. */
const StudyDefaults PROGRAM_STUDIES[] = {
    {"programs", NULL, NULL, "3,6,8,10..20,24,32,64,128,181,256,362,512,724,1024", 7, 2 * SECOND_NS,
     24 * SECOND_NS},
    {"barrier", NULL, "barrier", "3,16,22,24,26,28,32,128,256,512,1024,2048", 7, 2 * SECOND_NS,
     8 * SECOND_NS},
    {0},
};
