/* The only part of the scorer that runs a program. */
#pragma once

#include "bench/study/assessment.h"
#include "tests/corpus/scorer/label.h"

/* One program, built for the problem that its label names. It must not move. */
typedef struct {
    Problem *problem;
    Assessment assessment;
} BuiltProgram;

/* The problem that the label names. It is null on an error. */
Problem *problem_for(const char *corpus, const Label *label, GError **error);
bool build_program(BuiltProgram *built, const char *corpus, const char *path, const Label *label,
                   GError **error);
void built_program_clear(BuiltProgram *built);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BuiltProgram, built_program_clear)

/* Fills the run of its assessment as `explain` does. */
bool measure_built_program(BuiltProgram *built, const Label *label, GError **error);
/* Times it, and gives the class that Google Benchmark names for those times. */
bool ask_rival(const BuiltProgram *built, const Label *label, Text *class, GError **error);
