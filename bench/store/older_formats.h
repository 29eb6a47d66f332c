/* All that is known about the formats of earlier releases. Loading converts such a run in memory, so that no
 * other code sees an older format, and its files stay as they are. */
#pragma once

#include "bench/base/json.h"
#include "bench/store/run.h"

/* Turns the contents of a run.json of that format into those of the current one. */
void upgrade_json(int32_t format, json_t *root);

/* How many of the schema's first fields a table of that format must have. The others are read as unknown. */
size_t columns_of_format(int32_t format, const Schema *schema);

/* Converts the rows of a run that has just been loaded from that folder. */
void upgrade_rows(int32_t format, const char *folder, Run *run);
