/* Reads boards as people keep them (docs/boards.md). What could mean two things is an error. */
#pragma once

#include "bench/pipes/generate.h"

#include <stdio.h>

typedef struct {
    guint board; /* its index */
    Text place;  /* "FILE:LINE" */
    Text count;  /* a whole number, perhaps with commas */
} NotedAnswer;

typedef struct {
    GArray *boards;  /* of Board; at least one */
    GArray *skipped; /* of Text: a message for each title, note or comment line passed over */
    GArray *answers; /* of NotedAnswer, by board: what the notes claim */
} BoardFile;

/* Clear `file` afterwards, also on an error. A null path or "-" is standard input. */
bool board_file_read(const char *path, BoardFile *file, GError **error);
bool board_file_parse(FILE *stream, const char *name, BoardFile *file, GError **error);
void board_file_clear(BoardFile *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BoardFile, board_file_clear)
