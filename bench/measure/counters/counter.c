#include "bench/measure/counters/counter.h"

#include "bench/base/embedded.h"
#include "bench/base/files.h"
#include "bench/measure/counters/protocol.h"

#include <unistd.h>

void counter_close(ProgramCounter *counter) {
    g_clear_pointer(&counter->server, server_free);
    g_clear_pointer(&counter->tracer, server_free);
}

bool write_guest(const char *name, const char *path, GError **error) {
    const EmbeddedFile *file = embedded_file(text_format("guests/%s", name));
    g_autoptr(GError) cause = NULL;
    return g_file_set_contents_full(path, file->contents, (gssize)file->length, G_FILE_SET_CONTENTS_NONE,
                                    0700, &cause) ||
           FAIL(error, "%s", cause->message);
}

GArray *read_tally_file(const Server *server, size_t column_count) {
    GArray *numbers = ARRAY_OF(int64_t);
    const Text path = server_path(server, TALLY_FILE);
    g_autoptr(GString) text = file_read(path, 256 * MIB, NULL);
    unlink(path);
    for (char *at = text ? text->str : NULL, *end = NULL; at; at = end) {
        const int64_t number = g_ascii_strtoll(at, &end, 10);
        if (end <= at) {
            break;
        }
        PUSH(int64_t, numbers, number);
    }
    return g_array_set_size(numbers, (guint)(numbers->len - numbers->len % column_count));
}
