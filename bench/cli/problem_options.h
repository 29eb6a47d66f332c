/* The options that say which problem is meant. They name its folder, or they stand for its problem.ini. */
#pragma once

#include "bench/cli/options.h"
#include "bench/problems.h"

/* These are rows for a command's table of options. One that checks answers adds OPTION_REFERENCE. */
// clang-format off
#define INPUT_OPTION \
    {.id = OPTION_INPUT, .name = "input", .value = "TEXT", \
     .help = "describes any problem's input: 'N; A[N]; N <= 1e5; A <= 1e9' (docs/explain.md)"}
#define PROBLEM_OPTIONS \
    INPUT_OPTION, \
    {.id = OPTION_GENERATOR, .name = "generator", .value = "COMMAND", \
     .help = "prints one input of any problem, such as 'gen.py {n} {seed}'; may be repeated"}, \
    {.id = OPTION_SIZE, .name = "size", .value = "NAME=RANGE", \
     .help = "a size of the generator, such as M=1..100000 for {m}; up to three"}, \
    {.id = OPTION_MIN_N, .name = "min-n", .value = "N", .help = "the smallest N for the generator (1)"}, \
    {.id = OPTION_MAX_N, .name = "max-n", .value = "N", .help = "the largest N for the generator (100000)"}, \
    {.id = OPTION_PROBLEM, .name = "problem", .value = "DIR", \
     .help = "a problem's folder, in place of 17070 (docs/own-problem.md)"}
// clang-format on

bool option_problem(const Arguments *arguments, ProblemRequest *problem, GError **error);
/* The same for a command that has only --input and --problem of those. */
bool option_described_problem(const Arguments *arguments, ProblemRequest *problem, GError **error);
