#include "bench/report/figures/figures.h"

#include "bench/base/template.h"
#include "bench/report/figures/memory.h"
#include "bench/report/figures/ratio.h"
#include "bench/report/pipes/figures.h"

#include <string.h>

/* The options of `pipebench figure` that mean something for a figure. */
enum { TAKES_SOLVERS = 1, TAKES_BOARDS = 2, TAKES_SIZES = 4, TAKES_LINEAR = 8, TAKES_ALL = 15 };

typedef struct {
    const char *name;
    const char *title, *alt, *caption;  /* These name blocks of the templates. */
    Figure (*draw)(FigureDraft *draft); /* The result has no script if there is nothing to show. */
    uint32_t options;
    const char *needs; /* What a run must have, for the message if it has not. */
} FigureKind;

static const FigureKind KINDS[] = {
    {.name = "blowup",
     .title = "title_blowup",
     .alt = "alt_blowup",
     .caption = "about_blowup",
     .draw = draw_blowup,
     .options = TAKES_ALL,
     .needs = "a measured time"},
    {.name = "scaling",
     .title = "title_scaling",
     .alt = "alt_scaling",
     .caption = "about_scaling",
     .draw = draw_scaling,
     .options = TAKES_ALL,
     .needs = "a measured time"},
    {.name = "gap",
     .title = "title_gap",
     .alt = "alt_gap",
     .caption = "about_gap",
     .draw = draw_gap,
     .options = TAKES_ALL,
     .needs = "a built-in table solver with instruction counts"},
    {.name = "cost",
     .title = "title_cost",
     .alt = "alt_cost",
     .caption = "about_cost",
     .draw = draw_cost,
     .options = TAKES_ALL,
     .needs = "a built-in solver's time"},
    {.name = "ratio",
     .title = "title_ratio",
     .alt = "alt_ratio",
     .caption = "about_ratio",
     .draw = draw_ratio,
     .options = TAKES_ALL,
     .needs = "a contestant that was timed beside its baseline"},
    {.name = "memory",
     .title = "title_memory",
     .alt = "alt_memory",
     .caption = "about_memory",
     .draw = draw_memory,
     .options = TAKES_ALL,
     .needs = "a contestant that allocates memory"},
    {.name = "density",
     .title = "title_density",
     .alt = "alt_density",
     .caption = "about_density",
     .draw = draw_density,
     .options = TAKES_BOARDS | TAKES_LINEAR,
     .needs = "two random families or more, as --preset full has"},
    {.name = "boards",
     .title = "title_boards",
     .alt = "alt_boards",
     .caption = "about_boards",
     .draw = draw_boards,
     .options = TAKES_BOARDS,
     .needs = "the visits that --preset full stores"},
    {.name = "nodes",
     .title = "title_nodes",
     .alt = "alt_nodes",
     .caption = "about_nodes",
     .draw = draw_nodes,
     .options = TAKES_SOLVERS | TAKES_LINEAR,
     .needs = "the searches of --preset languages"},
    {.name = "languages",
     .title = "title_languages",
     .alt = "alt_languages",
     .caption = "about_languages",
     .draw = draw_languages,
     .options = TAKES_ALL,
     .needs = "the programs of --preset languages"},
};

#define FOR_EACH_KIND(kind) FOR_EACH_OF (const FigureKind, kind, KINDS, G_N_ELEMENTS(KINDS))

static Figure make_figure(const Analysis *analysis, const FigureKind *kind, const FigureRequest *request,
                          int32_t *panels_left_out) {
    g_auto(FigureDraft) draft = draft_new(analysis, request, kind->name, SAY(kind->title));
    Figure figure = kind->draw(&draft);
    if (figure.script) {
        figure.alt = SAY(kind->alt);
        figure.caption = draft_caption(&draft, kind->caption);
    }
    *panels_left_out = draft.panels_left_out;
    return figure;
}

GArray *figure_names(void) {
    GArray *names = ARRAY_OF(Text);
    FOR_EACH_KIND(kind) {
        PUSH(Text, names, text_of(kind->name));
    }
    return names;
}

static const FigureKind *kind_named(const char *name) {
    FOR_EACH_KIND(kind) {
        if (strcmp(kind->name, name) == 0) {
            return kind;
        }
    }
    return NULL;
}

static bool check_options(const FigureKind *kind, const FigureRequest *request, GError **error) {
    const struct {
        const char *name;
        uint32_t flag;
        bool given;
    } options[] = {{"--solvers", TAKES_SOLVERS, request->solutions != NULL},
                   {"--boards", TAKES_BOARDS, request->boards != NULL},
                   {"--sizes", TAKES_SIZES, request->sizes != NULL},
                   {"--linear", TAKES_LINEAR, request->linear}};
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        if (options[i].given && !(kind->options & options[i].flag)) {
            return FAIL_INPUT(error, "%s does not apply to the figure %s", options[i].name, kind->name);
        }
    }
    return true;
}

bool figure_named(const Analysis *analysis, const char *name, const FigureRequest *request, Figure *figure,
                  int32_t *panels_left_out, GError **error) {
    const FigureKind *kind = kind_named(name);
    if (!kind) {
        g_autoptr(GArray) names = figure_names();
        return FAIL_INPUT(error, "unknown figure %s; the figures are %s", text_quoted(name),
                          text_list(names));
    }
    if (!check_options(kind, request, error)) {
        return false;
    }
    *figure = make_figure(analysis, kind, request, panels_left_out);
    if (!figure->script) {
        const bool is_selection = request->solutions || request->boards || request->sizes;
        return FAIL_INPUT(error, "%s has nothing for the figure %s, which needs %s",
                          is_selection ? "this selection" : "this run", name, kind->needs);
    }
    return true;
}

GArray *report_figures(const Analysis *analysis) {
    GArray *figures = figures_new();
    const FigureRequest request = {.medium = MEDIUM_REPORT};
    FOR_EACH_KIND(kind) {
        int32_t panels_left_out = 0;
        const Figure figure = make_figure(analysis, kind, &request, &panels_left_out);
        if (figure.script) {
            PUSH(Figure, figures, figure);
        }
    }
    return figures;
}
