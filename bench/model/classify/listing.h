/* A solution's source, with the growth and the share of each line. */
#pragma once

#include "bench/model/classify/complexity.h"

typedef struct {
    int32_t number;        /* From 1. */
    Text text;             /* As it is in the source, without its line end. */
    bool counted;          /* Some instruction was charged to it. If not, the rest is zero. */
    Complexity complexity; /* How its instructions grow, with those of the libraries that it calls. */
    /* model/line_costs.h sets the rest. */
    double share;        /* Its share of all lines' cost at the listing's `n`. */
    double system_share; /* This part of that share goes to its system calls. It is 0 if that is not known. */
    double largest_system_calls; /* About so many it makes at `n`. */
    double work, system_calls;   /* These are as counted at `max_n`. The work is instructions or bytecodes. */
    double runs;                 /* How often it ran at `max_n`, or NaN. */
} ListedLine;

typedef enum {
    LISTING_COUNTED, /* Every instruction was charged to its line. */
    LISTING_TRACED,  /* Python's bytecodes were counted, without the work inside built-in operations. */
    LISTING_SAMPLED, /* The Python interpreter's instructions were charged to lines from a few samples. */
    LISTING_MIXED,   /* The classes are those of the bytecodes, and the shares come from samples. */
} ListingBasis;

typedef struct {
    Text file;     /* The name of the source, without a folder. */
    Text board;    /* The input family that was counted. */
    int64_t max_n; /* The largest size that was counted. */
    int64_t
        n; /* The size that the shares are for: the largest input, if the counts can be continued to it. */
    int32_t costliest_line; /* It has the largest share, or is NO_LINE. */
    ListingBasis basis;
    bool weighs_system_calls; /* The shares are then of the time, and otherwise of the instructions. */
    GArray *lines; /* A ListedLine for every line of the source. It is null if there is no listing. */
} Listing;

/* `whole` is the profile's class. There is no listing if the profile has no sizes, or knows no lines. */
Listing listing_of(const Profile *profile, const Source *source, const NamedSizes *sizes,
                   const Complexity *whole);
void listing_clear(Listing *listing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Listing, listing_clear)
