/* Reads boards as people keep them (docs/problem.md). What could mean two things is an error.
 *
 * Cells may be separated by any spaces, commas or semicolons, or by nothing, and may stand in quotes or
 * brackets. A board without its N must be set off from the one before by a blank line or a note. The first
 * line may give the number of boards. Titles, notes, and comments after # or // are skipped, in any encoding.
 * An answer, such as "answer: 13" or "예제 출력 1" above a number, belongs to the board above it. If the file
 * has an answer before its first board, each belongs to the board below. */
#pragma once

#include "bench/pipes/generate.h"

#include <stdio.h>

typedef struct {
    guint board; /* This is an index into the file's `boards`. */
    Text place;  /* It has the form "FILE:LINE". */
    Text count;  /* This is the answer as it was written, so it may have commas. */
} NotedAnswer;

typedef struct {
    GArray *boards;  /* Of Board. There is at least one. */
    GArray *skipped; /* Of Text: a message for each title, note or comment line that was skipped. */
    GArray *answers; /* Of NotedAnswer, by board: the answers that the file's notes claim. */
} BoardFile;

/* Clear `file` afterwards, also on an error. A null path or "-" is standard input. */
bool board_file_read(const char *path, BoardFile *file, GError **error);
bool board_file_parse(FILE *stream, const char *name, BoardFile *file, GError **error);
void board_file_clear(BoardFile *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BoardFile, board_file_clear)
