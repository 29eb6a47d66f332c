/* GKeyFile reads this format too, but it tells no line numbers, and of a repeated key it silently keeps the
 * last. So the lines are split here. */
#include "bench/problem/problem_file.h"

#include "bench/base/files.h"
#include "bench/problem/ini_values.h"

#include <string.h>

#define FILE_MAX_BYTES (MIB / 16)
enum { TITLE_MAX_CHARACTERS = 100 };

typedef enum { SECTION_NONE, SECTION_PROBLEM, SECTION_INPUTS, SECTION_SIZES } Section;

typedef enum {
    KEY_TITLE,
    KEY_MIN_N,
    KEY_MAX_N,
    KEY_TIME_LIMIT,
    KEY_MEMORY_LIMIT,
    KEY_REFERENCE,
    KEY_TOLERANCE,
    KEY_CHECKER,
    KEY_INPUT,
    KEY_COUNT
} Key;

static const char *const KEY_NAMES[KEY_COUNT + 1] = {"title",        "min_n",     "max_n",     "time_limit",
                                                     "memory_limit", "reference", "tolerance", "checker",
                                                     "input",        NULL};

typedef struct {
    ProblemFile *file;
    Text path;
    Section section;
    Setting settings[KEY_COUNT];
    SizeSetting sizes[MAX_NAMED_SIZES];
    size_t size_count;
} Reading;

void problem_file_add_input(ProblemFile *file, Setting parts) {
    if (file->input.value) {
        file->input.value = text_format("%s\n%s", file->input.value, parts.value);
    } else {
        file->input = parts;
    }
}

static bool add_problem_setting(Reading *reading, const char *key, Setting setting, GError **error) {
    if (text_equal(key, KEY_NAMES[KEY_INPUT])) {
        /* A message about a description shows the part that it means, which may be on any of its lines. */
        problem_file_add_input(reading->file, (Setting){.value = setting.value,
                                                        .place = text_format("%s: %s", reading->path, key)});
        return true;
    }
    for (Key known = 0; known < KEY_COUNT; known++) {
        if (strcmp(key, KEY_NAMES[known]) != 0) {
            continue;
        }
        if (reading->settings[known].value) {
            return FAIL_INPUT(error, "%s is given twice", key);
        }
        reading->settings[known] = setting;
        return true;
    }
    g_autofree char *keys = g_strjoinv(", ", (char **)KEY_NAMES);
    return FAIL_INPUT(error, "unknown key %s; the keys of [problem] are %s", text_quoted(key), keys);
}

static bool add_family(ProblemFile *file, const char *name, Setting generator, GError **error) {
    /* A family may be called "input". A description has no {n}, and a generator has one. */
    const bool is_generator = text_equal(name, KEY_NAMES[KEY_INPUT]) && strchr(generator.value, '{');
    if (g_strv_contains(KEY_NAMES, name) && !is_generator) {
        return FAIL_INPUT(error, "%s belongs under [problem], and not under [inputs]", name);
    }
    if (!name_is_valid(name)) {
        return FAIL_INPUT(error,
                          "the name %s is refused: a name has 1 to %d letters, digits, spaces and . _ + -, "
                          "and starts with a letter or digit",
                          text_quoted(name), NAME_MAX_CHARACTERS);
    }
    FOR_EACH_OF (const FamilySetting, earlier, file->families, file->family_count) {
        if (text_equal(earlier->name, name)) {
            return FAIL_INPUT(error, "%s is given twice", name);
        }
    }
    if (file->family_count == MAX_FAMILIES) {
        return FAIL_INPUT(error, "more than the limit of %d input families", MAX_FAMILIES);
    }
    file->families[file->family_count++] = (FamilySetting){.name = text_of(name), .generator = generator};
    return true;
}

static bool add_size(Reading *reading, const char *name, Setting range, GError **error) {
    if (g_strv_contains(KEY_NAMES, name)) {
        return FAIL_INPUT(error, "%s belongs under [problem], and not under [sizes]", name);
    }
    if (reading->size_count == MAX_NAMED_SIZES) {
        return FAIL_INPUT(error, "more than the limit of %d sizes", MAX_NAMED_SIZES);
    }
    reading->sizes[reading->size_count++] = (SizeSetting){.name = text_of(name), .range = range};
    return true;
}

static bool is_section(const char *line, const char *name) {
    return g_regex_match_simple(text_format("^\\[\\s*%s\\s*\\]\\s*([#;].*)?$", name), line, G_REGEX_CASELESS,
                                0);
}

static bool begin_section(Reading *reading, const char *line, GError **error) {
    if (is_section(line, "problem")) {
        reading->section = SECTION_PROBLEM;
    } else if (is_section(line, "inputs")) {
        reading->section = SECTION_INPUTS;
    } else if (is_section(line, "sizes")) {
        reading->section = SECTION_SIZES;
    } else {
        return FAIL_INPUT(error, "unknown section %s; the sections are [problem], [inputs] and [sizes]",
                          text_quoted(line));
    }
    return true;
}

/* "Time limit" and "TIME-LIMIT" are time_limit. The names of families and sizes stay as they are written. */
static Text key_in(Section section, const char *written) {
    g_autofree char *lower = g_strdelimit(g_ascii_strdown(written, -1), " -", '_');
    return text_of(section == SECTION_PROBLEM ? lower : written);
}

/* Null on an error. */
static Text value_of(const Reading *reading, const char *key, const char *written, GError **error) {
    const bool in_problem = reading->section == SECTION_PROBLEM;
    if (reading->section == SECTION_INPUTS || (in_problem && text_equal(key, KEY_NAMES[KEY_CHECKER]))) {
        return ini_command(written, reading->file->folder, error);
    }
    return in_problem && text_equal(key, KEY_NAMES[KEY_INPUT]) ? ini_description(written)
                                                               : ini_plain_value(written);
}

static bool read_line(Reading *reading, char *line, Text place, GError **error) {
    if (*line == '\0' || *line == '#' || *line == ';') {
        return true;
    }
    if (text_is_garbled(line)) {
        return FAIL_INPUT(error, "this line is not UTF-8 text; " SAVE_AS_UTF8);
    }
    if (*line == '[') {
        return begin_section(reading, line, error);
    }
    char *equals = strpbrk(line, "=:");
    if (!equals) {
        return FAIL_INPUT(error, "%s is not KEY = VALUE; a comment starts with #", text_quoted(line));
    }
    *equals = '\0';
    const Text key = key_in(reading->section, g_strstrip(line));
    const Setting setting = {.value = value_of(reading, key, g_strstrip(equals + 1), error),
                             .place = text_format("%s: %s", place, key)};
    if (!setting.value) {
        return false;
    }
    if (reading->section == SECTION_NONE) {
        return FAIL_INPUT(error, "the key %s comes before the line [problem]", text_quoted(key));
    }
    if (*setting.value == '\0') {
        return FAIL_INPUT(error, "the key %s has no value", text_quoted(key));
    }
    if (reading->section == SECTION_PROBLEM) {
        return add_problem_setting(reading, key, setting, error);
    }
    if (reading->section == SECTION_SIZES) {
        return add_size(reading, key, setting, error);
    }
    return add_family(reading->file, key, setting, error);
}

static bool read_lines(Reading *reading, GError **error) {
    g_autoptr(GString) contents = file_read(reading->path, FILE_MAX_BYTES, error);
    if (!contents) {
        return false;
    }
    if (!text_decode(contents, error)) {
        return FAIL_AT(error, "%s: ", reading->path);
    }
    /* Text that was copied from a web page can have no-break spaces. */
    g_string_replace(contents, "\u00a0", " ", 0);
    g_auto(GStrv) lines = g_regex_split_simple("\r\n|\r|\n", contents->str, 0, 0);
    for (int32_t i = 0; lines[i]; i++) {
        const Text place = text_format("%s:%d", reading->path, i + 1);
        if (!read_line(reading, g_strstrip(lines[i]), place, error)) {
            return FAIL_AT(error, "%s: ", place);
        }
    }
    return true;
}

static bool parse_title(const char *value, Text *title, GError **error) {
    if (g_utf8_strlen(value, -1) > TITLE_MAX_CHARACTERS) {
        return FAIL_INPUT(error, "it is longer than the limit of %d characters", TITLE_MAX_CHARACTERS);
    }
    *title = text_excerpt(value, strlen(value), TITLE_MAX_CHARACTERS + 1);
    return true;
}

static bool parse_tolerance(const char *value, double *tolerance, GError **error) {
    if (!parse_decimal(value, tolerance) || *tolerance < 0 || *tolerance >= 1) {
        return FAIL_INPUT(error, "%s is not a number from 0 to below 1, such as 1e-6", text_quoted(value));
    }
    return true;
}

static bool parse_setting(Key key, Setting setting, ProblemFile *file, GError **error) {
    switch (key) {
    case KEY_TITLE:
        return parse_title(setting.value, &file->title, error);
    case KEY_MIN_N:
        return parse_integer(setting.value, 1, LARGEST_N, &file->min_n, error);
    case KEY_MAX_N:
        return parse_integer(setting.value, 1, LARGEST_N, &file->max_n, error);
    case KEY_TIME_LIMIT:
        return parse_duration(setting.value, MILLISECOND_NS, MINUTE_NS, &file->time_limit_ns, error);
    case KEY_MEMORY_LIMIT:
        return parse_bytes(setting.value, 16 * MIB, MIB * MIB, &file->memory_limit_bytes, error);
    case KEY_TOLERANCE:
        return parse_tolerance(setting.value, &file->tolerance, error);
    case KEY_REFERENCE:
        file->reference = setting;
        return true;
    default:
        file->checker = setting;
        return true;
    }
}

static bool check_source_of_inputs(const Reading *reading, GError **error) {
    const ProblemFile *file = reading->file;
    const Setting *settings = reading->settings;
    if (file->input.value) {
        const bool has_sizes =
            settings[KEY_MIN_N].value || settings[KEY_MAX_N].value || reading->size_count > 0;
        return (!has_sizes && file->family_count == 0) ||
               FAIL_INPUT(error,
                          "%s: a description stands for min_n, max_n, [sizes] and [inputs]; keep it or them",
                          file->input.place);
    }
    if (!settings[KEY_MAX_N].value && (reading->size_count == 0 || settings[KEY_MIN_N].value)) {
        return FAIL_INPUT(error,
                          "%s: [problem] needs max_n, the largest N of the problem, or input, a description",
                          reading->path);
    }
    return file->family_count > 0 ||
           FAIL_INPUT(error, "%s: [inputs] needs a line such as: random = gen.py {n} {seed}", reading->path);
}

static bool check_whole(const Reading *reading, GError **error) {
    const ProblemFile *file = reading->file;
    const Setting *settings = reading->settings;
    if (!check_source_of_inputs(reading, error)) {
        return false;
    }
    if (!settings[KEY_REFERENCE].value) {
        return FAIL_INPUT(error, "%s: [problem] needs a reference, the solution whose answers are right",
                          reading->path);
    }

    if (settings[KEY_MAX_N].value && file->max_n <= file->min_n) {
        return FAIL_INPUT(error, "%s: it must be larger than min_n", settings[KEY_MAX_N].place);
    }
    if (settings[KEY_TOLERANCE].value && settings[KEY_CHECKER].value) {
        return FAIL_INPUT(error, "%s: a checker takes no tolerance; keep one of the two",
                          settings[KEY_TOLERANCE].place);
    }
    return true;
}

ProblemFile problem_file_defaults(const char *folder) {
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
    const Text name = name_from(path_as_text(path_name(absolute)));
    return (ProblemFile){.folder = text_of(folder),
                         .name = name,
                         .title = name,
                         .min_n = 1,
                         .time_limit_ns = SECOND_NS,
                         .memory_limit_bytes = 256 * MIB};
}

bool problem_file_declare_sizes(ProblemFile *file, const SizeSetting *sizes, size_t count, GError **error) {
    const Text range_of_n = text_format("%" G_GINT64_FORMAT "..%" G_GINT64_FORMAT, file->min_n, file->max_n);
    if (file->max_n > 0 && !declare_size(&file->sizes, "N", range_of_n, error)) {
        return false;
    }
    FOR_EACH_OF (const SizeSetting, size, sizes, count) {
        if (!declare_size(&file->sizes, size->name, size->range.value, error)) {
            return FAIL_AT(error, "%s: ", size->range.place);
        }
    }
    const NamedSize *main = &file->sizes.names.of[main_size(&file->sizes.names)];
    file->min_n = MAX(main->min, 1);
    file->max_n = main->max;
    return true;
}

bool problem_file_read(const char *folder, ProblemFile *file, GError **error) {
    *file = problem_file_defaults(folder);
    Reading reading = {.file = file, .path = path_join(folder, PROBLEM_FILE)};
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        return FAIL_INPUT(error, "%s is not a folder; a problem is a folder with a " PROBLEM_FILE, folder);
    }
    if (!file_exists(reading.path)) {
        const bool saved_by_notepad = file_exists(text_format("%s.txt", reading.path));
        return FAIL_INPUT(error, "%s has no " PROBLEM_FILE "%s", folder,
                          saved_by_notepad ? "; rename its " PROBLEM_FILE ".txt" : "");
    }
    if (!read_lines(&reading, error)) {
        return false;
    }
    for (Key key = 0; key < KEY_COUNT; key++) {
        const Setting setting = reading.settings[key];
        if (setting.value && !parse_setting(key, setting, file, error)) {
            return FAIL_AT(error, "%s: ", setting.place);
        }
    }
    return check_whole(&reading, error) &&
           problem_file_declare_sizes(file, reading.sizes, reading.size_count, error);
}
