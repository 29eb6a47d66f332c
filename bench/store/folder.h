/* A run folder that this process alone may write to. */
#pragma once

#include "bench/store/load.h"

typedef struct {
    Text path;
    int lock;          /* The folder's descriptor. Its lock ends with the process. */
    GArray *set_aside; /* Of Text: the paths of the copies that were made of files that a user had edited. */
} RunFolder;

#define RUN_FOLDER_CLOSED                                                                                    \
    { .lock = -1 }

/* Refuses a folder that already holds files. */
bool run_folder_create(const char *path, RunFolder *folder, GError **error);
/* Creates a folder in `results`, named for the present UTC time; `results/latest` then links to it. */
bool run_folder_create_dated(const char *results, RunFolder *folder, GError **error);
bool run_folder_open(const char *path, RunFolder *folder, GError **error);
void run_folder_close(RunFolder *folder);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RunFolder, run_folder_close)

/* Call before replacing a file by one with that SHA-256. If a user has edited it, a copy is set aside. */
bool run_folder_make_way(const RunFolder *folder, const char *name, Text digest, GError **error);
/* Replaces a file atomically, after setting aside a copy if a user has edited it. Frees `contents`. */
bool run_folder_put(const RunFolder *folder, const char *name, GString *contents, GError **error);
bool run_folder_save_run(const RunFolder *folder, const Run *run, GError **error);
bool run_folder_save_table(const RunFolder *folder, const Run *run, RawTable table, GError **error);

/* Makes samples.csv ready for appending: creates it, cuts off its torn line, or sets aside an edited one. */
bool run_folder_begin_samples(const RunFolder *folder, const Run *run, GError **error);
bool run_folder_append(const RunFolder *folder, const Sample *sample, GError **error);

/* These give paths inside a run folder. */
Text custom_board_file(Text board);
Text failing_board_file(Text solver);

/* Stores the text of an input under one of those paths, and frees `input`. */
bool run_folder_save_input(const RunFolder *folder, const char *name, GString *input, GError **error);
