/* Reads the problem.ini of a problem's folder (docs/own-problem.md). */
#pragma once

#include "bench/problem/declared_sizes.h"
#include "bench/problem/facts.h"

#define PROBLEM_FILE "problem.ini"

/* A value as the user wrote it, with its place for messages: "lis/problem.ini:7: reference". */
typedef struct {
    Text value; /* It is null if the key is absent. */
    Text place;
} Setting;

typedef struct {
    Text name;
    Setting generator;
} FamilySetting;

typedef struct {
    Text name;
    Setting range;
} SizeSetting;

typedef struct {
    Text folder; /* Paths in the file count from here. */
    Text name, title;
    int64_t min_n, max_n; /* This is the range of the main size. */
    DeclaredSizes sizes;
    double time_limit_ns;
    int64_t memory_limit_bytes;
    double tolerance; /* It is 0 if numbers must be printed alike. */
    Setting reference, checker;
    Setting input; /* A description. It stands for the sizes and the families, which are then left empty. */
    FamilySetting families[MAX_FAMILIES];
    size_t family_count;
} ProblemFile;

/* The values that a file has for each key that it leaves out. */
ProblemFile problem_file_defaults(const char *folder);
/* Fills `sizes`, and sets min_n and max_n to the range of the main one. If the file has a max_n already, that
 * declares N before the others. */
bool problem_file_declare_sizes(ProblemFile *file, const SizeSetting *sizes, size_t count, GError **error);
/* Adds parts to the description, which may be given in several pieces. */
void problem_file_add_input(ProblemFile *file, Setting parts);
bool problem_file_read(const char *folder, ProblemFile *file, GError **error);
