#include "bench/report/gnuplot.h"

#include "bench/base/embedded.h"
#include "bench/base/files.h"
#include "bench/report/fonts.h"
#include "bench/report/layout.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char *const SHARED_SCRIPTS[] = {"style.gp", "panels.gp"};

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
static bool pictures_are_whole(const char *path, Text name) {
    FOR_EACH_OF (const Format, format, FORMATS, G_N_ELEMENTS(FORMATS)) {
        g_autoptr(GString) picture =
            file_read(text_format("%s/%s.%s", path, name, format->extension), RUN_FILE_MAX_BYTES, NULL);
        const bool whole = picture && picture->len >= ENDING_BYTES &&
                           memmem(picture->str + picture->len - ENDING_BYTES, ENDING_BYTES, format->ending,
                                  strlen(format->ending));
        if (!whole && (picture || !format->by_cairo)) {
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
} Drawing;

static void *run_gnuplot(void *untyped) {
    Drawing *drawing = untyped;
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "LC_ALL", "C.UTF-8", TRUE);
    environment = g_environ_setenv(environment, "GNUTERM", "unknown", TRUE);
    g_autofree char *script = g_strconcat(drawing->figure->name, ".gp", NULL);
    const char *words[] = {"gnuplot", "--default-settings", script, NULL};
    drawing->started = g_spawn_sync(drawing->path, (char **)words, environment,
                                    G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL,
                                    &drawing->errors, &drawing->wait_status, NULL);
    return NULL;
}

static bool wait_for_gnuplot(const Drawing *drawing, GError **error) {
    g_thread_join(drawing->thread);
    if (!drawing->started) {
        return FAIL(error, "gnuplot is not installed, or does not start");
    }
    g_autofree char *errors = drawing->errors;
    const Text complaint = complaint_in(errors);
    return (drawing->wait_status == 0 && !complaint) ||
           FAIL(error, "gnuplot failed on %s.gp: %s", drawing->figure->name,
                complaint ? complaint : describe_exit(drawing->wait_status));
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
static void finish_figure(const char *path, const Drawing *drawing, Text *missing_letter, GError **error) {
    const Text name = drawing->figure->name;
    bool drawn = wait_for_gnuplot(drawing, error);
    const Text letter = drawn ? remove_garbled(path, drawing->figure) : NULL;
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
static void remove_outdated(const char *path, const char *draft) {
    for (const EmbeddedFile *file = embedded_files; file->name; file++) {
        const Text name = path_stem(file->name);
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
    remove_outdated(path, draft);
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

bool draw_figures(const RunFolder *folder, const GArray *figures, Text *notice, GError **error) {
    const Text path = path_join(folder->path, FIGURES_FOLDER);
    const Text draft = path_join(folder->path, FIGURES_FOLDER ".tmp");
    folder_remove(draft);
    g_autoptr(GError) failure = NULL;
    bool done = folder_create(path, error) && write_sources(draft, figures, error);
    /* All at once: one after another, they take a seventh of a quick run. */
    g_autoptr(GArray) drawings = ARRAY_OF(Drawing);
    FOR_EACH (const Figure, figure, figures) {
        PUSH_IF(done, Drawing, drawings, {draft, .figure = figure});
    }
    FOR_EACH (Drawing, drawing, drawings) {
        drawing->thread = g_thread_new(NULL, run_gnuplot, drawing);
    }
    Text missing_letter = NULL;
    FOR_EACH (const Drawing, drawing, drawings) {
        finish_figure(draft, drawing, &missing_letter, failure ? NULL : &failure);
    }
    if (missing_letter) {
        *notice =
            text_format("no installed font has '%s', so figures with it are drawn as SVG only. For PNG and "
                        "PDF, install one (fonts-nanum has Korean) and run: %s report %s",
                        missing_letter, shell_word(g_get_prgname()), shell_word(folder->path));
    }
    done = done && publish(folder, draft, path, error);
    folder_remove(draft);
    return done &&
           (!failure || FAIL(error, "%s. The data is safe; draw the figures later with: %s report %s",
                             failure->message, shell_word(g_get_prgname()), shell_word(folder->path)));
}
