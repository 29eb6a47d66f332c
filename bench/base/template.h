/* Fills templates from a JSON object, with a small part of Mustache's syntax:
 *
 *   {{name}}   escaped text       {{#name}}...{{/name}}  once if set, or once for each item of a list
 *   {{&name}}  text as it is      {{?name}}...{{/name}}  once if set and not empty
 *   {{>block}} another template   {{^name}}...{{/name}}  if unset or empty
 *
 * A line that holds only a section or block tag leaves no trace, and a backslash joins its line to the next.
 * A template is a file of templates/, or a block of a language's folder there: from "@name" to the next "@".
 */
#pragma once

#include "bench/base/escape.h"
#include "bench/store/run_json.h"

/* Chooses the folder for all later words. English is the default, and has the blocks that another lacks. */
bool template_language(const char *code, GError **error);

/* For words whose English is kept elsewhere: the language's block of that name, if it has one. */
Text template_translated(const char *name, Text original);

/* For CSV files: makes English the language, and returns the one to go back to with template_language. */
const char *template_pause_language(void);

GString *template_render(const char *name, const json_t *values, Escaper escape);
/* With no more than one empty line in a row, so that templates can be generous with them. */
GString *template_markdown(const char *name, const json_t *values);

/* A block as plain text, with values given in pairs: SAY("board_random", "percent", "10"). */
#define SAY(...) template_say((const char *const[]){__VA_ARGS__, NULL})
Text template_say(const char *const *name_and_pairs);

/* Null text leaves the name unset, also if an outer section has it. */
void put_text(json_t *object, const char *name, const char *text);
void put_number(json_t *object, const char *name, int64_t number);
void put_flag(json_t *object, const char *name, bool flag);
/* Adds an empty object to the list of that name, and returns it. */
json_t *put_item(json_t *object, const char *name);
