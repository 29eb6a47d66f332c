#include "bench/report/figures/figures.h"

#include "bench/base/template.h"
#include "bench/pipes/figures/figures.h"
#include "bench/report/figures/growth.h"
#include "bench/report/figures/memory.h"
#include "bench/report/figures/ratio.h"

#include <string.h>

/* The options of `pipebench figure` that mean something for a figure. --title and --label always do. */
enum {
    TAKES_SOLVERS = 1,
    TAKES_BOARDS = 2,
    TAKES_SIZES = 4,
    TAKES_LINEAR = 8,
    TAKES_JUDGE = 16,
    TAKES_ALL = 31
};

typedef enum { ANY_PROBLEM, PIPES_ONLY, NOT_PIPES } Problems;

typedef struct {
    const char
        *name; /* The templates have the blocks title_NAME, alt_NAME and about_NAME, which is the caption. */
    Figure (*draw)(FigureDraft *draft); /* The result has no script if there is nothing to show. */
    Problems problems;
    uint32_t options;
    const char *needs; /* What a run must have, for the message if it has not. */
} FigureKind;

static const FigureKind KINDS[] = {
    {.name = "growth",
     .problems = NOT_PIPES,
     .draw = draw_growth,
     .options = TAKES_ALL,
     .needs = "a measured time"},
    {.name = "blowup",
     .problems = PIPES_ONLY,
     .draw = draw_blowup,
     .options = TAKES_ALL,
     .needs = "a measured time"},
    {.name = "scaling",
     .problems = PIPES_ONLY,
     .draw = draw_scaling,
     .options = TAKES_ALL,
     .needs = "a measured time"},
    {.name = "gap",
     .problems = PIPES_ONLY,
     .draw = draw_gap,
     .options = TAKES_ALL,
     .needs = "a built-in table solver with instruction counts"},
    {.name = "cost",
     .problems = PIPES_ONLY,
     .draw = draw_cost,
     .options = TAKES_ALL,
     .needs = "a built-in solver's time"},
    {.name = "ratio",
     .problems = ANY_PROBLEM,
     .draw = draw_ratio,
     .options = TAKES_ALL,
     .needs = "a solution that was timed beside its baseline"},
    {.name = "memory",
     .problems = ANY_PROBLEM,
     .draw = draw_memory,
     .options = TAKES_ALL,
     .needs = "a solution that allocates memory"},
    {.name = "density",
     .problems = PIPES_ONLY,
     .draw = draw_density,
     .options = TAKES_BOARDS | TAKES_LINEAR,
     .needs = "two random families or more, as --preset full has"},
    {.name = "boards",
     .problems = PIPES_ONLY,
     .draw = draw_boards,
     .options = TAKES_BOARDS | TAKES_SIZES,
     .needs = "open boards up to N=16, or random:0.1 or sealed-goal at N=16"},
    {.name = "nodes",
     .problems = PIPES_ONLY,
     .draw = draw_nodes,
     .options = TAKES_SOLVERS | TAKES_LINEAR | TAKES_JUDGE,
     .needs = "the searches of --preset languages"},
    {.name = "languages",
     .problems = PIPES_ONLY,
     .draw = draw_languages,
     .options = TAKES_ALL,
     .needs = "the programs of --preset languages"},
    {.name = "problem", .problems = PIPES_ONLY, .draw = draw_problem},
};

#define FOR_EACH_KIND(kind) FOR_EACH_OF (const FigureKind, kind, KINDS, G_N_ELEMENTS(KINDS))

static bool is_for(const FigureKind *kind, const Analysis *analysis) {
    const Problems own = is_pipe_problem(&analysis->run->problem) ? PIPES_ONLY : NOT_PIPES;
    return kind->problems == ANY_PROBLEM || kind->problems == own;
}

static Figure make_figure(const Analysis *analysis, const FigureKind *kind, const FigureRequest *request,
                          int32_t *panels_left_out) {
    const Text title = SAY(text_format("title_%s", kind->name), "problem", analysis->run->problem.title);
    g_auto(FigureDraft) draft = draft_new(analysis, request, kind->name, title);
    Figure figure = kind->draw(&draft);
    if (figure.script) {
        figure.alt = SAY(text_format("alt_%s", kind->name));
        draft_add_captions(&draft, text_format("about_%s", kind->name), &figure);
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

/* Null on an error. */
static const FigureKind *kind_named(const Analysis *analysis, const char *name, GError **error) {
    g_autoptr(GArray) names = ARRAY_OF(Text);
    FOR_EACH_KIND(kind) {
        if (!is_for(kind, analysis)) {
            continue;
        }
        if (strcmp(kind->name, name) == 0) {
            return kind;
        }
        PUSH(Text, names, kind->name);
    }
    g_set_error(error, PIPEBENCH_ERROR, ERROR_INPUT, "unknown figure %s; the figures are %s",
                text_quoted(name), text_list(names));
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
                   {"--linear", TAKES_LINEAR, request->linear},
                   {"--judge", TAKES_JUDGE, request->judge || request->without_judge}};
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        if (options[i].given && !(kind->options & options[i].flag)) {
            return FAIL_INPUT(error, "%s does not apply to the figure %s", options[i].name, kind->name);
        }
    }
    return true;
}

bool figure_named(const Analysis *analysis, const char *name, const FigureRequest *request, Figure *figure,
                  int32_t *panels_left_out, GError **error) {
    const FigureKind *kind = kind_named(analysis, name, error);
    if (!kind || !check_options(kind, request, error)) {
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

static Figure make_default_figure(const Analysis *analysis, const FigureKind *kind, Medium medium) {
    int32_t panels_left_out = 0;
    return make_figure(analysis, kind, &(const FigureRequest){.medium = medium}, &panels_left_out);
}

GArray *report_figures(const Analysis *analysis) {
    GArray *figures = figures_new();
    FOR_EACH_KIND(kind) {
        if (!is_for(kind, analysis)) {
            continue;
        }
        Figure figure = make_default_figure(analysis, kind, MEDIUM_REPORT);
        if (figure.script) {
            figure.for_phone = g_new(Figure, 1);
            *figure.for_phone = make_default_figure(analysis, kind, MEDIUM_PHONE);
            PUSH(Figure, figures, figure);
        }
    }
    return figures;
}
