#include "bench/report/figures/folder.h"

#include "bench/base/embedded.h"
#include "bench/base/files.h"
#include "bench/report/figures/gnuplot.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

/* A picture that could not be drawn again stays, unless its data has changed. */
static void remove_outdated_pictures(const RunFolder *folder, const char *path, const char *staging) {
    g_autoptr(GDir) entries = g_dir_open(path, 0, NULL);
    const char *data = NULL;
    while (entries && (data = g_dir_read_name(entries))) {
        const Text name = path_stem(data);
        if (!g_str_has_suffix(data, ".csv") || !embedded_or_null(text_format("%s.gp", name))) {
            continue;
        }
        const Text old_digest = file_sha256(path_join(path, data));
        if (!old_digest || text_equal(old_digest, file_sha256(path_join(staging, data)))) {
            continue;
        }
        for (PictureFormat format = 0; format < PICTURE_FORMAT_COUNT; format++) {
            const Text picture = picture_name(name, format);
            if (!file_exists(path_join(staging, picture))) {
                run_folder_remove(folder, path_join(FIGURES_FOLDER, picture), NULL);
            }
        }
    }
}

static bool move_into_place(const RunFolder *folder, const char *staging, GError **error) {
    g_autoptr(GDir) entries = g_dir_open(staging, 0, NULL);
    const char *name = NULL;
    while (entries && (name = g_dir_read_name(entries))) {
        GString *contents = file_read(path_join(staging, name), RUN_FILE_MAX_BYTES, error);
        if (!contents || !run_folder_put(folder, path_join(FIGURES_FOLDER, name), contents, error)) {
            return false;
        }
    }
    return true;
}

static Text redrawing_command(const RunFolder *folder) {
    const Text program = shell_word(g_get_prgname());
    if (file_exists(path_join(folder->path, RUN_FILE))) {
        return text_format("%s report %s", program, shell_word(folder->path));
    }
    return text_format("%s combine, with a new --out", program);
}

static bool draw_through(const RunFolder *folder, const char *staging, const GArray *figures, Text *notice,
                         GError **error) {
    const Text path = path_join(folder->path, FIGURES_FOLDER);
    if (!folder_create(path, error) || !gnuplot_write_sources(staging, figures, error)) {
        return false;
    }
    g_autoptr(GError) failure = NULL;
    Text missing_letter = NULL;
    const bool drawn = gnuplot_draw_all(staging, figures, &missing_letter, &failure);
    if (missing_letter) {
        *notice =
            text_format("no installed font has '%s', so figures with it are drawn as SVG only. For PNG and "
                        "PDF, install one (fonts-nanum has Korean) and run: %s",
                        missing_letter, redrawing_command(folder));
    }
    remove_outdated_pictures(folder, path, staging);
    if (!move_into_place(folder, staging, error)) {
        return false;
    }
    if (!drawn) {
        return FAIL_AS(failure->code, error, "%s. The data is safe; draw the figures later with: %s",
                       failure->message, redrawing_command(folder));
    }
    return true;
}

/* gnuplot draws in a folder of its own, so that a reader never sees half a picture. */
bool draw_figures(const RunFolder *folder, const GArray *figures, Text *notice, GError **error) {
    const Text staging = folder_temporary(error);
    if (!staging) {
        return false;
    }
    const bool drawn = draw_through(folder, staging, figures, notice, error);
    folder_remove(staging);
    return drawn;
}
