/* A run folder that this process alone may write to. */
#pragma once

#include "bench/store/load.h"
#include "solvers/board.h"

typedef struct {
    Text path;
    int lock;          /* descriptor of the folder; its lock ends with the process */
    GArray *set_aside; /* of Text: copies that were made of files that a user had edited */
} RunFolder;

#define RUN_FOLDER_CLOSED                                                                                    \
    { NULL, -1, NULL }

/* Refuses a folder that already holds files. */
bool run_folder_create(const char *path, RunFolder *folder, GError **error);
/* A new folder in `results`, named for the present UTC time; `results/latest` then links to it. */
bool run_folder_create_dated(const char *results, RunFolder *folder, GError **error);
bool run_folder_open(const char *path, RunFolder *folder, GError **error);
void run_folder_close(RunFolder *folder);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RunFolder, run_folder_close)

/* Call before replacing a file by one with that SHA-256. If a user has edited it, a copy is set aside. */
bool run_folder_make_way(const RunFolder *folder, const char *name, Text digest, GError **error);
/* Makes way for a file, replaces it atomically, and frees `contents`. */
bool run_folder_put(const RunFolder *folder, const char *name, GString *contents, GError **error);
bool run_folder_save_run(const RunFolder *folder, const Run *run, GError **error);
bool run_folder_save_table(const RunFolder *folder, const Run *run, RawTable table, GError **error);

/* Makes samples.csv ready for appending: creates it, cuts off its torn line, or sets aside an edited one. */
bool run_folder_begin_samples(const RunFolder *folder, const Run *run, GError **error);
bool run_folder_append(const RunFolder *folder, const Sample *sample, GError **error);

/* Paths inside a run folder. */
Text custom_board_file(Text board);
Text failing_board_file(Text solver);

bool run_folder_save_input(const RunFolder *folder, const char *name, const Board *board, GError **error);
/* Keeps the board, with `what_happened` beside it, unless a smaller failing board is there already. */
bool run_folder_save_failure(const RunFolder *folder, Text solver, const Board *board,
                             const char *what_happened, GError **error);
