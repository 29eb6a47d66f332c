/* Searches a folder for sources, and for the students in it who handed in none. */
#pragma once

#include "bench/base/text.h"

/* Why a hand-in has nothing to judge. */
typedef enum {
    LACK_NONE, /* It is a source. */
    LACK_EMPTY,
    LACK_OTHER_FILES,
    LACK_BROKEN_LINK,
    LACK_CIRCULAR_LINK,
    LACK_OUTWARD_LINK,
    LACK_ARCHIVE,
    LACK_UNKNOWN_LANGUAGE,
    LACK_EXTRA_EXTENSION, /* As in main.c.txt. */
} Lack;

typedef struct {
    Text path; /* A source, or else the student's file or folder. */
    Lack lack;
    Text instead; /* The name of what is there instead of a source. It is null if nothing is. */
} HandIn;

/* Adds to `hand_ins`, which is of HandIn, in the order of their paths. Files among the students' that may as
 * well be the teacher's, such as notes.txt, are added to `passed_over`, which is of Text. */
bool find_hand_ins(Text folder, GArray *hand_ins, GArray *passed_over, GError **error);
