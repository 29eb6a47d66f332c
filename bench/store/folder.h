/* A run folder that this process alone may write to. */
#pragma once

#include "bench/store/load.h"

typedef struct {
    Text path;
    int lock; /* The folder's descriptor. Its lock ends with the process. */
} RunFolder;

#define RUN_FOLDER_CLOSED                                                                                    \
    { .lock = -1 }

/* Refuses a folder that already holds files. */
bool run_folder_create(const char *path, RunFolder *folder, GError **error);
/* Tells without writing anything whether that would work. */
bool run_folder_could_be_created(const char *path, GError **error);
/* Creates a folder in `results`, named for the present UTC time; `results/latest` then links to it, unless
 * the user has put something else there. */
bool run_folder_create_dated(const char *results, RunFolder *folder, GError **error);
bool run_folder_open(const char *path, RunFolder *folder, GError **error);
void run_folder_close(RunFolder *folder);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RunFolder, run_folder_close)

/* These write and remove by the rule of store/output.h. `name` may lie in a subfolder, which is then created.
 * `contents` is freed. */
bool run_folder_put(const RunFolder *folder, const char *name, GString *contents, GError **error);
bool run_folder_remove(const RunFolder *folder, const char *name, GError **error);

bool run_folder_save_run(const RunFolder *folder, const Run *run, GError **error);
bool run_folder_save_table(const RunFolder *folder, const Run *run, RawTable table, GError **error);
bool run_folder_save_profiles(const RunFolder *folder, const Run *run, GError **error);

/* Makes samples.csv ready for appending: creates it, cuts off its torn line, or sets aside an edited one. */
bool run_folder_begin_samples(const RunFolder *folder, const Run *run, GError **error);
/* Rows are not synced, so a power cut can lose the last ones. `resume` takes those samples again. */
bool run_folder_append(const RunFolder *folder, const Sample *sample, GError **error);
/* Adds `dropped`, which is of Sample, to disturbed.csv. Then samples.csv gets the run's samples in one step.
 */
bool run_folder_replace_samples(const RunFolder *folder, const Run *run, const GArray *dropped,
                                GError **error);

/* These give paths inside a run folder. */
Text custom_board_file(Text board);
Text failing_board_file(Text solver);
