#include "bench/problem/answers/samples.h"

#include "bench/base/files.h"
#include "bench/problem/command.h"

#include <string.h>

enum { MAX_SAMPLE_CASES = 100, MAX_ENTRIES = 1000 };

#define INPUT_WORDS "inputs?|inp?|입력"
#define ANSWER_WORDS "outputs?|out|answers?|ans|expected|sol|출력"
/* Polygon calls the answer of "01" "01.a". */
#define ROLE_EXTENSION "\\.(" INPUT_WORDS "|" ANSWER_WORDS "|a)$"
#define ROLE_WORD "(?<![a-z])(" INPUT_WORDS "|" ANSWER_WORDS ")(?![a-z])"
#define NOT_A_SAMPLE "^(\\.|readme(\\.md|\\.txt)?$|thumbs\\.db$|desktop\\.ini$|__MACOSX$)"

typedef enum { ROLE_UNSAID, ROLE_INPUT, ROLE_ANSWER } FileRole;

typedef struct {
    Text path;
    FileRole role;
    Text stem;      /* Its path within samples/, without the extensions .txt, .in and the like. */
    Text case_name; /* That without any word for its role, and so "1" for input/input1.txt. */
    bool is_paired;
} SampleFile;

static bool matches(const char *pattern, const char *text) {
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

static Text replaced(const char *text, const char *pattern, const char *replacement) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_autofree char *result = g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);
    return text_of(result);
}

/* The last word for a role counts, so that out-of-range.in is an input. */
static FileRole role_of(const char *name) {
    if (!matches(ROLE_WORD "|" ROLE_EXTENSION, name)) {
        return ROLE_UNSAID;
    }
    const char *last_is_input =
        "(?<![a-z])(" INPUT_WORDS ")(?![a-z])(?!.*(" ROLE_WORD "|" ROLE_EXTENSION "))";
    return matches(last_is_input, name) ? ROLE_INPUT : ROLE_ANSWER;
}

static SampleFile sample_file(Text path, const char *within_samples) {
    const Text name = replaced(path_as_text(within_samples), "\\.(txt|dat)$", "");
    const Text stem = replaced(name, ROLE_EXTENSION, "");
    const Text parts = replaced(replaced(stem, ROLE_WORD, "-"), "[-_./ ]+", "-");
    return (SampleFile){
        .path = path, .role = role_of(name), .stem = stem, .case_name = replaced(parts, "^-|-$", "")};
}

/* `prefix` is empty, or is a subfolder and a slash. */
static bool list_files(Text samples_folder, const char *prefix, GArray *files, int32_t *entries_left,
                       GError **error) {
    const Text folder = path_join(samples_folder, prefix);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    if (!listing) {
        return FAIL_INPUT(error, "cannot read the folder %s", folder);
    }
    for (const char *name = NULL; (name = g_dir_read_name(listing));) {
        const Text entry = text_format("%s%s", prefix, name);
        const Text path = path_join(samples_folder, entry);
        if (--*entries_left < 0) {
            return FAIL_INPUT(error, "%s: more than the limit of %d samples", samples_folder,
                              MAX_SAMPLE_CASES);
        }
        if (matches(NOT_A_SAMPLE, path_as_text(name))) {
            continue;
        }
        if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
            PUSH(SampleFile, files, sample_file(path, entry));
        } else if (!list_files(samples_folder, text_format("%s/", entry), files, entries_left, error)) {
            return false;
        }
    }
    return true;
}

/* A judge's inputs have no byte-order mark and no carriage returns, whatever the editor saved. */
static GBytes *read_sample_file(const char *path, GError **error) {
    GString *contents = file_read_text(path, PROBLEM_TEXT_MAX_BYTES, error);
    if (!contents) {
        return NULL;
    }
    g_auto(GStrv) lines = g_strsplit(contents->str, "\r\n", -1);
    g_string_free(contents, TRUE);
    char *text = g_strjoinv("\n", lines);
    return g_bytes_new_take(text, strlen(text));
}

static bool add_sample(const SampleFile *input, const SampleFile *answer, GArray *samples, GError **error) {
    const Text name = text_equal(input->stem, answer->stem) ? input->stem : input->case_name;
    const Text valid_name = name_from(*name ? replaced(name, "/", "-") : "1");
    PUSH(SampleCase, samples,
         {.input = {.name = text_format("sample %s", valid_name), .n = UNKNOWN_N},
          .answer_file = answer->path});
    SampleCase *sample = &LAST(SampleCase, samples);
    sample->input.contents = read_sample_file(input->path, error);
    if (sample->input.contents) {
        sample->answer = read_sample_file(answer->path, error);
    }
    return sample->answer != NULL;
}

/* Marks all free answers of that stem or case as the input's, and returns the first. So 1.ans goes before a
 * 1.out, which is often some program's output. */
static const SampleFile *take_answers(GArray *files, const SampleFile *input, bool by_stem) {
    const SampleFile *first = NULL;
    FOR_EACH (SampleFile, file, files) {
        const bool fits = by_stem ? text_equal(file->stem, input->stem)
                                  : g_ascii_strcasecmp(file->case_name, input->case_name) == 0;
        if (file->role == ROLE_ANSWER && !file->is_paired && fits) {
            file->is_paired = true;
            first = first ? first : file;
        }
    }
    return first;
}

static bool pair_inputs(GArray *files, FileRole role, bool by_stem, GArray *samples, GError **error) {
    FOR_EACH (SampleFile, input, files) {
        const bool is_wanted = input->role == role && !input->is_paired;
        const SampleFile *answer = is_wanted ? take_answers(files, input, by_stem) : NULL;
        if (answer) {
            input->is_paired = true;
            if (!add_sample(input, answer, samples, error)) {
                return false;
            }
        }
    }
    return true;
}

static bool check_all_paired(const GArray *files, GError **error) {
    FOR_EACH (const SampleFile, file, files) {
        if (file->is_paired) {
            continue;
        }
        const Text path = path_as_text(file->path);
        const Text stem = path_name(file->stem);
        if (file->role == ROLE_INPUT) {
            return FAIL_INPUT(error, "%s has no answer: add %s.ans or %s.out", path, stem, stem);
        }
        if (file->role == ROLE_ANSWER) {
            return FAIL_INPUT(error, "%s has no input: add %s.in", path, stem);
        }
        return FAIL_INPUT(error, "%s pairs with no other file; a sample is two files, such as 1.in and 1.ans",
                          path);
    }
    return true;
}

static int compare_files(const void *a, const void *b) {
    return strverscmp(((const SampleFile *)a)->path, ((const SampleFile *)b)->path);
}

static int compare_samples(const void *a, const void *b) {
    return strverscmp(((const SampleCase *)a)->input.name, ((const SampleCase *)b)->input.name);
}

static void sample_clear(void *untyped) {
    SampleCase *sample = untyped;
    input_clear(&sample->input);
    g_clear_pointer(&sample->answer, g_bytes_unref);
}

GArray *samples_new(void) {
    GArray *samples = ARRAY_OF(SampleCase);
    g_array_set_clear_func(samples, sample_clear);
    return samples;
}

bool read_samples(const char *problem_folder, GArray *samples, GError **error) {
    const Text folder = path_join(problem_folder, SAMPLES_FOLDER);
    g_autoptr(GArray) files = ARRAY_OF(SampleFile);
    int32_t entries_left = MAX_ENTRIES;
    if (g_file_test(folder, G_FILE_TEST_IS_DIR) && !list_files(folder, "", files, &entries_left, error)) {
        return false;
    }
    g_array_sort(files, compare_files);
    /* The surest pairs are made first. A file that names no role is an input only if an answer is left for
     * it. */
    if (!pair_inputs(files, ROLE_INPUT, true, samples, error) ||
        !pair_inputs(files, ROLE_INPUT, false, samples, error) ||
        !pair_inputs(files, ROLE_UNSAID, false, samples, error) || !check_all_paired(files, error)) {
        return false;
    }
    g_array_sort(samples, compare_samples);
    return samples->len <= MAX_SAMPLE_CASES ||
           FAIL_INPUT(error, "%s: more than the limit of %d samples", folder, MAX_SAMPLE_CASES);
}
