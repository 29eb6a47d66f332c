#include "bench/store/folder.h"

#include "bench/base/files.h"
#include "bench/boards/read.h"
#include "bench/store/run_json.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define INPUTS_FOLDER "inputs"

/* The child of a killed run holds the lock for a moment longer. */
enum { LOCK_TRIES = 25, LOCK_RETRY_MICROSECONDS = 20000 };

bool run_folder_open(const char *path, RunFolder *folder, GError **error) {
    folder->path = text_of(path);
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

static bool create_as_asked(const char *path, GError **error) {
    return g_mkdir_with_parents(path, 0777) == 0 ||
           FAIL_INPUT(error, "cannot create the folder %s: %s", path, g_strerror(errno));
}

bool run_folder_create(const char *path, RunFolder *folder, GError **error) {
    if (!create_as_asked(path, error) || !run_folder_open(path, folder, error)) {
        return false;
    }
    g_autoptr(GDir) entries = g_dir_open(path, 0, NULL);
    if (entries && g_dir_read_name(entries)) {
        return FAIL_INPUT(error,
                          "the folder %s already holds files; name a new one, or finish an interrupted "
                          "run with 'pipebench resume'",
                          path);
    }
    /* For root, only trying tells. */
    const Text probe = path_join(path, INPUTS_FOLDER);
    return (mkdir(probe, 0777) == 0 && rmdir(probe) == 0) ||
           FAIL_INPUT(error, "cannot write to the folder %s: %s", path, g_strerror(errno));
}

bool run_folder_create_dated(const char *results, RunFolder *folder, GError **error) {
    if (!create_as_asked(results, error)) {
        return false;
    }
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *date = g_date_time_format(now, "%Y-%m-%dT%H-%M-%SZ");
    Text name = date;
    for (int32_t twin = 2; mkdir(path_join(results, name), 0777) != 0 && errno == EEXIST; twin++) {
        name = text_format("%s-%d", date, twin);
    }
    if (!run_folder_create(path_join(results, name), folder, error)) {
        return false;
    }
    /* The link is a convenience that some file systems cannot give. */
    const Text link = path_join(folder->path, "latest");
    if (symlink(name, link) == 0 && rename(link, path_join(results, "latest")) != 0) {
        unlink(link);
    }
    return true;
}

void run_folder_close(RunFolder *folder) {
    if (folder->samples >= 0) {
        close(folder->samples);
    }
    if (folder->lock >= 0) {
        close(folder->lock);
    }
}

bool run_folder_put(const RunFolder *folder, const char *name, GString *contents, GError **error) {
    g_autoptr(GString) owned = contents;
    return file_replace(path_join(folder->path, name), owned, error);
}

bool run_folder_save_run(const RunFolder *folder, const Run *run, GError **error) {
    return run_folder_put(folder, RUN_FILE, run_to_json(run), error);
}

bool run_folder_save_table(const RunFolder *folder, const Run *run, RawTable table, GError **error) {
    return run_folder_put(folder, RAW_TABLES[table].file,
                          csv_of(RAW_TABLES[table].schema, run_table(run, table)), error);
}

bool run_folder_begin_samples(RunFolder *folder, const Run *run, CsvState state, GError **error) {
    const Text path = path_join(folder->path, SAMPLES_FILE);
    g_autoptr(GString) stored = file_exists(path) ? file_read(path, RUN_FILE_MAX_BYTES, NULL) : NULL;
    g_autoptr(GString) header = g_string_new("");
    csv_append_header(header, &SAMPLE_SCHEMA);
    bool ready = true;
    if (stored && g_str_has_prefix(stored->str, header->str) && !state.decimal_commas) {
        g_string_truncate(stored, state.whole_bytes);
        g_string_append(stored, g_str_has_suffix(stored->str, "\n") ? "" : "\n");
        ready = file_replace(path, stored, error);
    } else {
        /* New rows would not fit a spreadsheet's layout, so its file is kept under another name. */
        ready = (!stored || file_replace(path_join(folder->path, "samples.edited.csv"), stored, error)) &&
                run_folder_put(folder, SAMPLES_FILE, csv_of(&SAMPLE_SCHEMA, run->samples), error);
    }
    folder->samples = ready ? open(path, O_WRONLY | O_APPEND | O_CLOEXEC) : -1;
    return ready && (folder->samples >= 0 || FAIL(error, "cannot write %s: %s", path, g_strerror(errno)));
}

bool run_folder_append(const RunFolder *folder, const Sample *sample, GError **error) {
    g_autoptr(GString) row = g_string_new("");
    csv_append_record(row, &SAMPLE_SCHEMA, sample);
    const off_t length = lseek(folder->samples, 0, SEEK_END);
    if (write_all(folder->samples, row->str, row->len)) {
        return true;
    }
    const int cause = errno;
    const bool whole = ftruncate(folder->samples, length) == 0;
    return FAIL(error, "cannot write %s: %s%s", path_join(folder->path, SAMPLES_FILE), g_strerror(cause),
                whole ? "" : "; its last line is torn");
}

Text custom_board_file(Text board) {
    g_autofree char *name = g_strdelimit(g_strdup(strchr(board, ':') + 1), "#", '-');
    return text_format(INPUTS_FOLDER "/board-%s.txt", name);
}

Text failing_board_file(Text solver) {
    return text_format(INPUTS_FOLDER "/failed-%s.txt", solver);
}

bool run_folder_save_input(const RunFolder *folder, const char *name, const Board *board, GError **error) {
    return folder_create(path_join(folder->path, INPUTS_FOLDER), error) &&
           run_folder_put(folder, name, board_text(board), error);
}

bool run_folder_save_failure(const RunFolder *folder, Text solver, const Board *board,
                             const char *what_happened, GError **error) {
    const Text name = failing_board_file(solver);
    g_auto(BoardFile) kept = {0};
    if (board_file_read(path_join(folder->path, name), &kept, NULL) &&
        AT(Board, kept.boards, 0).n <= board->n) {
        return true;
    }
    return run_folder_save_input(folder, name, board, error) &&
           run_folder_put(folder, text_format(INPUTS_FOLDER "/failed-%s.note", solver),
                          g_string_append_c(g_string_new(what_happened), '\n'), error);
}
