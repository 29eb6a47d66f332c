/* Holds the claims of several runs against each other (docs/replication.md). */
#pragma once

#include "bench/compare/combine/joint_claim.h"

/* Whether the runs give the same answer to a question. They are ordered from the mildest to the gravest. */
typedef enum {
    MATCH_ONE_RUN,      /* Only one run answers it. */
    MATCH_NOT_EXPECTED, /* The answer is a time, or rests on times. */
    MATCH_EQUAL,
    MATCH_NEARLY_EQUAL, /* The counts of one build differ, but no more than a C library can make them. */
    MATCH_LESS_PRECISE, /* One run has a class that the others are too coarse to confirm. */
    MATCH_OTHER_BUILDS, /* The counts differ, and the builds are not known to be the same. */
    MATCH_CONTRADICTION,
    MATCH_COUNT
} Match;

/* One thing that runs make claims about, such as the instructions of dp at N=256 on one family of inputs. */
typedef struct {
    const Claim *claim; /* The first that was made about it. */
    Scope scope;        /* The widest of its claims: a class from counts is held against a class from time. */
    GArray *values;     /* Of RunValue, in the order of the runs. */
    GArray *joints; /* Of JointClaim: one for each build or setup, as far as the scope tells them apart. */
    Match match;
} Question;

typedef struct {
    GArray *members;
    int32_t runs;      /* The members that are not copies. */
    GArray *questions; /* Of Question, with the widest scope first. */
} Combination;

/* `members` is of analysed Member, and must outlive the result. Each gains claims of all its counts. */
Combination combine_runs(GArray *members);
void combination_clear(Combination *combination);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Combination, combination_clear)
