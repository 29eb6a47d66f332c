#include "bench/report/figures/gnuplot.h"

#include "bench/base/embedded.h"
#include "bench/base/files.h"
#include "bench/process/tool.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define PICTURE_MAX_BYTES (256 * MIB)

const char *const SHARED_SCRIPTS[SHARED_SCRIPT_COUNT] = {"style.gp", "page.gp", "panels.gp", "axis.gp"};

static const struct {
    const char *extension;
    const char *ending; /* A whole file has this among its last bytes. */
    bool by_cairo;      /* Cairo draws with this machine's fonts, and gnuplot can be built without it. */
} FORMATS[PICTURE_FORMAT_COUNT] = {
    [PICTURE_SVG] = {.extension = "svg", .ending = "</svg>"},
    [PICTURE_PNG] = {.extension = "png", .ending = "IEND", .by_cairo = true},
    [PICTURE_PDF] = {.extension = "pdf", .ending = "%%EOF", .by_cairo = true},
};

Text picture_name(Text figure, PictureFormat format) {
    return text_format("%s.%s", figure, FORMATS[format].extension);
}

bool picture_format_of(const char *path, PictureFormat *format) {
    g_autofree char *lower = g_ascii_strdown(path, -1);
    for (PictureFormat each = 0; each < PICTURE_FORMAT_COUNT; each++) {
        if (g_str_has_suffix(lower, picture_name("", each))) {
            *format = each;
            return true;
        }
    }
    return false;
}

/* With --quiet, fc-list exits with 1 if no font matches. */
static bool lacks_font(gunichar letter) {
    const Tool fc_list = {.words = WORDS("fc-list", "--quiet", text_format(":charset=%x", letter))};
    g_auto(ProcessEnd) end = {0};
    if (!tool_run(&fc_list, &end, NULL) || end.start_error != 0) {
        return false;
    }
    return WIFEXITED(end.wait_status) && WEXITSTATUS(end.wait_status) == 1;
}

/* A character that fontconfig finds in no font. Null if there is none, or if fontconfig cannot be asked. */
static Text letter_without_font(const char *script) {
    /* Each question to fontconfig costs a process, so its answers are kept. */
    static GHashTable *drawable = NULL;
    if (!drawable) {
        drawable = g_hash_table_new(NULL, NULL);
    }
    for (const char *at = script; *at; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        const bool is_ascii = letter < 0x80;
        if (is_ascii || g_hash_table_contains(drawable, GUINT_TO_POINTER(letter))) {
            continue;
        }
        if (lacks_font(letter)) {
            return text_format("%.*s", (int)(g_utf8_next_char(at) - at), at);
        }
        g_hash_table_add(drawable, GUINT_TO_POINTER(letter));
    }
    return NULL;
}

static bool write_shared_scripts(const char *folder, GError **error) {
    for (size_t i = 0; i < SHARED_SCRIPT_COUNT; i++) {
        g_autoptr(GString) script = g_string_new(embedded(SHARED_SCRIPTS[i]));
        if (!file_replace(path_join(folder, SHARED_SCRIPTS[i]), script, error)) {
            return false;
        }
    }
    return true;
}

static bool write_script_and_data(const char *folder, const Figure *figure, GError **error) {
    return file_replace(text_format("%s/%s.gp", folder, figure->name), figure->script, error) &&
           file_replace(text_format("%s/%s.csv", folder, figure->name), figure->data, error);
}

bool gnuplot_write_sources(const char *folder, const GArray *figures, GError **error) {
    if (!folder_create(folder, error) || !write_shared_scripts(folder, error)) {
        return false;
    }
    FOR_EACH (const Figure, figure, figures) {
        if (!write_script_and_data(folder, figure, error)) {
            return false;
        }
    }
    return true;
}

/* gnuplot only warns of most mistakes, and exits with 0. The result is its last warning, or null. Warnings
 * about font caches and locales are no mistakes of ours. */
static Text last_complaint(const char *errors) {
    g_auto(GStrv) lines = g_strsplit(errors, "\n", -1);
    Text complaint = NULL;
    for (char **line = lines; *line; line++) {
        const Text text = text_excerpt(*line, strlen(*line), 200);
        if (*text && !g_regex_match_simple("Fontconfig|Pango-|degree sign|locale", text, 0, 0)) {
            complaint = text;
        }
    }
    return complaint;
}

static bool run_gnuplot(const char *folder, Text figure, GError **error) {
    const Tool gnuplot = {.words = WORDS("gnuplot", "--default-settings", text_format("%s.gp", figure)),
                          .directory = folder,
                          .variables = WORDS("GNUTERM=unknown")};
    g_auto(ProcessEnd) end = {0};
    if (!tool_run(&gnuplot, &end, error)) {
        return false;
    }
    if (end.start_error != 0) {
        return FAIL(error, "gnuplot is not installed, or does not start");
    }
    const Text complaint = last_complaint(end.errors->str);
    if (complaint || end.status != STATUS_OK) {
        return FAIL(error, "gnuplot failed on %s.gp: %s", figure, complaint ? complaint : describe_end(&end));
    }
    return true;
}

/* gnuplot gives every part of an SVG a title such as "gnuplot_plot_7a", which a browser shows as a tooltip.
 */
static void remove_tooltips(GString *svg) {
    g_autoptr(GRegex) title = g_regex_new("<title>[^<]*</title>", G_REGEX_RAW, 0, NULL);
    g_autofree char *plain = g_regex_replace_literal(title, svg->str, -1, 0, "", 0, NULL);
    g_string_assign(svg, plain);
}

/* Null on an error. On a full disk, gnuplot cuts its output short without a word. */
static GString *read_whole_picture(const char *folder, Text figure, PictureFormat format, GError **error) {
    enum { ENDING_BYTES = 32 };
    const char *ending = FORMATS[format].ending;
    g_autoptr(GString) picture =
        file_read(path_join(folder, picture_name(figure, format)), PICTURE_MAX_BYTES, NULL);
    const bool is_whole =
        picture && picture->len >= ENDING_BYTES &&
        memmem(picture->str + picture->len - ENDING_BYTES, ENDING_BYTES, ending, strlen(ending));
    if (!is_whole) {
        g_set_error(error, PIPEBENCH_ERROR, ERROR_FAILED,
                    "gnuplot failed on %s.gp: its output is incomplete, as on a full disk", figure);
        return NULL;
    }
    if (format == PICTURE_SVG) {
        remove_tooltips(picture);
    }
    return g_steal_pointer(&picture);
}

static bool finish_pictures(const char *folder, Text figure, GError **error) {
    for (PictureFormat format = 0; format < PICTURE_FORMAT_COUNT; format++) {
        if (FORMATS[format].by_cairo && !file_exists(path_join(folder, picture_name(figure, format)))) {
            continue;
        }
        g_autoptr(GString) picture = read_whole_picture(folder, figure, format, error);
        const Text path = path_join(folder, picture_name(figure, format));
        if (!picture || (format == PICTURE_SVG && !file_replace(path, picture, error))) {
            return false;
        }
    }
    return true;
}

typedef enum { ALL_FORMATS, CAIRO_FORMATS } FormatChoice;

static void remove_pictures(const char *folder, Text figure, FormatChoice choice) {
    for (PictureFormat format = 0; format < PICTURE_FORMAT_COUNT; format++) {
        if (choice == ALL_FORMATS || FORMATS[format].by_cairo) {
            unlink(path_join(folder, picture_name(figure, format)));
        }
    }
}

typedef struct {
    Text figure;
    Text missing_letter;
    GError *error;
} Job;

/* For a letter that no font has, cairo draws a box that covers the page, or cuts the file short. An SVG is
 * safe, because it is drawn with its reader's fonts. */
static void draw_job(void *untyped, void *folder) {
    Job *job = untyped;
    const bool drawn = run_gnuplot(folder, job->figure, &job->error);
    if (job->missing_letter) {
        remove_pictures(folder, job->figure, CAIRO_FORMATS);
    }
    if (!drawn || !finish_pictures(folder, job->figure, &job->error)) {
        remove_pictures(folder, job->figure, ALL_FORMATS);
    }
}

bool gnuplot_draw_all(const char *folder, const GArray *figures, Text *missing_letter, GError **error) {
    g_autoptr(GArray) jobs = ARRAY_OF(Job);
    FOR_EACH (const Figure, figure, figures) {
        PUSH(Job, jobs, {.figure = figure->name, .missing_letter = letter_without_font(figure->script->str)});
    }
    for_each_in_parallel(jobs, draw_job, (void *)folder);
    bool all_drawn = true;
    FOR_EACH (const Job, job, jobs) {
        if (job->error) {
            /* The first error is reported, and the others are freed. */
            g_propagate_error(all_drawn ? error : NULL, job->error);
            all_drawn = false;
        } else if (job->missing_letter) {
            *missing_letter = job->missing_letter;
        }
    }
    return all_drawn;
}

static GString *draw_one_in(const char *folder, const Figure *figure, PictureFormat format, GError **error) {
    g_autoptr(GString) script = g_string_new("");
    g_string_printf(script, "FORMATS = '%s'\n%s", FORMATS[format].extension, figure->script->str);
    const Figure one_format = {.name = figure->name, .script = script, .data = figure->data};
    const bool drawn = write_shared_scripts(folder, error) &&
                       write_script_and_data(folder, &one_format, error) &&
                       run_gnuplot(folder, figure->name, error);
    return drawn ? read_whole_picture(folder, figure->name, format, error) : NULL;
}

GString *gnuplot_draw_one(const Figure *figure, PictureFormat format, GError **error) {
    const Text letter = FORMATS[format].by_cairo ? letter_without_font(figure->script->str) : NULL;
    if (letter) {
        g_set_error(error, PIPEBENCH_ERROR, ERROR_FAILED,
                    "no installed font has '%s'; install one (fonts-nanum has Korean), or draw an SVG",
                    letter);
        return NULL;
    }
    const Text folder = folder_temporary(error);
    if (!folder) {
        return NULL;
    }
    GString *picture = draw_one_in(folder, figure, format, error);
    folder_remove(folder);
    return picture;
}

static void free_picture(void *picture) {
    g_string_free(picture, TRUE);
}

/* One gnuplot draws them all, because starting it takes as long as drawing one. */
GHashTable *gnuplot_draw_for_phone(const GArray *figures) {
    GHashTable *pictures = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_picture);
    const Text folder = folder_temporary(NULL);
    if (!folder) {
        return pictures;
    }
    g_autoptr(GString) script = g_string_new("");
    FOR_EACH (const Figure, figure, figures) {
        g_string_append_printf(script, "reset session\nSTYLE = 'phone'; FORMATS = 'svg'\nload '%s.gp'\n",
                               figure->name);
    }
    if (gnuplot_write_sources(folder, figures, NULL) &&
        file_replace(path_join(folder, "phone.gp"), script, NULL) && run_gnuplot(folder, "phone", NULL)) {
        FOR_EACH (const Figure, figure, figures) {
            GString *picture = read_whole_picture(folder, figure->name, PICTURE_SVG, NULL);
            if (picture) {
                g_hash_table_insert(pictures, (void *)figure->name, picture);
            }
        }
    }
    folder_remove(folder);
    return pictures;
}
