/* Fills templates from a JSON object, with a small part of Mustache's syntax:
 *
 *   {{name}}   escaped text       {{#name}}...{{/name}}  once if set, or once for each item of a list
 *   {{&name}}  text as it is      {{?name}}...{{/name}}  once if set and not empty
 *   {{>block}} another template   {{^name}}...{{/name}}  if unset or empty
 *
 * A line that holds only a section or block tag leaves no trace, and a backslash joins its line to the next.
 * A template is a file of templates/, or a block of a language's folder there: from "@name" to the next "@".
 *
 * The code must put every name that a template mentions, if only as unset: null text, a false flag or an
 * empty list. That holds in a branch that is not taken too, except inside an empty list. A name that was
 * never put is a misspelling, and fails the tests, which set PIPEBENCH_CHECK_TEMPLATES.
 */
#pragma once

#include "bench/base/escape.h"
#include "bench/base/json.h"

/* Chooses the folder for all later words. English is the default, and has the blocks that another lacks. */
bool template_language(const char *code, GError **error);

/* Chooses a subfolder of each language's folder, whose blocks add to the general ones and replace those of
 * the same name. It gives one problem its own words. Null chooses none. */
void template_vocabulary(const char *folder);

/* Whether there is a block of that name, in the chosen language or in English. */
bool template_exists(const char *name);

/* CSV files are always English. Between these two calls, English is the language of the calling thread. */
void template_begin_english(void);
void template_end_english(void);

GString *template_render(const char *name, const json_t *values, Escaper escape);
/* Leaves no space at the end of a line and no two empty lines in a row, so that templates can be generous
 * with them. */
GString *template_markdown(const char *name, const json_t *values);

/* A block as plain text, with values given in pairs: SAY("board_random", "percent", "10"). */
#define SAY(...) template_say((const char *const[]){__VA_ARGS__, NULL})
Text template_say(const char *const *name_and_pairs);

/* A flag for SAY, whose values are all text. */
static inline const char *text_flag(bool is_set) {
    return is_set ? "" : NULL;
}

/* Null text leaves the name unset, also if an outer section has it. */
void put_text(json_t *object, const char *name, const char *text);
void put_number(json_t *object, const char *name, int64_t number);
void put_flag(json_t *object, const char *name, bool flag);
/* Puts an empty list, unless there is a list of that name already. */
void put_list(json_t *object, const char *name);
/* Adds an empty object to the list of that name, and returns it. */
json_t *put_item(json_t *object, const char *name);
