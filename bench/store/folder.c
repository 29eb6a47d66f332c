#include "bench/store/folder.h"

#include "bench/base/files.h"
#include "bench/store/run_json.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define INPUTS_FOLDER "inputs"
/* This file has a line "SHA-256 NAME" for each version of each file that pipebench has written. A file
 * whose checksum is not among them was edited by a user. */
#define LEDGER_FILE ".written"

/* The child of a killed run holds the lock for a moment longer. */
enum { LOCK_TRIES = 25, LOCK_RETRY_MICROSECONDS = 20000 };

bool run_folder_open(const char *path, RunFolder *folder, GError **error) {
    folder->path = text_of(path);
    folder->set_aside = ARRAY_OF(Text);
    folder->lock = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder->lock < 0 && file_exists(path)) {
        return FAIL_INPUT(error, "%s is a file; name the run's folder", path);
    }
    if (folder->lock < 0 || access(path, W_OK) != 0) {
        return FAIL_INPUT(error, "cannot write to the folder %s: %s", path, g_strerror(errno));
    }
    for (int32_t tries = 0; tries < LOCK_TRIES; tries++) {
        if (flock(folder->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            return true;
        }
        g_usleep(LOCK_RETRY_MICROSECONDS);
    }
    return FAIL_INPUT(error, "%s is in use by another pipebench process", path);
}

/* The user chose this path, so a failure is bad input, unlike that of folder_create. */
static bool create_chosen_folder(const char *path, GError **error) {
    if (g_mkdir_with_parents(path, 0777) != 0) {
        return FAIL_INPUT(error, "cannot create the folder %s: %s", path, g_strerror(errno));
    }
    return true;
}

bool run_folder_create(const char *path, RunFolder *folder, GError **error) {
    if (!create_chosen_folder(path, error) || !run_folder_open(path, folder, error)) {
        return false;
    }
    g_autoptr(GDir) entries = g_dir_open(path, 0, NULL);
    if (entries && g_dir_read_name(entries)) {
        const bool holds_run = file_exists(path_join(path, RUN_FILE));
        return FAIL_INPUT(error, "the folder %s already holds files; name a new one%s", path,
                          holds_run ? ", or finish an interrupted run with 'pipebench resume'" : "");
    }
    /* access() lets root write anywhere, even where the file system will refuse, so try it. */
    const Text probe = path_join(path, INPUTS_FOLDER);
    if (mkdir(probe, 0777) != 0 || rmdir(probe) != 0) {
        return FAIL_INPUT(error, "cannot write to the folder %s: %s", path, g_strerror(errno));
    }
    return true;
}

bool run_folder_create_dated(const char *results, RunFolder *folder, GError **error) {
    if (!create_chosen_folder(results, error)) {
        return false;
    }
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *date = g_date_time_format(now, "%Y-%m-%dT%H-%M-%SZ");
    /* Runs that start in the same second get the suffixes -2, -3 and so on. */
    Text name = date;
    for (int32_t number = 2; mkdir(path_join(results, name), 0777) != 0 && errno == EEXIST; number++) {
        name = text_format("%s-%d", date, number);
    }
    if (!run_folder_create(path_join(results, name), folder, error)) {
        return false;
    }
    /* The link is made elsewhere and renamed, which replaces the old one atomically. Some file systems have
     * no links, and the run does not need this one, so a failure is no error. */
    const Text link = path_join(folder->path, "latest");
    if (symlink(name, link) == 0 && rename(link, path_join(results, "latest")) != 0) {
        unlink(link);
    }
    return true;
}

void run_folder_close(RunFolder *folder) {
    g_clear_pointer(&folder->set_aside, g_array_unref);
    if (folder->lock >= 0) {
        close(folder->lock);
    }
}

/* Copies a file to NAME.edited.EXTENSION, or to the first free name after that. */
static bool set_aside(const RunFolder *folder, const char *name, GError **error) {
    const Text path = path_join(folder->path, name);
    const char *dot = strrchr(path, '.');
    Text copy = text_format("%.*s.edited%s", (int)(dot - path), path, dot);
    for (int32_t number = 2; g_file_test(copy, G_FILE_TEST_EXISTS); number++) {
        copy = text_format("%.*s.edited-%d%s", (int)(dot - path), path, number, dot);
    }
    g_autoptr(GString) contents = file_read(path, RUN_FILE_MAX_BYTES, error);
    if (!contents || !file_replace(copy, contents, error)) {
        return false;
    }
    PUSH(Text, folder->set_aside, copy);
    return true;
}

static GString *read_ledger(const RunFolder *folder, GError **error) {
    const Text path = path_join(folder->path, LEDGER_FILE);
    return file_exists(path) ? file_read(path, RUN_FILE_MAX_BYTES, error) : g_string_new("");
}

static Text ledger_line(Text digest, const char *name) {
    return text_format("%s %s\n", digest, name);
}

/* A file that the ledger does not name counts as unedited, since a published run comes without a ledger. */
static bool was_edited(const RunFolder *folder, const GString *ledger, const char *name) {
    if (!strstr(ledger->str, ledger_line("", name))) {
        return false;
    }
    const Text digest = file_sha256(path_join(folder->path, name));
    return digest && !strstr(ledger->str, ledger_line(digest, name));
}

bool run_folder_make_way(const RunFolder *folder, const char *name, Text digest, GError **error) {
    g_autoptr(GString) ledger = read_ledger(folder, error);
    if (!ledger) {
        return false;
    }
    if (was_edited(folder, ledger, name) && !set_aside(folder, name, error)) {
        return false;
    }
    const Text line = ledger_line(digest, name);
    if (strstr(ledger->str, line)) {
        return true;
    }
    return file_append(path_join(folder->path, LEDGER_FILE), line, error);
}

bool run_folder_put(const RunFolder *folder, const char *name, GString *contents, GError **error) {
    g_autoptr(GString) owned = contents;
    return run_folder_make_way(folder, name, text_sha256(owned), error) &&
           file_replace(path_join(folder->path, name), owned, error);
}

bool run_folder_save_run(const RunFolder *folder, const Run *run, GError **error) {
    return run_folder_put(folder, RUN_FILE, run_to_json(run), error);
}

bool run_folder_save_table(const RunFolder *folder, const Run *run, RawTable table, GError **error) {
    return run_folder_put(folder, RAW_TABLES[table].file,
                          csv_of(RAW_TABLES[table].schema, run_table(run, table)), error);
}

bool run_folder_begin_samples(const RunFolder *folder, const Run *run, GError **error) {
    const Text path = path_join(folder->path, SAMPLES_FILE);
    g_autoptr(GString) stored = file_exists(path) ? file_read(path, RUN_FILE_MAX_BYTES, NULL) : NULL;
    g_autoptr(GString) ours = csv_of(&SAMPLE_SCHEMA, run->samples);
    if (stored) {
        /* New rows might not fit a file that has been through a spreadsheet. A torn last line is no edit. */
        const bool as_written =
            run->torn ? g_str_has_prefix(stored->str, ours->str) : g_string_equal(stored, ours);
        if (!as_written && !set_aside(folder, SAMPLES_FILE, error)) {
            return false;
        }
    }
    return file_replace(path, ours, error);
}

bool run_folder_append(const RunFolder *folder, const Sample *sample, GError **error) {
    g_autoptr(GString) row = g_string_new("");
    csv_append_record(row, &SAMPLE_SCHEMA, sample);
    return file_append(path_join(folder->path, SAMPLES_FILE), row->str, error);
}

/* "file:mine.txt#1" is kept in inputs/board-mine.txt-1.txt. */
Text custom_board_file(Text board) {
    g_autofree char *name = g_strdelimit(g_strdup(strchr(board, ':') + 1), "#", '-');
    return text_format(INPUTS_FOLDER "/board-%s.txt", name);
}

Text failing_board_file(Text solver) {
    return text_format(INPUTS_FOLDER "/failed-%s.txt", solver);
}

bool run_folder_save_input(const RunFolder *folder, const char *name, GString *input, GError **error) {
    g_autoptr(GString) owned = input;
    return folder_create(path_join(folder->path, INPUTS_FOLDER), error) &&
           run_folder_put(folder, name, g_steal_pointer(&owned), error);
}
