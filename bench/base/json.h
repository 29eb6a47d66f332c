/* Jansson, with what GLib's conventions add to it. */
#pragma once

#include <glib.h>
#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* Makes a string from any bytes. Jansson's own json_string refuses those that are not UTF-8. */
static inline json_t *json_text(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}
