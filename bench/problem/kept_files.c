#include "bench/problem/kept_files.h"

#include "bench/base/files.h"
#include "bench/problem/languages.h"

#include <glib/gstdio.h>
#include <string.h>

#define KEPT_MAX_BYTES (256 * MIB)
enum { MAX_ENTRIES = 2000 };

/* Each path counts from the problem's folder. */
typedef struct {
    Text problem_folder;
    GArray *kept;   /* Of Text. */
    GArray *hidden; /* Of Text: these are kept once something mentions them. */
    GArray *unread; /* Of Text: kept files that are searched for mentions once they are mentioned. */
    GString *texts; /* It joins problem.ini, the sources, and the files that those mention. */
    int64_t bytes;
} Listing;

/* `pipebench run --problem .` and `judge --out` write their folders inside the problem's. */
static bool is_our_output(const char *folder) {
    return file_exists(path_join(folder, RUN_FILE)) || file_exists(path_join(folder, "verdicts.csv"));
}

/* These belong to the user's tools, and can be very large. */
static bool is_of_a_tool(const char *path) {
    const Text name = path_name(path);
    return text_equal(name, ".git") || text_equal(name, "__pycache__") ||
           (*name == '.' && file_exists(path_join(path, "pyvenv.cfg")));
}

/* A file that cannot be read is reported when it is copied. */
static void read_for_mentions(Listing *listing, const char *file) {
    g_autoptr(GString) contents = file_read(path_join(listing->problem_folder, file), KEPT_MAX_BYTES, NULL);
    if (contents) {
        g_string_append_printf(listing->texts, "%s\n", contents->str);
    }
}

static bool keep(Listing *listing, Text entry, GError **error);

/* `prefix` is empty, or ends with a slash. */
static bool list_folder(Listing *listing, const char *prefix, GError **error) {
    const Text folder = path_join(listing->problem_folder, prefix);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    if (!entries) {
        return FAIL_INPUT(error, "cannot read the folder %s", folder);
    }
    for (const char *name = g_dir_read_name(entries); name; name = g_dir_read_name(entries)) {
        const Text entry = text_format("%s%s", prefix, name);
        if (*name == '.') {
            PUSH(Text, listing->hidden, entry);
        } else if (!keep(listing, entry, error)) {
            return false;
        }
    }
    return true;
}

static bool keep(Listing *listing, Text entry, GError **error) {
    const Text path = path_join(listing->problem_folder, entry);
    GStatBuf status;
    if (g_stat(path, &status) != 0 || is_our_output(path) || is_of_a_tool(path)) {
        return true;
    }
    listing->bytes += status.st_size;
    if (listing->kept->len >= MAX_ENTRIES || listing->bytes > KEPT_MAX_BYTES) {
        return FAIL_INPUT(
            error, "%s: a run keeps a copy of this folder, which exceeds the limit of %s files or %s",
            listing->problem_folder, format_count(MAX_ENTRIES), format_bytes(KEPT_MAX_BYTES, 3));
    }
    if (S_ISDIR(status.st_mode)) {
        const Text prefix = text_format("%s/", entry);
        text_add_once(listing->kept, prefix);
        return list_folder(listing, prefix, error);
    }
    if (S_ISREG(status.st_mode)) {
        text_add_once(listing->kept, entry);
        if (text_equal(entry, PROBLEM_FILE) || language_of_file(entry)) {
            read_for_mentions(listing, entry);
        } else {
            PUSH(Text, listing->unread, entry);
        }
    }
    return true;
}

static bool is_of_a_name(char character) {
    return g_ascii_isalnum(character) || character == '_' || character == '.';
}

/* Whether the name stands by itself somewhere. So "process.env" does not mention ".env". */
static bool mentions(const char *text, const char *name) {
    for (const char *at = strstr(text, name); at; at = strstr(at + 1, name)) {
        if ((at == text || !is_of_a_name(at[-1])) && !is_of_a_name(at[strlen(name)])) {
            return true;
        }
    }
    return false;
}

/* Removes an entry that is mentioned from `entries`, and returns it. The result is null if there is none. */
static Text take_mentioned(const Listing *listing, GArray *entries) {
    for (guint i = 0; i < entries->len; i++) {
        const Text entry = AT(Text, entries, i);
        if (mentions(listing->texts->str, path_name(entry))) {
            g_array_remove_index_fast(entries, i);
            return entry;
        }
    }
    return NULL;
}

static bool keep_mentioned(Listing *listing, GError **error) {
    while (true) {
        const Text hidden = take_mentioned(listing, listing->hidden);
        const Text unread = take_mentioned(listing, listing->unread);
        if (!hidden && !unread) {
            return true;
        }
        if (hidden && !keep(listing, hidden, error)) {
            return false;
        }
        if (unread) {
            read_for_mentions(listing, unread);
        }
    }
}

/* A command such as "python3 ../gen.py" finds its file if that is kept beside the copy. */
static bool keep_outside_files(Listing *listing, Setting command, GError **error) {
    g_auto(GStrv) words = command.value ? g_regex_split_simple("[\\s'\"=]+", command.value, 0, 0) : NULL;
    for (char **word = words; word && *word; word++) {
        if (!g_str_has_prefix(*word, "../") || !file_exists(path_join(listing->problem_folder, *word))) {
            continue;
        }
        g_autofree char *copy = g_canonicalize_filename(*word, "/" PROBLEM_FOLDER "/copy");
        if (!g_str_has_prefix(copy, "/" PROBLEM_FOLDER "/")) {
            return FAIL_INPUT(
                error, "%s: a run cannot keep a copy of %s; put it, or a link to it, in the problem's folder",
                command.place, *word);
        }
        if (!keep(listing, text_of(*word), error)) {
            return false;
        }
    }
    return true;
}

GArray *list_kept_files(const ProblemFile *file, GError **error) {
    g_autoptr(GArray) kept = ARRAY_OF(Text);
    g_autoptr(GArray) hidden = ARRAY_OF(Text);
    g_autoptr(GArray) unread = ARRAY_OF(Text);
    g_autoptr(GString) texts = g_string_new("");
    Listing listing = {
        .problem_folder = file->folder, .kept = kept, .hidden = hidden, .unread = unread, .texts = texts};
    if (!list_folder(&listing, "", error) || !keep_outside_files(&listing, file->checker, error)) {
        return NULL;
    }
    FOR_EACH_OF (const FamilySetting, family, file->families, file->family_count) {
        if (!keep_outside_files(&listing, family->generator, error)) {
            return NULL;
        }
    }
    return keep_mentioned(&listing, error) ? g_steal_pointer(&kept) : NULL;
}

static bool copy_file(const char *original, const RunFolder *run_folder, const char *name, GError **error) {
    GString *contents = file_read(original, KEPT_MAX_BYTES, error);
    if (!contents || !run_folder_put(run_folder, name, contents, error)) {
        return false;
    }
    if (g_file_test(original, G_FILE_TEST_IS_EXECUTABLE)) {
        g_chmod(path_join(run_folder->path, name), 0755);
    }
    return true;
}

bool copy_kept_files(const char *problem_folder, const GArray *files, const RunFolder *run_folder,
                     Text problem_name, GError **error) {
    FOR_EACH (const Text, file, files) {
        const Text name = path_join(path_join(PROBLEM_FOLDER, problem_name), *file);
        const bool copied = g_str_has_suffix(*file, "/")
                                ? folder_create(path_join(run_folder->path, name), error)
                                : copy_file(path_join(problem_folder, *file), run_folder, name, error);
        if (!copied) {
            return false;
        }
    }
    return true;
}

Text kept_problem_folder(const char *run_folder, Text problem_name) {
    return path_join(path_join(run_folder, PROBLEM_FOLDER), problem_name);
}
