#include "bench/problem/kept_files.h"

#include "bench/base/files.h"
#include "bench/base/public_paths.h"
#include "bench/problem/answers/samples.h"
#include "bench/problem/languages.h"
#include "bench/problem/mentions.h"
#include "bench/problem/submissions.h"

#include <glib/gstdio.h>
#include <string.h>

#define KEPT_MAX_BYTES (256 * MIB)
/* A larger file is data, and is not searched for the names of others. */
#define SEARCHED_MAX_BYTES (4 * MIB)
enum { MAX_ENTRIES = 2000 };

/* Each path counts from the problem's folder. */
typedef struct {
    Text problem_folder;
    GArray *kept;     /* Of Text. */
    GArray *searched; /* Of Text: the kept files whose mentions are kept too. */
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

static bool keep(Listing *listing, Text entry, GError **error);

static bool keep_entries(Listing *listing, const char *folder, GError **error) {
    const Text path = path_join(listing->problem_folder, folder);
    g_autoptr(GDir) entries = g_dir_open(path, 0, NULL);
    if (!entries) {
        return FAIL_INPUT(error, "cannot read the folder %s", path);
    }
    for (const char *name = g_dir_read_name(entries); name; name = g_dir_read_name(entries)) {
        const Text entry = text_format("%s%s", folder, name);
        if (*name != '.' && !keep(listing, entry, error)) {
            return false;
        }
        /* A package's modules import others. */
        if (*name != '.' && language_of_file(name)) {
            text_add_once(listing->searched, entry);
        }
    }
    return true;
}

/* Keeps a file, or a folder with all that is visible in it. */
static bool keep(Listing *listing, Text entry, GError **error) {
    const Text path = path_join(listing->problem_folder, entry);
    GStatBuf status;
    if (g_stat(path, &status) != 0 || is_our_output(path) || is_of_a_tool(path)) {
        return true;
    }
    const bool is_folder = S_ISDIR(status.st_mode);
    const Text name = is_folder ? text_format("%s/", entry) : entry;
    if (text_index(listing->kept, name) >= 0 || (!is_folder && !S_ISREG(status.st_mode))) {
        return true;
    }
    listing->bytes += status.st_size;
    if (listing->kept->len >= MAX_ENTRIES || listing->bytes > KEPT_MAX_BYTES) {
        return FAIL_INPUT(
            error, "%s: a run keeps a copy of the problem's files, which exceeds the limit of %s files or %s",
            listing->problem_folder, format_count(MAX_ENTRIES), format_bytes(KEPT_MAX_BYTES, 3));
    }
    PUSH(Text, listing->kept, name);
    return !is_folder || keep_entries(listing, name, error);
}

/* The shortest form of a path that counts from `folder`. It is null for the problem's folder itself, and if
 * the path leads more than one folder up, where a run has no place for it. */
static Text entry_at(const char *folder, const char *path) {
    static const char COPY[] = "/" PROBLEM_FOLDER "/copy/";
    static const char BESIDE[] = "/" PROBLEM_FOLDER "/";
    g_autofree char *joined = g_build_filename(COPY, folder, path, NULL);
    g_autofree char *place = g_canonicalize_filename(joined, "/");
    if (g_str_has_prefix(place, COPY)) {
        return text_of(place + strlen(COPY));
    }
    const bool is_beside =
        g_str_has_prefix(place, BESIDE) && !g_str_has_prefix(COPY, text_format("%s/", place));
    return is_beside ? text_format("../%s", place + strlen(BESIDE)) : NULL;
}

/* A name that is completed as the program runs, such as "data/case" + number, keeps its whole folder. */
static bool keep_mentioned(Listing *listing, const char *folder, const char *mention, GError **error) {
    const Text entry = entry_at(folder, mention);
    if (!entry) {
        return true;
    }
    const Text path = path_join(listing->problem_folder, entry);
    if (file_exists(path)) {
        text_add_once(listing->searched, entry);
        return keep(listing, entry, error);
    }
    if (g_str_has_prefix(entry, "../")) {
        return true;
    }
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        return keep(listing, entry, error);
    }
    const Text parent = strchr(mention, '/') ? entry_at(folder, path_folder(mention)) : NULL;
    return !parent || text_equal(parent, folder) || keep(listing, parent, error);
}

static bool keep_files_of_command(Listing *listing, Setting command, GError **error) {
    /* The copy of problem.ini is published as it is, and has to work on another machine. */
    if (command.value && !text_equal(with_paths_hidden(command.value), command.value)) {
        return FAIL_INPUT(
            error,
            "%s: a run's copy of this file would show your absolute path to others; put what it "
            "names, or a link to it, in the problem's folder, or name a program by PATH",
            command.place);
    }
    g_autoptr(GArray) words = mentions_in_command(command.value ? command.value : "");
    FOR_EACH (const Text, word, words) {
        if (g_path_is_absolute(*word)) {
            continue;
        }
        if (!entry_at(".", *word) && file_exists(path_join(listing->problem_folder, *word))) {
            return FAIL_INPUT(
                error, "%s: a run cannot keep a copy of %s; put it, or a link to it, in the problem's folder",
                command.place, *word);
        }
        if (!keep_mentioned(listing, ".", *word, error)) {
            return false;
        }
    }
    return true;
}

/* A program runs in the problem's folder, but finds its headers and modules beside itself. A file that cannot
 * be read is reported when it is copied. */
static bool keep_files_of_file(Listing *listing, Text file, GError **error) {
    g_autoptr(GString) contents =
        file_read(path_join(listing->problem_folder, file), SEARCHED_MAX_BYTES, NULL);
    g_autoptr(GArray) mentions = contents ? mentions_in_file(file, contents) : ARRAY_OF(Text);
    FOR_EACH (const Text, mention, mentions) {
        if (!keep_mentioned(listing, ".", *mention, error) ||
            !keep_mentioned(listing, path_folder(file), *mention, error)) {
            return false;
        }
    }
    return true;
}

/* A source is built from a copy and confined, so it needs no other file. */
static bool keep_programs(Listing *listing, Setting reference, GError **error) {
    const Text folder = path_join(listing->problem_folder, SOLUTIONS_FOLDER);
    g_autoptr(GArray) paths = PUSH(Text, ARRAY_OF(Text), folder);
    g_autoptr(GArray) taken = ARRAY_OF(Text);
    g_autoptr(GArray) found =
        holds_sources(folder) ? submissions_in(paths, taken, error) : ARRAY_OF(Submission);
    if (!found) {
        return false;
    }
    FOR_EACH (const Submission, source, found) {
        if (!keep(listing, entry_at(SOLUTIONS_FOLDER, source->file + strlen(folder)), error)) {
            return false;
        }
    }
    if (reference.value && language_of_file(reference.value)) {
        const Text entry = entry_at(".", reference.value);
        return !entry || keep(listing, entry, error);
    }
    return !reference.value || keep_mentioned(listing, ".", reference.value, error);
}

GArray *list_kept_files(const ProblemFile *file, GError **error) {
    g_autoptr(GArray) kept = ARRAY_OF(Text);
    g_autoptr(GArray) searched = ARRAY_OF(Text);
    Listing listing = {.problem_folder = file->folder, .kept = kept, .searched = searched};
    if (!keep(&listing, PROBLEM_FILE, error) || !keep(&listing, SAMPLES_FOLDER, error) ||
        !keep_programs(&listing, file->reference, error) ||
        !keep_files_of_command(&listing, file->checker, error)) {
        return NULL;
    }
    FOR_EACH_OF (const FamilySetting, family, file->families, file->family_count) {
        if (!keep_files_of_command(&listing, family->generator, error)) {
            return NULL;
        }
    }
    /* The list grows meanwhile. */
    for (guint i = 0; i < searched->len; i++) {
        if (!keep_files_of_file(&listing, AT(Text, searched, i), error)) {
            return NULL;
        }
    }
    return g_steal_pointer(&kept);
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
