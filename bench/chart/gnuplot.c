#include "bench/chart/gnuplot.h"

#include "bench/base/embedded.h"
#include "bench/base/files.h"
#include "bench/report/figures/figures.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char *const SHARED_SCRIPTS[] = {"style.gp", "panels.gp", "maps.gp"};

typedef struct {
    const char *extension;
    const char *ending; /* a whole file has this in its last bytes */
    bool by_cairo;      /* gnuplot can be built without cairo, which draws with this machine's fonts */
} Format;

static const Format FORMATS[] = {{"svg", "</svg>", false}, {"png", "IEND", true}, {"pdf", "%%EOF", true}};
enum { ENDING_BYTES = 32 };

static bool write_sources(const char *path, const GArray *figures, GError **error) {
    bool written = folder_create(path, error);
    for (size_t i = 0; written && i < G_N_ELEMENTS(SHARED_SCRIPTS); i++) {
        g_autoptr(GString) script = g_string_new(embedded(SHARED_SCRIPTS[i]));
        written = file_replace(path_join(path, SHARED_SCRIPTS[i]), script, error);
    }
    FOR_EACH (const Figure, figure, figures) {
        written = written &&
                  file_replace(text_format("%s/%s.gp", path, figure->name), figure->script, error) &&
                  file_replace(text_format("%s/%s.dat", path, figure->name), figure->data, error);
    }
    return written;
}

/* gnuplot only warns of most mistakes, and exits 0. Warnings about font caches and locales are no mistakes.
 */
static Text complaint_in(const char *errors) {
    g_auto(GStrv) lines = g_strsplit(errors, "\n", -1);
    Text complaint = NULL;
    for (char **line = lines; *line; line++) {
        const Text text = text_excerpt(*line, strlen(*line), 200);
        complaint = *text && !g_regex_match_simple("Fontconfig|Pango-|degree sign|locale", text, 0, 0)
                        ? text
                        : complaint;
    }
    return complaint;
}

/* On a full disk, gnuplot cuts its output short without a word. */
static bool is_whole(const GString *picture, const Format *format) {
    return picture && picture->len >= ENDING_BYTES &&
           memmem(picture->str + picture->len - ENDING_BYTES, ENDING_BYTES, format->ending,
                  strlen(format->ending));
}

static bool pictures_are_whole(const char *path, Text name) {
    FOR_EACH_OF (const Format, format, FORMATS, G_N_ELEMENTS(FORMATS)) {
        g_autoptr(GString) picture =
            file_read(text_format("%s/%s.%s", path, name, format->extension), RUN_FILE_MAX_BYTES, NULL);
        if (!is_whole(picture, format) && (picture || !format->by_cairo)) {
            return false;
        }
    }
    return true;
}

static void remove_pictures(const char *path, Text name) {
    FOR_EACH_OF (const Format, format, FORMATS, G_N_ELEMENTS(FORMATS)) {
        unlink(text_format("%s/%s.%s", path, name, format->extension));
    }
}

typedef struct {
    const char *path;
    const Figure *figure;
    GThread *thread;
    bool started;
    char *errors;
    int wait_status;
} Job;

static void *run_gnuplot(void *untyped) {
    Job *job = untyped;
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "LC_ALL", "C.UTF-8", TRUE);
    environment = g_environ_setenv(environment, "GNUTERM", "unknown", TRUE);
    g_autofree char *script = g_strconcat(job->figure->name, ".gp", NULL);
    const char *words[] = {"gnuplot", "--default-settings", script, NULL};
    job->started =
        g_spawn_sync(job->path, (char **)words, environment, G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL,
                     NULL, NULL, NULL, &job->errors, &job->wait_status, NULL);
    return NULL;
}

static bool wait_for_gnuplot(const Job *job, GError **error) {
    g_thread_join(job->thread);
    if (!job->started) {
        return FAIL(error, "gnuplot is not installed, or does not start");
    }
    g_autofree char *errors = job->errors;
    const Text complaint = complaint_in(errors);
    return (job->wait_status == 0 && !complaint) ||
           FAIL(error, "gnuplot failed on %s.gp: %s", job->figure->name,
                complaint ? complaint : describe_exit(job->wait_status));
}

/* For a letter that no font has, gnuplot's cairo terminals draw a box that covers the page, or cut the file
 * short. An SVG is drawn with its reader's fonts. Returns that letter, or null. */
static Text remove_garbled(const char *path, const Figure *figure) {
    const Text letter = letter_without_font(figure->script->str);
    FOR_EACH_OF (const Format, format, FORMATS, G_N_ELEMENTS(FORMATS)) {
        if (letter && format->by_cairo) {
            unlink(text_format("%s/%s.%s", path, figure->name, format->extension));
        }
    }
    return letter;
}

/* Leaves only sound pictures in `path`. */
static void finish_figure(const char *path, const Job *job, Text *missing_letter, GError **error) {
    const Text name = job->figure->name;
    bool drawn = wait_for_gnuplot(job, error);
    const Text letter = drawn ? remove_garbled(path, job->figure) : NULL;
    drawn =
        drawn && (pictures_are_whole(path, name) ||
                  FAIL(error, "gnuplot failed on %s.gp: its output is incomplete, as on a full disk", name));
    if (!drawn) {
        remove_pictures(path, name);
    } else if (letter) {
        *missing_letter = letter;
    }
}

/* A picture that could not be drawn again stays, unless its data has changed. */
static void remove_outdated(const char *path, const char *draft, const GArray *figures) {
    g_autoptr(GArray) names = figure_names();
    FOR_EACH (const Figure, figure, figures) {
        text_add_once(names, text_of(figure->name));
    }
    for (guint i = 0; i < names->len; i++) {
        const Text name = AT(Text, names, i);
        const Text old_data = file_sha256(text_format("%s/%s.dat", path, name));
        const bool changed = old_data && old_data != file_sha256(text_format("%s/%s.dat", draft, name));
        FOR_EACH_OF (const Format, format, FORMATS, G_N_ELEMENTS(FORMATS)) {
            const Text picture = text_format("%s.%s", name, format->extension);
            if (changed && !file_exists(path_join(draft, picture))) {
                unlink(path_join(path, picture));
            }
        }
    }
}

static bool publish(const RunFolder *folder, const char *draft, const char *path, GError **error) {
    g_autoptr(GDir) entries = g_dir_open(draft, 0, NULL);
    for (const char *name = NULL; entries && (name = g_dir_read_name(entries));) {
        const Text inside = path_join(FIGURES_FOLDER, name);
        if (!run_folder_make_way(folder, inside, file_sha256(path_join(draft, name)), error)) {
            return false;
        }
        if (rename(path_join(draft, name), path_join(path, name)) != 0) {
            return FAIL(error, "cannot write %s: %s", path_join(path, name), g_strerror(errno));
        }
    }
    return true;
}

/* The folder of a combination holds no run to report on. */
static Text redrawing_command(const RunFolder *folder) {
    const bool is_run = file_exists(path_join(folder->path, RUN_FILE));
    return text_format("%s %s", shell_word(g_get_prgname()),
                       is_run ? text_format("report %s", shell_word(folder->path))
                              : "combine, with a new --out");
}

bool draw_figures(const RunFolder *folder, const GArray *figures, Text *notice, GError **error) {
    const Text path = path_join(folder->path, FIGURES_FOLDER);
    const Text draft = path_join(folder->path, FIGURES_FOLDER ".tmp");
    folder_remove(draft);
    g_autoptr(GError) failure = NULL;
    bool done = folder_create(path, error) && write_sources(draft, figures, error);
    /* All at once: one after another, they take a seventh of a quick run. */
    g_autoptr(GArray) jobs = ARRAY_OF(Job);
    FOR_EACH (const Figure, figure, figures) {
        PUSH_IF(done, Job, jobs, {draft, .figure = figure});
    }
    FOR_EACH (Job, job, jobs) {
        job->thread = g_thread_new(NULL, run_gnuplot, job);
    }
    Text missing_letter = NULL;
    FOR_EACH (const Job, job, jobs) {
        finish_figure(draft, job, &missing_letter, failure ? NULL : &failure);
    }
    if (missing_letter) {
        *notice =
            text_format("no installed font has '%s', so figures with it are drawn as SVG only. For PNG and "
                        "PDF, install one (fonts-nanum has Korean) and run: %s",
                        missing_letter, redrawing_command(folder));
    }
    if (done) {
        remove_outdated(path, draft, figures);
    }
    done = done && publish(folder, draft, path, error);
    folder_remove(draft);
    return done && (!failure || FAIL(error, "%s. The data is safe; draw the figures later with: %s",
                                     failure->message, redrawing_command(folder)));
}

static const Format *format_of(const char *path) {
    g_autofree char *lower = g_ascii_strdown(path, -1);
    FOR_EACH_OF (const Format, format, FORMATS, G_N_ELEMENTS(FORMATS)) {
        if (g_str_has_suffix(lower, text_format(".%s", format->extension))) {
            return format;
        }
    }
    return NULL;
}

bool check_picture_path(const char *path, GError **error) {
    g_autofree char *folder = g_path_get_dirname(path);
    if (!format_of(path)) {
        return FAIL_INPUT(error, "%s must end in .svg, .png or .pdf", text_quoted(path));
    }
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        return FAIL_INPUT(error, "%s is a folder", path);
    }
    return access(path_join(folder, "."), W_OK) == 0 ||
           FAIL_INPUT(error, "cannot write to the folder %s: %s", folder, g_strerror(errno));
}

/* Null on an error. */
static GString *picture_of(const char *draft, Figure *figure, const Format *format, GError **error) {
    g_string_prepend(figure->script, text_format("FORMATS = '%s'\n", format->extension));
    g_autoptr(GArray) figures = PUSH(Figure, ARRAY_OF(Figure), *figure);
    if (!write_sources(draft, figures, error)) {
        return NULL;
    }
    Job job = {draft, .figure = figure};
    job.thread = g_thread_new(NULL, run_gnuplot, &job);
    return wait_for_gnuplot(&job, error)
               ? file_read(text_format("%s/%s.%s", draft, figure->name, format->extension),
                           RUN_FILE_MAX_BYTES, error)
               : NULL;
}

bool draw_picture(Figure *figure, double inches, const char *path, GError **error) {
    const Format *format = format_of(path);
    const Text letter = format->by_cairo ? letter_without_font(figure->script->str) : NULL;
    if (letter) {
        return FAIL(error, "no installed font has '%s'; install one (fonts-nanum has Korean), or draw an SVG",
                    letter);
    }
    const Text draft = folder_temporary(error);
    if (!draft) {
        return false;
    }
    g_autoptr(GString) picture = picture_of(draft, figure, format, error);
    folder_remove(draft);
    if (!picture) {
        return false;
    }
    if (!is_whole(picture, format)) {
        return FAIL(error, "gnuplot's output is incomplete, as on a full disk");
    }
    /* gnuplot can give an SVG its size only in pixels. */
    if (!format->by_cairo) {
        g_string_replace(picture, "viewBox=", text_format("width=\"%.4gin\" viewBox=", inches), 1);
    }
    return file_replace(path, picture, error);
}
