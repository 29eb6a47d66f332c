#include "bench/store/raw_files.h"

#include "bench/base/files.h"

#include <string.h>

const RawTableInfo RAW_TABLES[RAW_COUNT] = {
    [RAW_BOARDS] = {"boards.csv", &BOARD_FACTS_SCHEMA, offsetof(Run, board_facts)},
    [RAW_CHECKS] = {"checks.csv", &CHECK_SCHEMA, offsetof(Run, checks)},
    [RAW_VISITS] = {"visits.csv", &VISIT_SCHEMA, offsetof(Run, visits)},
    [RAW_OVERFLOWS] = {"overflow.csv", &OVERFLOW_SCHEMA, offsetof(Run, overflows)},
    [RAW_COUNTS] = {"counts.csv", &COUNT_SCHEMA, offsetof(Run, counts)},
};

GArray *run_table(const Run *run, RawTable table) {
    return *(GArray *const *)(const void *)((const char *)run + RAW_TABLES[table].offset);
}

static bool is_in_raw_folder(const char *name) {
    return g_str_has_prefix(name, INPUTS_FOLDER "/") || g_str_has_prefix(name, PROBLEM_FOLDER "/");
}

bool is_raw_name(const char *name) {
    static const char *const OTHERS[] = {RUN_FILE, SAMPLES_FILE, DISTURBED_FILE, PROFILES_FILE, NULL};
    for (RawTable table = 0; table < RAW_COUNT; table++) {
        if (text_equal(name, RAW_TABLES[table].file)) {
            return true;
        }
    }
    return g_strv_contains(OTHERS, name) || is_in_raw_folder(name);
}

bool is_raw_file(const char *path) {
    const Text target = path_resolved(path);
    for (Text folder = path_folder(target); !text_equal(folder, "/"); folder = path_folder(folder)) {
        if (file_exists(path_join(folder, RUN_FILE))) {
            const char *name = target + strlen(folder) + 1;
            return is_in_raw_folder(name) ? file_exists(target) : is_raw_name(name);
        }
    }
    return false;
}
