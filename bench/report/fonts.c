#include "bench/report/fonts.h"

#include <stdbool.h>
#include <sys/wait.h>

static bool lacks_font(gunichar letter) {
    const char *words[] = {"fc-list", "--quiet", text_format(":charset=%x", letter), NULL};
    int wait_status = 0;
    return g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
                        NULL, NULL, NULL, &wait_status, NULL) &&
           WIFEXITED(wait_status) && WEXITSTATUS(wait_status) == 1;
}

Text letter_without_font(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    static GHashTable *drawable = NULL; /* each question costs a process */
    drawable = drawable ? drawable : g_hash_table_new(NULL, NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        if ((uint8_t)*at < 0x80) {
            continue;
        }
        const Text letter = text_format("%.*s", (int)(g_utf8_next_char(at) - at), at);
        if (!g_hash_table_contains(drawable, letter) && lacks_font(g_utf8_get_char(at))) {
            return letter;
        }
        g_hash_table_add(drawable, (char *)letter);
    }
    return NULL;
}
