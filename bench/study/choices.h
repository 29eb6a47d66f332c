/* What the user chose for a study. Whatever is null or zero comes from the problem's preset. */
#pragma once

#include "bench/problem/languages.h"

/* The value of one --program or --command. */
typedef struct {
    Text value;
    bool is_command;
} ProgramChoice;

typedef struct {
    const char *preset, *baseline;
    const char *solvers, *boards, *sizes; /* These are lists, with commas. */
    int32_t rounds;
    double time_limit_ns;
    int64_t memory_limit_bytes;
    const Language *language;
    GArray *programs; /* Of ProgramChoice. */
    /* No problem has a say in these, so they start as in USUAL_CHOICES. */
    int64_t seed;
    double warmup_ns, min_time_ns;
    bool counts;
} Choices;

#define USUAL_CHOICES                                                                                        \
    ((Choices){.seed = 1, .warmup_ns = MILLISECOND_NS, .min_time_ns = 2 * MILLISECOND_NS, .counts = true})
