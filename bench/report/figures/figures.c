#include "bench/report/figures/figures.h"

#include "bench/base/template.h"
#include "bench/report/caveats.h"

#include <string.h>

static Figure make_figure(const Analysis *analysis, const Subject *subject, const FigureKind *kind,
                          const FigureRequest *request, int32_t *panels_left_out) {
    const Text title = SAY(text_format("title_%s", kind->name), "problem", analysis->run->problem.title);
    g_auto(FigureDraft) draft = draft_new(analysis, request, kind->name, title);
    Figure figure = kind->draw(&draft);
    if (figure.script) {
        figure.alt = SAY(text_format("alt_%s", kind->name));
        draft_add_captions(&draft, text_format("about_%s", kind->name), &figure);
        figure.standalone_caption =
            text_format("%s%s", figure.standalone_caption,
                        caveat_sentences(subject, analysis, draft.drawn.largest_n, draft.drawn.times));
    }
    *panels_left_out = draft.panels_left_out;
    return figure;
}

GArray *figure_names(const Subject *subject) {
    GArray *names = ARRAY_OF(Text);
    for (const FigureKind *const *kind = subject->figures; *kind; kind++) {
        PUSH(Text, names, text_of((*kind)->name));
    }
    return names;
}

/* Null on an error. */
static const FigureKind *kind_named(const Subject *subject, const char *name, GError **error) {
    g_autoptr(GArray) names = ARRAY_OF(Text);
    for (const FigureKind *const *kind = subject->figures; *kind; kind++) {
        if (strcmp((*kind)->name, name) == 0) {
            return *kind;
        }
        PUSH(Text, names, (*kind)->name);
    }
    g_set_error(error, PIPEBENCH_ERROR, ERROR_INPUT, "unknown figure %s; the figures are %s",
                text_quoted(name), text_list(names));
    return NULL;
}

GArray *figure_families(const Run *run, const Subject *subject, const char *name) {
    const FigureKind *kind = kind_named(subject, name, NULL);
    return kind && kind->families ? kind->families(run) : run_boards(run);
}

static bool check_options(const FigureKind *kind, const FigureRequest *request, GError **error) {
    const struct {
        const char *name;
        uint32_t flag;
        bool given;
    } options[] = {{"--solvers", TAKES_SOLVERS, request->solutions != NULL},
                   {"--boards", TAKES_BOARDS, request->boards != NULL},
                   {"--sizes", TAKES_SIZES, request->sizes != NULL},
                   {"--linear", TAKES_LINEAR, request->linear},
                   {"--judge", TAKES_JUDGE, request->judge || request->without_judge}};
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        if (options[i].given && !(kind->options & options[i].flag)) {
            return FAIL_INPUT(error, "%s does not apply to the figure %s", options[i].name, kind->name);
        }
    }
    return true;
}

bool figure_named(const Analysis *analysis, const Subject *subject, const char *name,
                  const FigureRequest *request, Figure *figure, int32_t *panels_left_out, GError **error) {
    const FigureKind *kind = kind_named(subject, name, error);
    if (!kind || !check_options(kind, request, error)) {
        return false;
    }
    *figure = make_figure(analysis, subject, kind, request, panels_left_out);
    if (!figure->script) {
        const bool is_selection = request->solutions || request->boards || request->sizes;
        return FAIL_INPUT(error, "%s has nothing for the figure %s, which needs %s",
                          is_selection ? "this selection" : "this run", name, kind->needs);
    }
    return true;
}

GArray *report_figures(const Analysis *analysis, const Subject *subject) {
    GArray *figures = figures_new();
    for (const FigureKind *const *kind = subject->figures; *kind; kind++) {
        int32_t panels_left_out = 0;
        const Figure figure =
            make_figure(analysis, subject, *kind, &(const FigureRequest){0}, &panels_left_out);
        if (figure.script) {
            PUSH(Figure, figures, figure);
        }
    }
    return figures;
}
