#include "bench/problem/submissions.h"

#include "bench/base/files.h"

#include <string.h>

enum { MAX_SUBMISSIONS = 1000 };

static void remove_all_but_sources(GArray *hand_ins) {
    for (guint i = hand_ins->len; i > 0; i--) {
        if (AT(HandIn, hand_ins, i - 1).lack != LACK_NONE) {
            g_array_remove_index(hand_ins, i - 1);
        }
    }
}

bool holds_sources(const char *folder) {
    g_autoptr(GArray) found = ARRAY_OF(HandIn);
    g_autoptr(GArray) passed_over = ARRAY_OF(Text);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        return false;
    }
    const bool searched = find_hand_ins(text_of(folder), found, passed_over, NULL);
    remove_all_but_sources(found);
    return !searched || found->len > 0;
}

static void add_once(GArray *hand_ins, const HandIn *hand_in) {
    FOR_EACH (const HandIn, other, hand_ins) {
        if (text_equal(other->path, hand_in->path)) {
            return;
        }
    }
    PUSH(HandIn, hand_ins, *hand_in);
}

static bool add_hand_ins(Text path, bool only_sources, GArray *hand_ins, GArray *passed_over,
                         GError **error) {
    g_autoptr(GArray) found = ARRAY_OF(HandIn);
    if (file_exists(path)) {
        PUSH(HandIn, found, {.path = text_of(path)});
    } else if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
        return FAIL_INPUT(error, "%s: no such file or folder", path_as_text(path));
    } else if (!find_hand_ins(text_of(path), found, passed_over, error)) {
        return false;
    }
    if (only_sources) {
        remove_all_but_sources(found);
    }
    if (found->len == 0) {
        return FAIL_INPUT(error, "%s holds no source file of a known language", path_as_text(path));
    }
    FOR_EACH (const HandIn, hand_in, found) {
        add_once(hand_ins, hand_in);
        if (hand_ins->len > MAX_SUBMISSIONS) {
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

/* A folder gets a dot, so that the end of "kim.2024" is not taken for an extension. */
static Text path_for_naming(const HandIn *hand_in) {
    const bool is_folder = hand_in->lack != LACK_NONE && g_file_test(hand_in->path, G_FILE_TEST_IS_DIR);
    return text_format("%s%s", path_as_text(hand_in->path), is_folder ? "." : "");
}

static GArray *find_submissions(const GArray *paths, bool only_sources, GArray *taken, GArray *passed_over,
                                GError **error) {
    g_autoptr(GArray) hand_ins = ARRAY_OF(HandIn);
    FOR_EACH (const Text, path, paths) {
        if (!add_hand_ins(*path, only_sources, hand_ins, passed_over, error)) {
            return NULL;
        }
    }
    g_autoptr(GArray) readable_paths = ARRAY_OF(Text);
    FOR_EACH (const HandIn, hand_in, hand_ins) {
        PUSH(Text, readable_paths, path_for_naming(hand_in));
    }
    g_autoptr(GArray) common = common_folders(readable_paths);
    g_autoptr(GArray) candidates = ARRAY_OF(Candidates);
    FOR_EACH (const Text, path, readable_paths) {
        PUSH(Candidates, candidates, candidates_for(*path, common));
    }
    GArray *submissions = ARRAY_OF(Submission);
    for (guint i = 0; i < hand_ins->len; i++) {
        const HandIn *hand_in = &AT(HandIn, hand_ins, i);
        Text name = unique_candidate(&AT(Candidates, candidates, i), candidates, taken);
        for (int32_t number = 1; !name || text_index(taken, name) >= 0; number++) {
            name = name_from(text_format("%d-%s", number, path_name(AT(Text, readable_paths, i))));
        }
        PUSH(Text, taken, name);
        PUSH(Submission, submissions,
             {.file = hand_in->path, .name = name, .lack = hand_in->lack, .instead = hand_in->instead});
    }
    return submissions;
}

GArray *submissions_in(const GArray *paths, GArray *taken, GError **error) {
    g_autoptr(GArray) passed_over = ARRAY_OF(Text);
    return find_submissions(paths, true, taken, passed_over, error);
}

GArray *submissions_of_class(const GArray *paths, GArray *passed_over, GError **error) {
    g_autoptr(GArray) taken = ARRAY_OF(Text);
    return find_submissions(paths, false, taken, passed_over, error);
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
