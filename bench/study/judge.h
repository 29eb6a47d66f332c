/* Gives each submission its verdicts and its class, prints them, and writes them if asked. */
#pragma once

#include "bench/problem/languages.h"
#include "bench/problems.h"

typedef struct {
    ProblemRequest problem;
    const GArray *paths;      /* Of Text: the files and folders that hold the submissions. */
    const Language *language; /* It is null unless the user chose one. */
    double time_limit_ns;     /* The limits and the number of jobs are zero unless the user chose them. */
    int64_t memory_limit_bytes;
    int64_t jobs;
    TrialPlan trials;
    bool counts;     /* Without counts there are verdicts, but no classes. */
    const char *out; /* It is null if nothing is to be written. */
} JudgeRequest;

bool judge_submissions(const JudgeRequest *request, GError **error);
