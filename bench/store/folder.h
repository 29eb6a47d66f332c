/* A run folder that this process alone may write to. */
#pragma once

#include "bench/store/load.h"

typedef struct {
    Text path;
    int lock;    /* descriptor of the folder; its lock ends with the process */
    int samples; /* descriptor of samples.csv, open for appending */
} RunFolder;

#define RUN_FOLDER_CLOSED                                                                                    \
    { NULL, -1, -1 }

/* Refuses a folder that already holds files. */
bool run_folder_create(const char *path, RunFolder *folder, GError **error);
/* A new folder in `results`, named for the present UTC time; `results/latest` then links to it. */
bool run_folder_create_dated(const char *results, RunFolder *folder, GError **error);
bool run_folder_open(const char *path, RunFolder *folder, GError **error);
void run_folder_close(RunFolder *folder);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RunFolder, run_folder_close)

/* Replaces a file, atomically, and frees `contents`. */
bool run_folder_put(const RunFolder *folder, const char *name, GString *contents, GError **error);
bool run_folder_save_run(const RunFolder *folder, const Run *run, GError **error);
bool run_folder_save_table(const RunFolder *folder, const Run *run, RawTable table, GError **error);

/* Makes samples.csv ready for appending: creates it, or cuts off its torn line. */
bool run_folder_begin_samples(RunFolder *folder, const Run *run, CsvState state, GError **error);
bool run_folder_append(const RunFolder *folder, const Sample *sample, GError **error);

/* Paths inside a run folder. */
Text custom_board_file(Text board);
Text failing_board_file(Text solver);

bool run_folder_save_input(const RunFolder *folder, const char *name, const Board *board, GError **error);
/* Keeps the board, with `what_happened` beside it, unless a failing board as small is there already. */
bool run_folder_save_failure(const RunFolder *folder, Text solver, const Board *board,
                             const char *what_happened, GError **error);
