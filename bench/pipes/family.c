#include "bench/pipes/family.h"

#include "bench/base/units.h"

#include <math.h>
#include <string.h>

#define RANDOM_PREFIX "random:"

const FamilyInfo FAMILIES[FAMILY_COUNT] = {
    [FAMILY_OPEN] = {.name = "open", .summary = "no walls: the largest search tree"},
    [FAMILY_RANDOM] = {.name = RANDOM_PREFIX "P",
                       .summary = "each cell a wall with probability P; at least one path"},
    [FAMILY_WALLED_GOAL] = {.name = "walled-goal",
                            .summary = "one wall, on the goal: a long search for the answer 0"},
    [FAMILY_SEALED_GOAL] = {.name = "sealed-goal",
                            .summary = "a free goal behind two walls: testing the goal does not help"},
    [FAMILY_BARRIER] = {.name = "barrier",
                        .summary = "a diagonal line of walls: only 2N - 5 paths, which fit any integer type"},
    [FAMILY_WALLED_START] =
        {.name = "walled-start",
         .summary = "one wall, in front of the pipe: a long search from the goal for the answer 0"},
};

Family family_fixed(FamilyKind kind) {
    return (Family){.kind = kind, .name = text_of(FAMILIES[kind].name)};
}

Family family_random(int32_t density) {
    const Text share = format_short((double)density / DENSITY_SCALE, 6);
    return (Family){
        .kind = FAMILY_RANDOM, .density = density, .name = text_format(RANDOM_PREFIX "%s", share)};
}

bool family_parse(const char *text, Family *family, GError **error) {
    if (g_str_has_prefix(text, RANDOM_PREFIX)) {
        double share = NAN;
        if (!parse_decimal(text + strlen(RANDOM_PREFIX), &share) || share < 0 || share > 1) {
            return FAIL_INPUT(error, "the wall density in %s is not a number from 0 to 1", text_quoted(text));
        }
        const double density = share * DENSITY_SCALE;
        if (fabs(density - round(density)) > 1e-6) {
            return FAIL_INPUT(error, "the wall density in %s has more than 6 decimals", text_quoted(text));
        }
        *family = family_random((int32_t)lround(density));
        return true;
    }
    for (FamilyKind kind = 0; kind < FAMILY_COUNT; kind++) {
        if (strcmp(text, FAMILIES[kind].name) == 0) {
            *family = family_fixed(kind);
            return true;
        }
    }
    return FAIL_INPUT(
        error,
        "unknown board family %s; use open, random:P, walled-goal, sealed-goal, walled-start or barrier",
        text_quoted(text));
}

Text family_name_of(const char *typed) {
    Family family = {0};
    return family_parse(typed, &family, NULL) ? family.name : text_of(typed);
}
