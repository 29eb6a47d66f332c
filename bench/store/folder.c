#include "bench/store/folder.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/store/output.h"
#include "bench/store/receipt.h"
#include "bench/store/run_json.h"
#include "bench/store/typed_paths.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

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

/* The user chose this path, so a failure is bad input, unlike that of folder_create. */
static bool create_chosen_folder(const char *path, GError **error) {
    if (g_mkdir_with_parents(path, 0777) != 0) {
        return FAIL_INPUT(error, "cannot create the folder %s: %s", path, g_strerror(errno));
    }
    return true;
}

static bool check_empty(const char *path, GError **error) {
    g_autoptr(GDir) entries = g_dir_open(path, 0, NULL);
    if (entries && g_dir_read_name(entries)) {
        const bool holds_run = file_exists(path_join(path, RUN_FILE));
        return FAIL_INPUT(error, "the folder %s already holds files; name a new one%s", path,
                          holds_run ? ", or finish an interrupted run with 'pipebench resume'" : "");
    }
    return true;
}

bool run_folder_could_be_created(const char *path, GError **error) {
    Text nearest = path_resolved(path);
    while (!g_file_test(nearest, G_FILE_TEST_EXISTS)) {
        nearest = path_folder(nearest);
    }
    if (access(path_join(nearest, "."), W_OK) != 0) {
        return FAIL_INPUT(error, "cannot create the folder %s: %s", path, g_strerror(errno));
    }
    return check_empty(path, error);
}

bool run_folder_create(const char *path, RunFolder *folder, GError **error) {
    if (!create_chosen_folder(path, error) || !run_folder_open(path, folder, error) ||
        !check_empty(path, error)) {
        return false;
    }
    /* access() lets root write anywhere, even where the file system will refuse, so try it. */
    const Text probe = path_join(path, INPUTS_FOLDER);
    if (mkdir(probe, 0777) != 0 || rmdir(probe) != 0) {
        return FAIL_INPUT(error, "cannot write to the folder %s: %s", path, g_strerror(errno));
    }
    return true;
}

/* Whether nothing is there, or a link to a folder that we named. */
static bool may_become_latest(const char *path) {
    g_autofree char *target = g_file_read_link(path, NULL);
    if (!target) {
        return !g_file_test(path, G_FILE_TEST_EXISTS);
    }
    return g_regex_match_simple("^\\d{4}(-\\d\\d){2}T\\d\\d(-\\d\\d){2}Z(-\\d+)?$", target, 0, 0);
}

static void link_as_latest(const char *results, const char *name) {
    const Text latest = path_join(results, "latest");
    if (!may_become_latest(latest)) {
        print_notice(
            text_format("%s is not pipebench's link, so it stays, and does not lead to this run", latest));
        return;
    }
    /* The link is made elsewhere and renamed, which replaces the old one atomically. Some file systems have
     * no links, and the run does not need this one, so a failure is no error. */
    const Text link = path_join(path_join(results, name), "latest");
    if (symlink(name, link) == 0 && rename(link, latest) != 0) {
        unlink(link);
    }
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
    link_as_latest(results, name);
    return true;
}

void run_folder_close(RunFolder *folder) {
    if (folder->lock >= 0) {
        close(folder->lock);
    }
}

static Output output_in(const RunFolder *folder, const char *name) {
    return (Output){.kind = OUTPUT_IN_FOLDER, .folder = folder->path, .path = name};
}

bool run_folder_put(const RunFolder *folder, const char *name, GString *contents, GError **error) {
    g_autoptr(GString) owned = contents;
    return folder_create(path_folder(path_join(folder->path, name)), error) &&
           output_write(output_in(folder, name), owned, error);
}

bool run_folder_remove(const RunFolder *folder, const char *name, GError **error) {
    return output_remove(output_in(folder, name), error);
}

/* The receipts are kept up to date in the file and not in a Run, since the plan in memory may be half made.
 */
static json_t *read_run_file(const RunFolder *folder, GError **error) {
    const Text path = path_join(folder->path, RUN_FILE);
    g_autoptr(GString) text = file_read_text(path, RUN_FILE_MAX_BYTES, error);
    json_t *root = text ? json_loads(text->str, 0, NULL) : NULL;
    if (text && !root) {
        (void)FAIL(error, "%s was damaged during the run", path);
    }
    return root;
}

/* The result belongs to `root`, to which it is added if the file has no receipt yet. */
static json_t *receipt_in(json_t *root, const char *file) {
    json_t *receipts = json_object_get(root, RECEIPTS_KEY);
    for (size_t i = 0; i < json_array_size(receipts); i++) {
        json_t *receipt = json_array_get(receipts, i);
        if (text_equal(json_string_value(json_object_get(receipt, "file")), file)) {
            return receipt;
        }
    }
    json_array_append_new(receipts, json_pack("{ss}", "file", file));
    return json_array_get(receipts, json_array_size(receipts) - 1);
}

static bool save_receipt(const RunFolder *folder, Receipt receipt, GError **error) {
    g_autoptr(json_t) root = read_run_file(folder, error);
    if (!root) {
        return false;
    }
    json_object_update_new(receipt_in(root, receipt.file), record_to_json(&RECEIPT_SCHEMA, &receipt));
    return run_folder_put(folder, RUN_FILE, run_json_text(root), error);
}

/* This comes before the samples are written, so that a kill leaves no round time that was not recorded. */
static bool declare_round_times(const RunFolder *folder, int64_t more, GError **error) {
    g_autoptr(json_t) root = read_run_file(folder, error);
    if (!root) {
        return false;
    }
    const int64_t so_far = json_integer_value(json_object_get(receipt_in(root, SAMPLES_FILE), "round_times"));
    return save_receipt(
        folder, (Receipt){.file = SAMPLES_FILE, .rows = UNKNOWN_COUNT, .round_times = so_far + more}, error);
}

bool run_folder_save_run(const RunFolder *folder, const Run *run, GError **error) {
    g_autoptr(json_t) root = run_to_json(run);
    typed_paths_hide(run, root);
    g_autoptr(json_t) stored = read_run_file(folder, NULL);
    if (stored) {
        json_object_set(root, RECEIPTS_KEY, json_object_get(stored, RECEIPTS_KEY));
    }
    return run_folder_put(folder, RUN_FILE, run_json_text(root), error);
}

bool run_folder_save_table(const RunFolder *folder, const Run *run, RawTable table, GError **error) {
    const char *file = RAW_TABLES[table].file;
    return run_folder_put(folder, file, csv_of(RAW_TABLES[table].schema, run_table(run, table)), error) &&
           save_receipt(folder, receipt_of(run, file), error);
}

bool run_folder_save_profiles(const RunFolder *folder, const Run *run, GError **error) {
    return run_folder_put(folder, PROFILES_FILE, profiles_to_json(run->profiles, run->sources), error) &&
           save_receipt(folder, receipt_of(run, PROFILES_FILE), error);
}

bool run_folder_begin_samples(const RunFolder *folder, const Run *run, GError **error) {
    if (!declare_round_times(folder, 0, error)) {
        return false;
    }
    const Text path = path_join(folder->path, SAMPLES_FILE);
    g_autoptr(GString) stored = file_exists(path) ? file_read(path, RUN_FILE_MAX_BYTES, NULL) : NULL;
    g_autoptr(GString) ours = csv_of(&SAMPLE_SCHEMA, run->samples);
    if (stored && g_string_equal(stored, ours)) {
        return true;
    }
    /* A torn last line is no edit. */
    if (run->torn && stored && g_str_has_prefix(stored->str, ours->str)) {
        return truncate(path, (off_t)ours->len) == 0 ||
               FAIL(error, "cannot write %s: %s", path, g_strerror(errno));
    }
    /* New rows might not fit a file that has been through a spreadsheet, so it is written anew. */
    return run_folder_put(folder, SAMPLES_FILE, g_steal_pointer(&ours), error);
}

bool run_folder_append(const RunFolder *folder, const Sample *sample, GError **error) {
    g_autoptr(GString) row = g_string_new("");
    csv_append_record(row, &SAMPLE_SCHEMA, sample);
    const int64_t round_times = round_times_of_sample(sample);
    return (round_times == 0 || declare_round_times(folder, round_times, error)) &&
           file_append(path_join(folder->path, SAMPLES_FILE), row->str, error);
}

bool run_folder_replace_samples(const RunFolder *folder, const Run *run, const GArray *dropped,
                                GError **error) {
    const Text path = path_join(folder->path, DISTURBED_FILE);
    g_autoptr(GString) table = csv_of(&SAMPLE_SCHEMA, dropped);
    const char *new_rows = file_exists(path) ? strchr(table->str, '\n') + 1 : table->str;
    g_autoptr(GString) kept = csv_of(&SAMPLE_SCHEMA, run->samples);
    /* Every row of samples.csv is in one of the two tables, so replacing it loses nothing. */
    const Receipt receipt = receipt_of(run, SAMPLES_FILE);
    return file_append(path, new_rows, error) && declare_round_times(folder, receipt.round_times, error) &&
           file_replace(path_join(folder->path, SAMPLES_FILE), kept, error) &&
           save_receipt(folder, receipt, error);
}

/* "file:mine.txt#1" is kept in inputs/board-mine.txt-1.txt. */
Text custom_board_file(Text board) {
    g_autofree char *name = g_strdelimit(g_strdup(strchr(board, ':') + 1), "#", '-');
    return text_format(INPUTS_FOLDER "/board-%s.txt", name);
}

Text failing_board_file(Text solver) {
    return text_format(INPUTS_FOLDER "/failed-%s.txt", solver);
}
