#include "bench/store/typed_paths.h"

#include "bench/base/files.h"
#include "bench/base/public_paths.h"

#include <glib/gstdio.h>

/* Two runs share this file only if they began in the same second, with programs of the same contents. */
static Text file_of(const Run *run) {
    g_autoptr(GString) identity = g_string_new(run->start.time);
    FOR_EACH (const Solution, solution, run->solutions) {
        g_string_append_printf(identity, "\n%s %s", solution->name, solution->sha256 ? solution->sha256 : "");
    }
    const char *chosen = g_getenv("XDG_STATE_HOME");
    const Text state = chosen && *chosen ? text_of(chosen) : path_join(g_get_home_dir(), ".local/state");
    return text_format("%s/pipebench/%s.json", state, text_sha256(identity));
}

static void hide_in_string(json_t *string) {
    if (json_is_string(string)) {
        json_string_set(string, with_paths_hidden(json_string_value(string)));
    }
}

static void hide_in_list(json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        hide_in_string(json_array_get(list, i));
    }
}

void typed_paths_hide(const Run *run, json_t *root) {
    hide_in_list(json_object_get(json_object_get(root, "start"), "command_line"));
    json_t *solutions = json_object_get(root, "solvers");
    g_autoptr(json_t) typed = json_deep_copy(solutions);
    for (size_t i = 0; i < json_array_size(solutions); i++) {
        const json_t *solution = json_array_get(solutions, i);
        hide_in_string(json_object_get(solution, "file"));
        hide_in_string(json_object_get(solution, "command"));
        hide_in_list(json_object_get(solution, "hashed_files"));
    }
    /* Without a home to write to, the run is still made, and `resume` says which program it cannot find. */
    if (typed && !json_equal(typed, solutions) &&
        g_mkdir_with_parents(path_folder(file_of(run)), 0700) == 0) {
        (void)json_dump_file(typed, file_of(run), 0);
    }
}

static void restore_text(const json_t *string, Text *text) {
    if (json_is_string(string)) {
        *text = text_of(json_string_value(string));
    }
}

void typed_paths_restore(Run *run) {
    g_autoptr(json_t) typed = json_load_file(file_of(run), 0, NULL);
    for (guint i = 0; i < run->solutions->len; i++) {
        Solution *solution = &AT(Solution, run->solutions, i);
        const json_t *kept = json_array_get(typed, i);
        restore_text(json_object_get(kept, "file"), &solution->file);
        restore_text(json_object_get(kept, "command"), &solution->command);
        for (guint file = 0; solution->hashed_files && file < solution->hashed_files->len; file++) {
            restore_text(json_array_get(json_object_get(kept, "hashed_files"), file),
                         &AT(Text, solution->hashed_files, file));
        }
    }
}
