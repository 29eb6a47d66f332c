/* A solution's source, with the growth and the share of each line. */
#pragma once

#include "bench/model/classify/complexity.h"

typedef struct {
    int32_t number;        /* From 1. */
    Text text;             /* As it is in the source, without its line end. */
    bool counted;          /* Some instruction was charged to it. If not, the rest is zero. */
    Complexity complexity; /* How its instructions grow, with those of the libraries that it calls. */
    double share;          /* Its share of all lines' instructions at the largest size. */
} ListedLine;

typedef enum {
    LISTING_COUNTED, /* Every instruction was charged to its line. */
    LISTING_TRACED,  /* Python's bytecodes were counted, without the work inside built-in operations. */
    LISTING_SAMPLED, /* The Python interpreter's instructions were charged to lines from a few samples. */
} ListingBasis;

typedef struct {
    Text file;     /* The name of the source, without a folder. */
    Text board;    /* The input family that was counted. */
    int64_t max_n; /* The size at which the shares were taken. */
    ListingBasis basis;
    GArray *lines; /* A ListedLine for every line of the source. It is null if there is no listing. */
} Listing;

/* `whole` is the profile's class. There is no listing if the profile has no sizes, or knows no lines. */
Listing listing_of(const Profile *profile, const Source *source, const NamedSizes *sizes,
                   const Complexity *whole);
void listing_clear(Listing *listing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Listing, listing_clear)
