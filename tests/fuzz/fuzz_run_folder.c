/* The raw files of a run, separated by form feeds, through everything but gnuplot. */
#include "bench/base/files.h"
#include "bench/compare/changes/comparison_report.h"
#include "bench/compare/members.h"
#include "bench/pipes/facts.h"
#include "bench/pipes/stored_run.h"
#include "bench/problems.h"
#include "bench/report/report.h"
#include "bench/store/benchmark_json.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Text folder;

static void remove_folder(void) {
    folder_remove(folder);
}

static void write_files(const char *bytes, const char *end) {
    for (int32_t i = 0; i < 2 + RAW_COUNT; i++) {
        const Text path = path_join(folder, i == 0   ? RUN_FILE
                                            : i == 1 ? SAMPLES_FILE
                                                     : RAW_TABLES[i - 2].file);
        const char *stop = bytes < end ? memchr(bytes, '\f', (size_t)(end - bytes)) : NULL;
        unlink(path);
        if (bytes < end) {
            g_file_set_contents_full(path, bytes, (stop ? stop : end) - bytes, G_FILE_SET_CONTENTS_NONE, 0600,
                                     NULL);
        }
        bytes = stop ? stop + 1 : end;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    if (!folder) {
        folder = folder_temporary(NULL);
        (void)atexit(remove_folder);
    }
    write_files((const char *)bytes, (const char *)bytes + length);
    g_auto(Run) run = run_new(pipe_facts());
    g_autoptr(GError) error = NULL;
    if (!run_load(folder, &run, &error) || !kind_of(&run.problem)->complete_run(folder, &run, &error)) {
        g_assert(error);
        return 0;
    }
    g_autoptr(GArray) members = ARRAY_OF(Member);
    PUSH(Member, members, {.folder = folder, .run = run});
    members_analyze(members);
    Member *member = ITEMS(Member, members);
    g_auto(Comparison) comparison = compare_runs(&member->analysis, &member->analysis, DEFAULT_THRESHOLD);
    GString *const outputs[] = {report_markdown(&member->findings), report_summary(&member->findings, folder),
                                comparison_summary(&comparison, members, true, NULL),
                                benchmark_json(&run, NULL)};
    member_forget(member);
    for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++) {
        g_assert(g_utf8_validate(outputs[i]->str, -1, NULL));
        g_string_free(outputs[i], TRUE);
    }
    return 0;
}
