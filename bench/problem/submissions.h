/* Finds the sources among files and folders, and names each by what tells it from the others. */
#pragma once

#include "bench/problem/hand_ins.h"
#include "bench/problem/languages.h"

/* Where a problem's folder has its own programs. */
#define SOLUTIONS_FOLDER "solutions"

typedef struct {
    Text file, name;
    Lack lack; /* If it has one, `file` is the student's file or folder, and cannot be built. */
    Text instead;
} Submission;

/* It is true of a folder that is too large to search, too. */
bool holds_sources(const char *folder);
/* Of Submission, or null on an error. `paths` and `taken` are of Text; the new names join `taken`. */
GArray *submissions_in(const GArray *paths, GArray *taken, GError **error);
/* Also finds the students who handed in no source. `passed_over` is that of find_hand_ins. */
GArray *submissions_of_class(const GArray *paths, GArray *passed_over, GError **error);

/* The name of the language that the user chose, if it can apply to the file, which is of its family or of
 * none. Otherwise, and if `chosen` is null, the result is null. */
Text dialect_for(const Language *chosen, const char *file);
