/* profiles.json: how often each part of a solution ran at each size, and the sources that its lines are of.
 */
#pragma once

#include "bench/problem/sizes.h"
#include "bench/store/records.h"

#define PROFILES_FILE "profiles.json"

enum { PROFILE_MAX_SIZES = 24, NO_LINE = 0 };

/* Only where the luck of an input decides its cost is a size the mean of this many inputs, or more. */
enum { FEWEST_LUCKY_INPUTS = 5 };

typedef enum { UNIT_INSTRUCTIONS, UNIT_BYTECODES } CountUnit;

/* One counted size. Where several inputs were counted, each figure but `n` is the mean over them. */
typedef struct {
    int64_t n;
    int32_t inputs;
    double total;                     /* The groups' instructions add up to this. */
    double input_bytes, output_bytes; /* Both are 0 for a built-in solver, which reads and prints nothing. */
    /* The input's known work: the steps that an exhaustive search takes on it, or UNKNOWN_COUNT. */
    int64_t nodes;
    /* The mean depth of the costliest recursion of native code, or 0. It is stored only as GROUP_FRAMES. */
    double depth;
} ProfileSize;

typedef enum {
    /* Instructions of the source itself, or inlined into it. */
    GROUP_OWN,
    /* Instructions of a library or an interpreter, charged to the line that calls them. */
    GROUP_CALLED,
    /* The sum of a line's called groups that are too small to keep. They did not run equally often. */
    GROUP_REST,
    /* What a process runs before the program begins, which is the same at every size. */
    GROUP_START_UP,

    /* The rest hold memory. So does a GROUP_OWN there: it is the blocks and static arrays of its line. */

    /* Objects of CPython that are too small to refer to others. */
    GROUP_NUMBERS,
    /* CPython's lists without their items, and other objects of that size. */
    GROUP_LIST_HEADS,
    /* The stack, as far as it was filled, and its further pages. */
    GROUP_STACK,
    GROUP_ZEROS_OF_STACK,
    /* The least that the calls of a recursion take. It shows a depth that is too small to show on the stack.
     */
    GROUP_FRAMES,
} GroupKind;

/* Instructions that ran equally often at every size, and are charged to the same line. */
typedef struct {
    GroupKind kind;
    int32_t line;                         /* From 1, or NO_LINE. */
    int64_t width;                        /* The number of instructions in the group. */
    double executions[PROFILE_MAX_SIZES]; /* How often each of them ran, by the profile's sizes. */
} Group;

/* A function of a library, in whose own code a line spends part of its instructions. */
typedef struct {
    int32_t line;
    Text name;    /* Without its parameters: "getc", or "java.util.LinkedList.node". */
    double share; /* Of the line's instructions at the largest size. */
} LibraryFunction;

/* Of the functions that were called while they were running, the one that was called most often. */
typedef struct {
    int32_t line; /* Where it begins. It is NO_LINE if there is no such function, or if that is not known. */
    Text name;    /* It is null for a function without one. */
    bool is_cached; /* A decorator may answer some calls, so only those that ran its body are counted. */
    double calls[PROFILE_MAX_SIZES]; /* They are counted as a profile's `line_runs` are. */
} Recursion;

/* One solution on one input family. */
typedef struct {
    Text solver, board;
    CountUnit unit;
    GArray *sizes;  /* Of ProfileSize, ascending. It is empty if nothing could be counted. */
    GArray *groups; /* Of Group. */
    /* Of Group, for CPython only: how often each Python line ran, with its number of bytecodes as the width.
     * These are no part of the total, and the groups are the interpreter's. If a group grows faster than
     * every line, samples say which line each group is charged to, and a line is a GROUP_CALLED if its single
     * executions get costlier. Otherwise all groups are charged to the busiest line. */
    GArray *traced_lines;
    /* Of Group, for compiled programs: the instructions of libraries that each line's own calls caused. They
     * are those of the called groups once more, where a function that several lines call has only one line.
     */
    GArray *library_lines;
    /* Of LibraryFunction, for native code and Java. Those that take little of their line are left out. */
    GArray *library_functions;
    /* Of Group, each of one line: the system calls that it caused. Of Python and Java, only reading and
     * writing is seen. */
    GArray *system_calls;
    /* Of Group, each of one line: how often the busiest part of the line ran as it is written, so that the
     * head of a loop runs once more than its body. These are no means: they are of each size's first input,
     * and NaN at a size that has no exact count. */
    GArray *line_runs;
    Recursion recursion;
    GArray *sweeps; /* Of Sweep. Only a problem with several sizes has any. */
    /* Of Sweep, whose groups are the most bytes that each holder of memory had. The first is a SWEEP_TOGETHER
     * with all sizes of the profile. It is empty where memory is not recorded. */
    GArray *memory;
    /* The line whose calls of its own function ran most often, or NO_LINE. */
    int32_t recursive_line;
    /* Why no larger size was counted. It is ok if the sizes or the budget ran out. It is skipped if a run was
     * stopped for passing `stop_instructions`, or (at N=0) if a tool is missing. Otherwise it is the fault.
     */
    Status stop;
    int64_t stop_n, stop_instructions;
    Cause stop_cause;
} Profile;

typedef enum {
    SWEEP_ALONE,    /* One size grows, and the others are held. */
    SWEEP_LOWERED,  /* It repeats some sizes of the sweep alone, with one of the others held lower. */
    SWEEP_TOGETHER, /* It is only the largest input of the profile itself, on which all sizes grew. */
} SweepKind;

typedef struct {
    SweepKind kind;
    size_t swept; /* The place of the size that is the `n` of its counts. */
    Sizes held;   /* The values of the other sizes. */
} SweepPlan;

/* All sweeps of a profile have the same groups and lines, in the same order. */
typedef struct {
    SweepPlan plan;
    Profile counts;
} Sweep;

typedef struct {
    Text solver;
    Text file; /* Its name, without a folder. */
    Text text; /* UTF-8. */
} Source;

static inline double group_instructions(const Group *group, size_t size) {
    return (double)group->width * group->executions[size];
}

Profile profile_new(Text solver, Text board, CountUnit unit);
void profile_clear(Profile *profile);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Profile, profile_clear)
/* Appends to `sweeps`, which is a list of that profile. */
Sweep *add_empty_sweep(const Profile *profile, GArray *sweeps, const SweepPlan *plan);
/* An array of Profile that owns them. */
GArray *profiles_new(void);

/* Each is null if there is none. */
const Profile *profile_of(const GArray *profiles, Text solver, Text board);
const Group *group_of_line(const GArray *groups, int32_t line);
const Source *source_of(const GArray *sources, Text solver);

GString *profiles_to_json(const GArray *profiles, const GArray *sources);
/* Appends to both arrays. `name` is for messages. */
bool profiles_from_json(const GString *json, const char *name, GArray *profiles, GArray *sources,
                        GError **error);
