/* The facts of a problem. They are plain data, stored in run.json, and they are all that analysis and
 * reporting know about the problem. */
#pragma once

#include "bench/base/units.h"
#include "bench/problem/sizes.h"

enum { MAX_JUDGES = 2, MAX_FAMILIES = 16 };

/* One online judge that poses the problem, with the limits of its statement. */
typedef struct {
    Text name;
    int32_t max_n;
    int64_t
        max_answer; /* The statement promises that no answer is larger. Negative if it promises nothing. */
    double time_limit_ns;
    int64_t memory_limit_bytes;
    Text hardest_family;   /* At max_n, its input is the hardest legal one for a search. Null if unknown. */
    int64_t hardest_nodes; /* The size of the search tree of that input. Negative if unknown. */
} Judge;

/* One way to make an input of any size. */
typedef struct {
    Text name;           /* A family can take a parameter after a colon: "random:0.1" is of "random". */
    bool random;         /* Each round has another input. */
    double limit_factor; /* The factor that its nodes tend to grow by when N goes up by one, or NaN. */
    Text generator;      /* In a user's problem, this command line makes the inputs. */
    Text sha256;         /* It is the hash of that line and of the files that the line names. */
    Text primes_of;      /* Its input at any size is that of this family, at the nearest prime below. */
    /* Its inputs are those of this family, with sizes that grow in proportion to `corner`. A stored run has
     * those sizes only in the name. */
    Text corner_of;
    Sizes corner;
} InputFamily;

typedef struct {
    Text kind; /* It names the code that has the problem's operations, such as "folder". */
    Text name, title;
    Text reference;       /* This file of its folder gives the right answers. */
    int32_t min_n, max_n; /* This is the range of the main size. */
    NamedSizes sizes;
    Text description; /* It makes the inputs (docs/explain.md). It is null if something else does. */
    /* An input has about N^input_degree values. A problem that knows the work of its inputs gives this too.
     */
    int32_t input_degree;
    Judge judges[MAX_JUDGES]; /* There is at least one, and the study is about the first. */
    size_t judge_count;
    InputFamily families[MAX_FAMILIES];
    size_t family_count;
} ProblemFacts;

#define FOR_EACH_JUDGE(judge, facts) FOR_EACH_OF (const Judge, judge, (facts)->judges, (facts)->judge_count)

static inline const Judge *main_judge(const ProblemFacts *facts) {
    return &facts->judges[0];
}

static inline bool is_main_judge(const ProblemFacts *facts, const Judge *judge) {
    return text_equal(judge->name, main_judge(facts)->name);
}

/* Sets that of the main judge. A slow machine is as slow for every judge, so the others keep their ratio. */
void set_time_limits(ProblemFacts *facts, double time_limit_ns);
void set_memory_limits(ProblemFacts *facts, int64_t memory_limit_bytes);

/* Whether the judge could pose an input of that size with that answer. */
bool judge_allows(const Judge *judge, int32_t n, uint64_t answer);

/* The largest N that any judge poses. */
int32_t largest_judged_n(const ProblemFacts *facts);
/* No judge poses so large an input, so a failure there is no wrong answer. */
bool is_beyond_judges(const ProblemFacts *facts, int64_t n);
/* A search is projected to every size up to this one, to show what each judge would ask of it. */
int32_t largest_projected_n(const ProblemFacts *facts);

/* `name` is as in the `board` column of a run. The result is null if the problem has no such family. */
const InputFamily *family_named(const ProblemFacts *facts, const char *name);
/* Such a family has no curve that reaches the largest N, so it is only checked. */
bool ends_early(const ProblemFacts *facts, const InputFamily *family);
/* `n`, or the main size at which the family ends if that is less. */
int64_t size_within_family(const ProblemFacts *facts, const char *name, int64_t n);
bool family_is_random(const ProblemFacts *facts, const char *name);
