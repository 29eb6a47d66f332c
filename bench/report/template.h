/* Fills the files of templates/ from a JSON object, with a small part of Mustache's syntax:
 *
 *   {{name}}  escaped text        {{#name}}...{{/name}}  once if set, or once for each item of a list
 *   {{&name}} text as it is       {{^name}}...{{/name}}  if unset or empty
 *   {{>file}} another template
 *
 * A line that holds only a section or file tag leaves no trace, and a backslash joins its line to the next.
 */
#pragma once

#include "bench/report/escape.h"
#include "bench/store/run_json.h"

GString *template_render(const char *file, const json_t *values, Escaper escape);

/* Null text leaves the name unset. */
void put_text(json_t *object, const char *name, const char *text);
void put_number(json_t *object, const char *name, int64_t number);
void put_flag(json_t *object, const char *name, bool flag);
/* Adds an empty object to the list of that name, and returns it. */
json_t *put_item(json_t *object, const char *name);
