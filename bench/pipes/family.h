/* The families of boards, by their canonical names. */
#pragma once

#include "bench/base/text.h"

typedef enum {
    FAMILY_OPEN,
    FAMILY_RANDOM,
    FAMILY_WALLED_GOAL,
    FAMILY_SEALED_GOAL,
    FAMILY_BARRIER,
    FAMILY_WALLED_START,
    FAMILY_COUNT
} FamilyKind;

enum { DENSITY_SCALE = 1000000 };

typedef struct {
    FamilyKind kind;
    int32_t density; /* A random board has about this many walls per DENSITY_SCALE cells. */
    Text name;
} Family;

typedef struct {
    const char *name;
    const char *summary;
} FamilyInfo;

extern const FamilyInfo FAMILIES[FAMILY_COUNT];

bool family_parse(const char *text, Family *family, GError **error);
/* The canonical name of the family that is meant, or else the text itself. */
Text family_name_of(const char *typed);
Family family_fixed(FamilyKind kind);
Family family_random(int32_t density);
