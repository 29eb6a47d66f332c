/* run.json. */
#pragma once

#include "bench/base/json.h"
#include "bench/store/run.h"

#define RECEIPTS_KEY "receipts"

json_t *run_to_json(const Run *run);
GString *run_json_text(const json_t *root);
/* Into a run from run_new. `name` is for messages, and `format` gets the one that the run is stored in. */
bool run_from_json(const GString *contents, const char *name, Run *run, int32_t *format, GError **error);

/* Unknown fields are left out. */
json_t *record_to_json(const Schema *schema, const void *record);
/* `flags` are Jansson's. Returns `out`. */
GString *json_append(GString *out, const json_t *value, size_t flags);
