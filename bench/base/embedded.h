/* The plot scripts, the report templates and the counters' servers, compiled in so that the program needs no
 * files beside it. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;
    const char *contents;
    size_t length; /* A binary file has zero bytes within it. */
} EmbeddedFile;

/* Written by cmake/embed.cmake; ends with a null name. */
extern const EmbeddedFile embedded_files[];

/* The file of that name, which must exist. */
const EmbeddedFile *embedded_file(const char *name);
const char *embedded(const char *name);
const char *embedded_or_null(const char *name);
