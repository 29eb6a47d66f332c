#include "bench/cli/submissions.h"

#include "bench/base/files.h"

#include <string.h>

enum { MAX_SUBMISSIONS = 1000, MAX_ENTRIES = 20000 };

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(const Text *)a, *(const Text *)b);
}

/* Hidden entries and links to folders are passed over. `entries` counts what may still be looked at. */
static bool search_folder(const char *folder, GArray *files, int32_t *entries, GError **error) {
    g_autoptr(GError) refusal = NULL;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, &refusal);
    if (!listing) {
        return FAIL_INPUT(error, "%s", refusal->message);
    }
    for (const char *name = NULL; (name = g_dir_read_name(listing));) {
        const Text path = path_join(folder, name);
        if (--*entries < 0) {
            return FAIL_INPUT(error, "%s: more than the limit of %d files and folders to search", folder,
                              MAX_ENTRIES);
        }
        const bool descends = *name != '.' && g_file_test(path, G_FILE_TEST_IS_DIR) &&
                              !g_file_test(path, G_FILE_TEST_IS_SYMLINK);
        if (descends && !search_folder(path, files, entries, error)) {
            return false;
        }
        PUSH_IF(*name != '.' && file_exists(path) && language_of_file(path), Text, files, path);
    }
    return true;
}

static bool add_files(Text path, GArray *files, GError **error) {
    g_autoptr(GArray) found = ARRAY_OF(Text);
    int32_t entries = MAX_ENTRIES;
    if (file_exists(path)) {
        PUSH(Text, found, text_of(path));
    } else if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
        return FAIL_INPUT(error, "%s: no such file or folder", path);
    } else if (!search_folder(path, found, &entries, error)) {
        return false;
    }
    g_array_sort(found, compare_paths);
    FOR_EACH (const Text, file, found) {
        text_add_once(files, *file);
    }
    return (found->len > 0 || FAIL_INPUT(error, "%s holds no source file of a known language", path)) &&
           (files->len <= MAX_SUBMISSIONS ||
            FAIL_INPUT(error, "%s: more than the limit of %d submissions", path, MAX_SUBMISSIONS));
}

/* The folders on a file's path that not every file has on its own, joined by dashes. */
static Text telling_folders(Text file, const GArray *files) {
    g_autofree char *folder = g_path_get_dirname(file);
    g_auto(GStrv) parts = g_strsplit(folder, "/", -1);
    g_autoptr(GArray) telling = ARRAY_OF(Text);
    for (char **part = parts; *part; part++) {
        bool everywhere = true;
        FOR_EACH (const Text, other, files) {
            everywhere = everywhere && strstr(text_format("/%s", *other), text_format("/%s/", *part));
        }
        PUSH_IF(!everywhere && strspn(*part, ".") < strlen(*part), Text, telling, text_of(*part));
    }
    return text_join(telling, "-");
}

/* A long name keeps its end, where names mostly differ. */
static Text end_of(Text text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    return name_from(
        g_utf8_offset_to_pointer(composed, MAX(g_utf8_strlen(composed, -1) - NAME_MAX_CHARACTERS, 0)));
}

enum { CANDIDATES = 8 };

/* From the shortest on. Null where there is none. */
static void list_candidates(Text file, const GArray *files, Text *candidates) {
    const Text folders = telling_folders(file, files);
    const Text stem = path_stem(file);
    const bool says_nothing = *folders && g_regex_match_simple("^(main|solution|source|(boj_?)?170(69|70))$",
                                                               stem, G_REGEX_CASELESS | G_REGEX_RAW, 0);
    const Text all[CANDIDATES] = {says_nothing ? NULL : end_of(stem),
                                  *folders ? end_of(folders) : NULL,
                                  *folders ? NULL : end_of(path_name(file)),
                                  end_of(text_format("%s-%s", folders, stem)),
                                  end_of(text_format("%s-%s", folders, path_name(file))),
                                  name_from(stem),
                                  *folders ? name_from(folders) : NULL,
                                  name_from(text_format("%s-%s", folders, path_name(file)))};
    memcpy((void *)candidates, all, sizeof all);
}

GArray *submissions_in(const GArray *paths, GArray *taken, GError **error) {
    g_autoptr(GArray) files = ARRAY_OF(Text);
    FOR_EACH (const Text, path, paths) {
        if (!add_files(*path, files, error)) {
            return NULL;
        }
    }
    g_autofree Text *candidates = g_new(Text, (size_t)files->len * CANDIDATES);
    for (size_t i = 0; i < files->len; i++) {
        list_candidates(AT(Text, files, i), files, candidates + i * CANDIDATES);
    }
    GArray *submissions = ARRAY_OF(Submission);
    for (size_t i = 0; i < files->len; i++) {
        Text name = NULL;
        for (size_t k = 0; !name && k < CANDIDATES; k++) {
            name =
                text_index(taken, candidates[i * CANDIDATES + k]) < 0 ? candidates[i * CANDIDATES + k] : NULL;
            for (size_t other = 0; other < files->len; other++) {
                name = other != i && candidates[other * CANDIDATES + k] == name ? NULL : name;
            }
        }
        for (int32_t twin = 1; !name || text_index(taken, name) >= 0; twin++) {
            name = name_from(text_format("%d-%s", twin, path_name(AT(Text, files, i))));
        }
        PUSH(Text, taken, name);
        PUSH(Submission, submissions, {AT(Text, files, i), name});
    }
    return submissions;
}

bool option_language(const Arguments *arguments, const Language **chosen, GError **error) {
    const char *name = option_value(arguments, OPTION_LANGUAGE, NULL);
    *chosen = language_named(name);
    g_autoptr(GArray) names = ARRAY_OF(Text);
    for (const Language *language = LANGUAGES; language->name; language++) {
        PUSH(Text, names, language->name);
    }
    return !name || *chosen ||
           FAIL_INPUT(error, "--language: unknown language %s; the languages are %s", text_quoted(name),
                      text_list(names));
}

Text dialect_for(const Language *chosen, const char *file) {
    const Language *usual = language_of_file(file);
    const bool applies = chosen && (usual ? strcmp(usual->family, chosen->family) == 0
                                          : !g_file_test(file, G_FILE_TEST_IS_EXECUTABLE));
    return applies ? text_of(chosen->name) : NULL;
}
