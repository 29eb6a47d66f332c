/* `compare` and `combine`, from the run folders to what is printed and written. Both only read the runs. */
#pragma once

#include "bench/base/text.h"

typedef struct {
    double threshold;
    bool fail_if_worse;
    const char *out; /* The folder for the report, or null for none. */
} CompareChoices;

/* `folders` is of Text. */
bool compare_folders(const GArray *folders, CompareChoices choices, GError **error);
bool combine_folders(const GArray *folders, const char *out, GError **error);
