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

/* The instructions that were run inside the calls from one place to one function. */
typedef struct {
    Location from;
    Text caller, callee;
    int64_t instructions;
} Call;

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
    GArray *traced_lines, *library_lines; /* Of Site. They are as in a Profile. */
    GBytes *input;                        /* A program's first input, as it reads it. */
    GString *output;                      /* What it printed for that. */
} Tally;

typedef enum { LIST_SITES, LIST_TRACED_LINES, LIST_LIBRARY_LINES } SiteList;

static inline const GArray *sites_in(const Tally *tally, SiteList list) {
    const GArray *const lists[] = {tally->sites, tally->traced_lines, tally->library_lines};
    return lists[list];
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
