#include "bench/problem/submissions.h"

#include "bench/base/files.h"

#include <string.h>
#include <unistd.h>

enum { MAX_SUBMISSIONS = 1000, MAX_ENTRIES = 20000 };

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(const Text *)a, *(const Text *)b);
}

/* Hidden entries and links to folders are passed over. A folder that cannot be read is listed like a source,
 * so that its owner is told of it and the others are still judged. */
static bool search_folder(Text folder, GArray *files, int32_t *entries_left, GError **error) {
    g_autoptr(GDir) listing = access(folder, X_OK) == 0 ? g_dir_open(folder, 0, NULL) : NULL;
    if (!listing) {
        PUSH(Text, files, text_of(folder));
        return true;
    }
    for (const char *name = NULL; (name = g_dir_read_name(listing));) {
        if (--*entries_left < 0) {
            return FAIL_INPUT(error, "%s: more than the limit of %d files and folders to search", folder,
                              MAX_ENTRIES);
        }
        const Text path = path_join(folder, name);
        if (*name == '.') {
            continue;
        }
        if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
            if (language_of_file(path)) {
                PUSH(Text, files, path);
            }
        } else if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK) &&
                   !search_folder(path, files, entries_left, error)) {
            return false;
        }
    }
    return true;
}

bool holds_sources(const char *folder) {
    g_autoptr(GArray) found = ARRAY_OF(Text);
    int32_t entries_left = MAX_ENTRIES;
    return g_file_test(folder, G_FILE_TEST_IS_DIR) &&
           (!search_folder(folder, found, &entries_left, NULL) || found->len > 0);
}

static bool add_files(Text path, GArray *files, GError **error) {
    g_autoptr(GArray) found = ARRAY_OF(Text);
    int32_t entries_left = MAX_ENTRIES;
    if (file_exists(path)) {
        PUSH(Text, found, text_of(path));
    } else if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
        return FAIL_INPUT(error, "%s: no such file or folder", path_as_text(path));
    } else if (!search_folder(path, found, &entries_left, error)) {
        return false;
    }
    if (found->len == 0) {
        return FAIL_INPUT(error, "%s holds no source file of a known language", path_as_text(path));
    }
    g_array_sort(found, compare_paths);
    FOR_EACH (const Text, file, found) {
        text_add_once(files, *file);
        if (files->len > MAX_SUBMISSIONS) {
            return FAIL_INPUT(error, "%s: more than the limit of %d submissions", path, MAX_SUBMISSIONS);
        }
    }
    return true;
}

/* Of Text: the names of the folders on a file's path. */
static GArray *folders_of(Text file) {
    g_autofree char *folder = g_path_get_dirname(file);
    g_auto(GStrv) parts = g_strsplit(folder, "/", -1);
    GArray *names = ARRAY_OF(Text);
    for (char **part = parts; *part; part++) {
        const bool is_only_dots = strspn(*part, ".") == strlen(*part);
        if (!is_only_dots) {
            PUSH(Text, names, text_of(*part));
        }
    }
    return names;
}

/* Of Text: the names of the folders that are on the path of every file, and so tell none from another. */
static GArray *common_folders(const GArray *files) {
    GArray *common = folders_of(AT(Text, files, 0));
    FOR_EACH (const Text, file, files) {
        g_autoptr(GArray) own = folders_of(*file);
        for (guint i = common->len; i > 0; i--) {
            if (text_index(own, AT(Text, common, i - 1)) < 0) {
                g_array_remove_index(common, i - 1);
            }
        }
    }
    return common;
}

/* The other folders on a file's path, joined by dashes. */
static Text own_folders(Text file, const GArray *common) {
    g_autoptr(GArray) all = folders_of(file);
    g_autoptr(GArray) own = ARRAY_OF(Text);
    FOR_EACH (const Text, folder, all) {
        if (text_index(common, *folder) < 0) {
            PUSH(Text, own, *folder);
        }
    }
    return text_join(own, "-");
}

/* A name that is too long keeps its end, where names mostly differ. */
static Text name_from_end(Text text) {
    g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    const glong excess = MAX(g_utf8_strlen(composed, -1) - NAME_MAX_CHARACTERS, 0);
    return name_from(g_utf8_offset_to_pointer(composed, excess));
}

enum { CANDIDATE_COUNT = 8 };

/* The names that a file could get, from the plainest on. Some may be null. */
typedef struct {
    Text names[CANDIDATE_COUNT];
} Candidates;

static Candidates candidates_for(Text file, const GArray *common) {
    const Text folders = own_folders(file, common);
    const bool has_folders = *folders != '\0';
    const Text stem = path_stem(file);
    const Text with_folders = text_format("%s-%s", folders, path_name(file));
    const bool stem_is_generic = g_regex_match_simple("^(main|solution|source|(boj_?)?170(69|70))$", stem,
                                                      G_REGEX_CASELESS | G_REGEX_RAW, 0);
    return (Candidates){.names = {has_folders && stem_is_generic ? NULL : name_from_end(stem),
                                  has_folders ? name_from_end(folders) : NULL,
                                  has_folders ? NULL : name_from_end(path_name(file)),
                                  name_from_end(text_format("%s-%s", folders, stem)),
                                  name_from_end(with_folders), name_from(stem),
                                  has_folders ? name_from(folders) : NULL, name_from(with_folders)}};
}

/* The first of its candidates that is not taken, and that no other file has at the same rank. Or null. */
static Text unique_candidate(const Candidates *own, const GArray *all, const GArray *taken) {
    for (size_t rank = 0; rank < CANDIDATE_COUNT; rank++) {
        int32_t files_with_it = 0;
        FOR_EACH (const Candidates, each, all) {
            files_with_it += text_equal(each->names[rank], own->names[rank]);
        }
        if (own->names[rank] && files_with_it == 1 && text_index(taken, own->names[rank]) < 0) {
            return own->names[rank];
        }
    }
    return NULL;
}

GArray *submissions_in(const GArray *paths, GArray *taken, GError **error) {
    g_autoptr(GArray) files = ARRAY_OF(Text);
    FOR_EACH (const Text, path, paths) {
        if (!add_files(*path, files, error)) {
            return NULL;
        }
    }
    g_autoptr(GArray) readable_paths = ARRAY_OF(Text);
    FOR_EACH (const Text, file, files) {
        PUSH(Text, readable_paths, path_as_text(*file));
    }
    g_autoptr(GArray) common = common_folders(readable_paths);
    g_autoptr(GArray) candidates = ARRAY_OF(Candidates);
    FOR_EACH (const Text, path, readable_paths) {
        PUSH(Candidates, candidates, candidates_for(*path, common));
    }
    GArray *submissions = ARRAY_OF(Submission);
    for (guint i = 0; i < files->len; i++) {
        Text name = unique_candidate(&AT(Candidates, candidates, i), candidates, taken);
        for (int32_t number = 1; !name || text_index(taken, name) >= 0; number++) {
            name = name_from(text_format("%d-%s", number, path_name(AT(Text, readable_paths, i))));
        }
        PUSH(Text, taken, name);
        PUSH(Submission, submissions, {.file = AT(Text, files, i), .name = name});
    }
    return submissions;
}

Text dialect_for(const Language *chosen, const char *file) {
    if (!chosen) {
        return NULL;
    }
    const Language *usual = language_of_file(file);
    const bool applies =
        usual ? strcmp(usual->family, chosen->family) == 0 : !g_file_test(file, G_FILE_TEST_IS_EXECUTABLE);
    return applies ? text_of(chosen->name) : NULL;
}
