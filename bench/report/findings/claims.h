/* A claim is one number or word that can be cited. It becomes a row of claims.csv and a LaTeX macro, and
 * `combine` holds it against the same claim of other runs. */
#pragma once

#include "bench/report/findings/value.h"

/* Where a claim holds: on every machine; on every machine with this build; or only on this machine. */
typedef enum { SCOPE_ANY, SCOPE_BUILD, SCOPE_MACHINE } Scope;

/* The comments say which members of a Claim tell it from others of its kind. */
typedef enum {
    CLAIM_CLASS,               /* about */
    CLAIM_LEADING_COEFFICIENT, /* about */
    CLAIM_INSTRUCTIONS,        /* about, n */
    CLAIM_CACHE_MISSES,        /* about, n */
    CLAIM_BRANCH_MISSES,       /* about, n */
    CLAIM_CALLS,               /* about, n */
    CLAIM_LINE_RUNS,           /* about, n */
    CLAIM_OWN,        /* Of a kind that the problem defines: own, board, and any of variant, first_n and n. */
    CLAIM_EXPONENT,   /* about */
    CLAIM_FACTOR,     /* about */
    CLAIM_TIME,       /* about, n */
    CLAIM_RATIO,      /* about, n, rival */
    CLAIM_LAST_RATIO, /* about */
    CLAIM_LAST_RATIO_SIZE,  /* about */
    CLAIM_SLOWER_FROM,      /* about, rival */
    CLAIM_NODE_TIME,        /* about */
    CLAIM_PROJECTED_TIME,   /* about */
    CLAIM_PROJECTED_MEMORY, /* about */
    CLAIM_REACH_TIME,       /* about */
    CLAIM_REACH_MEMORY,     /* about */
    CLAIM_KIND_COUNT
} ClaimKind;

typedef struct {
    const char *name; /* The first part of the key. */
    const char *unit;
} ClaimFormat;

typedef struct {
    ClaimKind kind;
    const ClaimFormat *own;
    Scope scope;
    Value value;
    const FamilyResult *about; /* It is null for a claim about the inputs alone. */
    Text board;
    const Solution *rival;
    Text variant; /* It stands before the board in the key. */
    int64_t first_n, n;
    Text counted; /* What a program's steps are, in words. */

    /* add_claim formats these two from the rest. They are for output, and nothing parses them. */
    Text key;  /* An example is "ratio/memo/open/1024". */
    Text unit; /* It is null if the meaning depends on how far the run got. Such a claim is only a macro. */
} Claim;

/* `claims` is of Claim. The board of a claim that is about a result is that result's. */
void add_claim(GArray *claims, Claim claim);

/* The parts of a key that users choose. Each is null if the claim has none. */
typedef struct {
    Text solution, rival, board;
} ClaimNames;

ClaimNames claim_names(const Claim *claim);
/* The key that the claim has with those names. */
Text claim_key(const Claim *claim, const ClaimNames *names);

/* The first part of its key. */
const char *claim_kind_name(const Claim *claim);
