#include "bench/base/embedded.h"

#include <glib.h>
#include <string.h>

const char *embedded_or_null(const char *name) {
    const EmbeddedFile *file = embedded_files;
    while (file->name && strcmp(file->name, name) != 0) {
        file++;
    }
    return file->contents;
}

const char *embedded(const char *name) {
    const char *contents = embedded_or_null(name);
    g_assert(contents);
    return contents;
}
