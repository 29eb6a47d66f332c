#include "bench/study/figure.h"

#include "bench/base/console.h"
#include "bench/base/embedded.h"
#include "bench/base/escape.h"
#include "bench/base/files.h"
#include "bench/problems.h"
#include "bench/report/figures/gnuplot.h"
#include "bench/store/output.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static bool check_writable(const char *path, GError **error) {
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        return FAIL_INPUT(error, "%s is a folder", path);
    }
    if (access(path_join(folder, "."), W_OK) != 0) {
        return FAIL_INPUT(error, "cannot write to the folder %s: %s", folder, g_strerror(errno));
    }
    return true;
}

static bool is_script(const char *path) {
    return g_str_has_suffix(path, ".gp");
}

static Text data_beside(const char *script_path) {
    return path_join(path_folder(script_path), text_format("%s.csv", path_stem(script_path)));
}

static bool check_figure_path(const char *path, GError **error) {
    PictureFormat format = PICTURE_SVG;
    if (!is_script(path) && !picture_format_of(path, &format)) {
        return FAIL_INPUT(error, "%s must end in .svg, .png, .pdf or .gp", text_quoted(path));
    }
    for (size_t i = 0; i < SHARED_SCRIPT_COUNT; i++) {
        if (text_equal(path_name(path), SHARED_SCRIPTS[i])) {
            return FAIL_INPUT(error, "the script loads a file named %s, so it needs another name",
                              SHARED_SCRIPTS[i]);
        }
    }
    return check_writable(path, error);
}

/* The script comes last, so that a refusal leaves none without its data. */
static bool write_script(const Figure *figure, const char *path, GError **error) {
    for (size_t i = 0; i < SHARED_SCRIPT_COUNT; i++) {
        g_autoptr(GString) shared = g_string_new(embedded(SHARED_SCRIPTS[i]));
        if (!output_write(
                (Output){.kind = OUTPUT_NAMED, .path = path_join(path_folder(path), SHARED_SCRIPTS[i])},
                shared, error)) {
            return false;
        }
    }
    return output_write((Output){.kind = OUTPUT_NAMED, .path = data_beside(path)}, figure->data, error) &&
           output_write((Output){.kind = OUTPUT_FIGURE, .path = path}, figure->script, error);
}

static bool write_picture(const Figure *figure, Medium medium, const char *path, GError **error) {
    PictureFormat format = PICTURE_SVG;
    (void)picture_format_of(path, &format);
    g_autoptr(GString) picture = gnuplot_draw_one(figure, format, error);
    if (!picture) {
        return false;
    }
    /* gnuplot can give an SVG its size only in pixels. */
    if (format == PICTURE_SVG) {
        g_string_replace(picture, "viewBox=", text_format("width=\"%.4gin\" viewBox=", MEDIA[medium].inches),
                         1);
    }
    return output_write((Output){.kind = OUTPUT_FIGURE, .path = path}, picture, error);
}

static bool check_caption_path(const char *path, const char *picture_path, GError **error) {
    if (text_equal(path_resolved(path), path_resolved(picture_path))) {
        return FAIL_INPUT(error, "%s is also the picture's file", text_quoted(path));
    }
    if (is_script(picture_path) &&
        text_equal(path_resolved(path), path_resolved(data_beside(picture_path)))) {
        return FAIL_INPUT(error, "%s is also the script's data", text_quoted(path));
    }
    return check_writable(path, error);
}

/* A file that ends in .tex gets a whole \caption command, which works with or without tables.tex. */
static bool write_caption(Text caption, const char *path, GError **error) {
    g_autofree char *lower = g_ascii_strdown(path, -1);
    g_autoptr(GString) contents = g_string_new("");
    if (g_str_has_suffix(lower, ".tex")) {
        g_string_append(contents, "\\caption{");
        escape_latex(contents, caption);
        g_string_append(contents, "}%\n");
        if (strstr(contents->str, "\\pbchar")) {
            g_string_prepend(contents, "\\providecommand\\pbchar[2]{#2}%\n");
        }
    } else {
        g_string_printf(contents, "%s\n", caption);
    }
    return output_write((Output){.kind = OUTPUT_NAMED, .path = path}, contents, error);
}

bool check_figure_files(FigureFiles files, GError **error) {
    if (!check_figure_path(files.out, error)) {
        return FAIL_AT(error, "--out: ");
    }
    return !files.caption || check_caption_path(files.caption, files.out, error) ||
           FAIL_AT(error, "--caption: ");
}

bool redraw_figure(const Run *run, Text name, FigureRequest request, FigureFiles files, GError **error) {
    request.file_stem = is_script(files.out) ? path_stem(files.out) : NULL;
    g_auto(Figure) figure = {0};
    g_auto(Analysis) analysis = analyze(run);
    int32_t left_out = 0;
    if (!figure_named(&analysis, subject_of(&run->problem), name, &request, &figure, &left_out, error)) {
        return false;
    }
    if (left_out > 0) {
        print_notice(text_format("a %s has no room for %s; choose what it shows with --boards and --solvers",
                                 MEDIA[request.medium].name, text_counted(left_out, "more panel")));
    }
    const bool written = is_script(files.out) ? write_script(&figure, files.out, error)
                                              : write_picture(&figure, request.medium, files.out, error);
    if (!written) {
        return false;
    }
    if (files.caption) {
        return write_caption(figure.standalone_caption, files.caption, error);
    }
    print_result(g_string_append_c(g_string_new(figure.standalone_caption), '\n'));
    return true;
}
