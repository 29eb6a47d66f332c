#include "bench/problem/hand_ins.h"

#include "bench/base/files.h"
#include "bench/problem/languages.h"
#include "bench/store/folder.h"

#include <string.h>
#include <unistd.h>

enum { MAX_ENTRIES = 20000 };

#define ARCHIVES "\\.(zip|7z|rar|tar|gz|tgz|bz2|xz|zst|egg|alz)$"
#define UNKNOWN_LANGUAGES "\\.(go|cs|fs|vb|rb|php|pl|swift|scala|ts|hs|ml|pas|d|lua|r|jl|dart|zig|nim|ipynb)$"

typedef struct {
    GArray *hand_ins, *passed_over;
    GArray *open_folders; /* Of Text: the resolved paths of the folders that are being searched. */
    int32_t entries_left;
} Search;

static bool name_matches(const char *pattern, const char *path) {
    return g_regex_match_simple(pattern, path_name(path), G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static Lack lack_of_file(const char *path) {
    if (language_of_file(path)) {
        return LACK_NONE;
    }
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        return LACK_BROKEN_LINK;
    }
    if (name_matches(ARCHIVES, path)) {
        return LACK_ARCHIVE;
    }
    if (name_matches(UNKNOWN_LANGUAGES, path)) {
        return LACK_UNKNOWN_LANGUAGE;
    }
    return language_of_file(path_stem(path)) ? LACK_EXTRA_EXTENSION : LACK_OTHER_FILES;
}

/* Only a student who meant to hand in a program leaves such a thing. */
static bool is_attempt(const HandIn *entry) {
    return entry->lack > LACK_OTHER_FILES;
}

/* A link to a folder that holds one that is being searched would be followed for ever. */
static bool leads_back(const Search *search, const char *folder) {
    const Text target = path_join(path_resolved(folder), "/");
    FOR_EACH (const Text, open_folder, search->open_folders) {
        if (g_str_has_prefix(path_join(*open_folder, "/"), target)) {
            return true;
        }
    }
    return false;
}

/* An archive can hold a link to a classmate's source, or to a private file that the compiler would quote. The
 * links in the folder that the user named are the teacher's, and may lead to any folder or source. */
static bool leads_outward(const char *path, const char *folder, bool is_named) {
    const Text target = path_resolved(path);
    const bool is_inside = g_str_has_prefix(target, path_join(path_resolved(folder), "/"));
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        return !is_named && !is_inside;
    }
    if (!language_of_file(path) || !file_exists(path)) {
        return false;
    }
    return is_named ? !language_of_file(target) : !is_inside;
}

static bool is_made_by_a_tool(const char *path) {
    return name_matches("^(__MACOSX|__pycache__|Thumbs\\.db|desktop\\.ini)$", path) ||
           file_exists(path_join(path, "verdicts.csv")) || file_exists(path_join(path, RUN_FILE));
}

/* kim.zip beside kim/ has been unpacked, and kim.exe beside kim.c is no second student. */
static bool belongs_to_a_source(const HandIn *entry, const GArray *entries) {
    const Text stem = path_stem(entry->path);
    FOR_EACH (const HandIn, other, entries) {
        const bool is_namesake =
            text_equal(stem, path_name(other->path)) || text_equal(stem, path_stem(other->path));
        if (other->lack == LACK_NONE && is_namesake) {
            return true;
        }
    }
    return false;
}

/* `entries` are those of one folder, and one that has no lack is a source or holds one. Where each entry is a
 * student's, nothing is left out in silence. Elsewhere the folder is one student's, or a part of that. */
static void add_students_without_source(Search *search, const GArray *entries, bool lists_students) {
    FOR_EACH (const HandIn, entry, entries) {
        const bool is_folder = g_file_test(entry->path, G_FILE_TEST_IS_DIR);
        if (entry->lack == LACK_NONE || is_made_by_a_tool(entry->path) ||
            (!is_folder && belongs_to_a_source(entry, entries))) {
            continue;
        }
        if (is_folder ? lists_students || is_attempt(entry) : lists_students && is_attempt(entry)) {
            PUSH(HandIn, search->hand_ins, *entry);
        } else if (lists_students) {
            PUSH(Text, search->passed_over, entry->path);
        }
    }
}

/* Several subfolders with sources make a section of a class. So do several sources beside an attempt. */
static bool looks_like_a_class(const GArray *entries) {
    int32_t folders = 0;
    int32_t files = 0;
    bool has_attempt = false;
    FOR_EACH (const HandIn, entry, entries) {
        has_attempt = has_attempt || is_attempt(entry);
        if (entry->lack == LACK_NONE && g_file_test(entry->path, G_FILE_TEST_IS_DIR)) {
            folders++;
        } else if (entry->lack == LACK_NONE) {
            files++;
        }
    }
    return folders > 1 || (has_attempt && folders + files > 1);
}

/* The folder has no lack if any entry has none. Otherwise it has the one that tells most. */
static HandIn summary_of(Text folder, const GArray *entries) {
    HandIn summary = {.path = folder, .lack = LACK_EMPTY};
    FOR_EACH (const HandIn, entry, entries) {
        if (entry->lack == LACK_NONE) {
            return (HandIn){.path = folder};
        }
        if (entry->lack > summary.lack) {
            summary.lack = entry->lack;
            summary.instead = entry->instead;
        }
    }
    return summary;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(((const HandIn *)a)->path, ((const HandIn *)b)->path);
}

/* Of HandIn, with only their paths and without hidden ones. It is null if the folder cannot be read. */
static GArray *entries_of(Text folder) {
    g_autoptr(GDir) listing = access(folder, X_OK) == 0 ? g_dir_open(folder, 0, NULL) : NULL;
    if (!listing) {
        return NULL;
    }
    GArray *entries = ARRAY_OF(HandIn);
    for (const char *name = NULL; (name = g_dir_read_name(listing));) {
        if (*name != '.') {
            PUSH(HandIn, entries, {.path = path_join(folder, name)});
        }
    }
    g_array_sort(entries, compare_paths);
    return entries;
}

/* Adds the hand-ins below the folder, and makes it their summary. `is_top` holds for the folder that the user
 * named, and for one that is all there is in such a folder, as after unpacking. */
static bool search_folder(Search *search, HandIn *folder, bool is_top, GError **error) {
    g_autoptr(GArray) entries = entries_of(folder->path);
    if (!entries) {
        /* It is listed like a source, so that reading it gives the system's reason. */
        PUSH(HandIn, search->hand_ins, *folder);
        return true;
    }
    search->entries_left -= (int32_t)entries->len;
    if (search->entries_left < 0) {
        return FAIL_INPUT(error, "%s: more than the limit of %d files and folders to search", folder->path,
                          MAX_ENTRIES);
    }
    PUSH(Text, search->open_folders, path_resolved(folder->path));
    FOR_EACH (HandIn, entry, entries) {
        entry->instead = path_name(entry->path);
        const bool is_folder = g_file_test(entry->path, G_FILE_TEST_IS_DIR);
        if (is_folder && leads_back(search, entry->path)) {
            entry->lack = LACK_CIRCULAR_LINK;
        } else if (leads_outward(entry->path, folder->path, search->open_folders->len == 1)) {
            entry->lack = LACK_OUTWARD_LINK;
        } else if (!is_folder) {
            entry->lack = lack_of_file(entry->path);
            if (entry->lack == LACK_NONE) {
                PUSH(HandIn, search->hand_ins, {.path = entry->path});
            }
        } else if (!search_folder(search, entry, is_top && entries->len == 1, error)) {
            return false;
        }
    }
    g_array_set_size(search->open_folders, search->open_folders->len - 1);
    *folder = summary_of(folder->path, entries);
    if (folder->lack == LACK_NONE) {
        add_students_without_source(search, entries, is_top || looks_like_a_class(entries));
    } else if (search->open_folders->len == 0) {
        add_students_without_source(search, entries, true);
    }
    return true;
}

bool find_hand_ins(Text folder, GArray *hand_ins, GArray *passed_over, GError **error) {
    g_autoptr(GArray) found = ARRAY_OF(HandIn);
    g_autoptr(GArray) open_folders = ARRAY_OF(Text);
    Search search = {.hand_ins = found,
                     .passed_over = passed_over,
                     .open_folders = open_folders,
                     .entries_left = MAX_ENTRIES};
    if (!search_folder(&search, &(HandIn){.path = folder}, true, error)) {
        return false;
    }
    g_array_sort(found, compare_paths);
    g_array_append_vals(hand_ins, found->data, found->len);
    return true;
}
