#include "bench/base/embedded.h"

#include <glib.h>
#include <string.h>

/* Without such a file, it gives the empty entry that ends the list. */
static const EmbeddedFile *find(const char *name) {
    const EmbeddedFile *file = embedded_files;
    while (file->name && strcmp(file->name, name) != 0) {
        file++;
    }
    return file;
}

const EmbeddedFile *embedded_file(const char *name) {
    const EmbeddedFile *file = find(name);
    g_assert(file->name);
    return file;
}

const char *embedded(const char *name) {
    return embedded_file(name)->contents;
}

const char *embedded_or_null(const char *name) {
    return find(name)->contents;
}
