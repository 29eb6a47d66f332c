#include "bench/problem/kept_files.h"

#include "bench/base/files.h"
#include "bench/store/load.h"

#include <glib/gstdio.h>
#include <string.h>

#define KEPT_MAX_BYTES (256 * MIB)
enum { MAX_ENTRIES = 2000 };

typedef struct {
    Text problem_folder;
    GArray *files;
    int64_t bytes;
    int32_t entries;
} Listing;

/* `pipebench run --problem .` and `judge --out` write their folders inside the problem's. */
static bool is_our_output(const char *folder) {
    return file_exists(path_join(folder, RUN_FILE)) || file_exists(path_join(folder, "verdicts.csv"));
}

/* `prefix` is the path from the problem's folder: empty, or ending with a slash. */
static bool list_folder(Listing *listing, const char *prefix, GError **error) {
    const Text folder = path_join(listing->problem_folder, prefix);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    if (!entries) {
        return FAIL_INPUT(error, "cannot read the folder %s", folder);
    }
    for (const char *name = g_dir_read_name(entries); name; name = g_dir_read_name(entries)) {
        const Text path = path_join(folder, name);
        GStatBuf status;
        if (*name == '.' || strcmp(name, "__pycache__") == 0 || g_stat(path, &status) != 0 ||
            is_our_output(path)) {
            continue;
        }
        listing->entries++;
        listing->bytes += status.st_size;
        if (listing->entries > MAX_ENTRIES || listing->bytes > KEPT_MAX_BYTES) {
            return FAIL_INPUT(
                error, "%s: a run keeps a copy of this folder, which exceeds the limit of %s files or %s",
                listing->problem_folder, format_count(MAX_ENTRIES), format_bytes(KEPT_MAX_BYTES, 3));
        }
        if (S_ISREG(status.st_mode)) {
            PUSH(Text, listing->files, text_format("%s%s", prefix, name));
        } else if (S_ISDIR(status.st_mode) &&
                   !list_folder(listing, text_format("%s%s/", prefix, name), error)) {
            return false;
        }
    }
    return true;
}

GArray *list_kept_files(const char *problem_folder, GError **error) {
    g_autoptr(GArray) files = ARRAY_OF(Text);
    Listing listing = {.problem_folder = problem_folder, .files = files};
    return list_folder(&listing, "", error) ? g_steal_pointer(&files) : NULL;
}

bool copy_kept_files(const char *problem_folder, const GArray *files, const char *target, GError **error) {
    FOR_EACH (const Text, file, files) {
        const Text original = path_join(problem_folder, *file);
        const Text copy = path_join(target, *file);
        g_autofree char *folder = g_path_get_dirname(copy);
        g_autoptr(GString) contents = file_read(original, KEPT_MAX_BYTES, error);
        if (!contents || !folder_create(folder, error) || !file_replace(copy, contents, error)) {
            return false;
        }
        if (g_file_test(original, G_FILE_TEST_IS_EXECUTABLE)) {
            g_chmod(copy, 0755);
        }
    }
    return true;
}

Text kept_problem_folder(const char *run_folder, Text problem_name) {
    return path_join(path_join(run_folder, "problem"), problem_name);
}
