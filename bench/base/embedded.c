#include "bench/base/embedded.h"

#include <glib.h>
#include <string.h>

const char *embedded(const char *name) {
    const EmbeddedFile *file = embedded_files;
    while (file->name && strcmp(file->name, name) != 0) {
        file++;
    }
    g_assert(file->name);
    return file->contents;
}
