/* The counts of one size as a counter gives them, before they are put into groups. */
#pragma once

#include "bench/problem/problem.h"

/* Where an instruction lies. For a block of bytecode or a Python line, the address is any number of its own.
 */
typedef struct {
    Text object; /* The path of the executable or library. */
    uint64_t address;
} Location;

/* One instruction, or several that always run together. */
typedef struct {
    Location location;
    Text function;
    GroupKind kind;
    int32_t line;
    int64_t width, executions;
} Site;

/* What was run inside the calls from one place to one function. */
typedef struct {
    Location from;
    Text caller, callee;
    int64_t instructions, system_calls;
} Call;

/* A cached function is a recursive one behind a decorator, which may answer a call without running it. */
typedef enum {
    STEP_LINE,
    STEP_FUNCTION,
    STEP_RECURSIVE_FUNCTION,
    STEP_CACHED_FUNCTION,
    STEP_REENTRY
} StepKind;

/* A row of protocol.h's STEPS_FILE: how often a line ran, a function was called, or a line called one that
 * was running already. It is what a reader would count in the source, whatever an optimiser makes of that. */
typedef struct {
    StepKind kind;
    int32_t line;
    Text name; /* Of a function. It is null if that has none. */
    int64_t count;
} StepCount;

/* The counts are sums over the inputs. A location can have several sites, which add up. */
typedef struct {
    int64_t n;
    int32_t inputs;
    Status status; /* It is STATUS_SKIPPED if the run passed its limit of instructions. */
    Cause cause;
    int64_t instructions, cache_misses, branch_misses; /* These include the start-up. */
    int64_t start_up_instructions;
    int64_t input_bytes, output_bytes;
    int64_t nodes;
    GArray *sites, *calls;
    GArray *traced_lines, *library_lines, *system_calls; /* Of Site. They are as in a Profile. */
    GArray *steps;   /* Of StepCount, on the first input alone. It is empty if they are not known. */
    GBytes *input;   /* A program's first input, as it reads it. */
    GString *output; /* What it printed for that. */
} Tally;

typedef enum { LIST_SITES, LIST_TRACED_LINES, LIST_LIBRARY_LINES, LIST_SYSTEM_CALLS } SiteList;

static inline const GArray *sites_in(const Tally *tally, SiteList list) {
    const GArray *const lists[] = {tally->sites, tally->traced_lines, tally->library_lines,
                                   tally->system_calls};
    return lists[list];
}

/* The site that stands for a whole line. */
static inline Site site_of_line(int32_t line, GroupKind kind, int64_t executions) {
    return (Site){
        .location.address = (uint64_t)line, .kind = kind, .line = line, .width = 1, .executions = executions};
}

/* The tally of one input, on which nothing is counted yet. */
Tally tally_new(const Input *input);
/* The copy has the counts, but not the input and the output. */
Tally tally_copy(const Tally *tally);
void tally_clear(Tally *tally);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tally, tally_clear)
/* An array of Tally that owns them. */
GArray *tallies_new(void);
/* Moves the tally into such an array, which stays in the order of N. One of the same N there takes its
 * counts. */
void tallies_take(GArray *tallies, Tally *tally);

void tally_fail(Tally *tally, Status status, Cause cause);
int compare_locations(const Location *a, const Location *b);
