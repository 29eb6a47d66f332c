/* The plot scripts and report templates, compiled in so that the program needs no files beside it. */
#pragma once

typedef struct {
    const char *name;
    const char *contents;
} EmbeddedFile;

/* Written by cmake/embed.cmake; ends with a null name. */
extern const EmbeddedFile embedded_files[];

/* The file of that name, which must exist. */
const char *embedded(const char *name);
const char *embedded_or_null(const char *name);
