/* Reads what a program printed, and says what went wrong with it. */
#pragma once

#include "bench/boards/census.h"
#include "bench/measure/keeper.h"

typedef struct {
    Status status;
    Text answer;     /* the first word of the output, if it is a number */
    bool extra_text; /* the count is right, but more follows it */
    Text note;
} Reading;

/* The exact count and the count modulo 2^64 are both right. */
Reading read_answer(const ProcessEnd *end, const Board *board, uint64_t wrapped_paths, const Limits *limits);
