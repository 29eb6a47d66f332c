#include "bench/report/figures/figures.h"

#include "bench/report/figures/cast.h"
#include "bench/chart/layout.h"
#include "bench/report/phrases.h"

enum { BY_SOLVERS = 1, BY_BOARDS = 2, BY_SIZES = 4, BY_SCALE = 8, BY_ALL = 15 };

typedef struct {
    const char *name;
    const char *title, *alt, *caption; /* blocks of the templates */
    void (*draw)(Drawing *drawing);    /* null for the heat maps */
    uint32_t choices;                  /* the parts of a request that mean something for it */
    const char *needs;
} FigureMaker;

static const FigureMaker MAKERS[] = {
    {"blowup", "title_blowup", "alt_blowup", "about_blowup", draw_blowup, BY_ALL, "a measured time"},
    {"scaling", "title_scaling", "alt_scaling", "about_scaling", draw_scaling, BY_ALL, "a measured time"},
    {"gap", "title_gap", "alt_gap", "about_gap", draw_gap, BY_ALL,
     "a built-in table solver with instruction counts"},
    {"cost", "title_cost", "alt_cost", "about_cost", draw_cost, BY_ALL, "a built-in solver's time"},
    {"ratio", "title_ratio", "alt_ratio", "about_ratio", draw_ratio, BY_ALL,
     "a contestant that was timed beside its baseline"},
    {"memory", "title_memory", "alt_memory", "about_memory", draw_memory, BY_ALL,
     "a contestant that allocates memory"},
    {"density", "title_density", "alt_density", "about_density", draw_density, BY_BOARDS | BY_SCALE,
     "two random families or more, as --preset full has"},
    {"boards", "title_boards", "alt_boards", "about_boards", NULL, BY_BOARDS,
     "the visits that --preset full stores"},
    {"nodes", "title_nodes", "alt_nodes", "about_nodes", draw_nodes, BY_SOLVERS | BY_SCALE,
     "the searches of --preset languages"},
    {"languages", "title_languages", "alt_languages", "about_languages", draw_languages, BY_ALL,
     "the programs of --preset languages"},
};

static Text caption_of(const Drawing *drawing, const char *block) {
    put_flag(drawing->values, "partial", drawing->analysis->partial);
    put_text(drawing->values, "cpu", drawing->analysis->run->machine.cpu);
    put_text(drawing->values, "samples", range_words(drawing->fewest_samples, drawing->most_samples));
    put_number(drawing->values, "most_samples", drawing->most_samples);
    put_flag(drawing->values, "one", drawing->most_samples == 1);
    g_autoptr(GString) caption = template_render(block, drawing->values, escape_plain);
    return text_of(g_strstrip(caption->str));
}

/* It has no script if there is nothing to show. */
static Figure make_figure(const Analysis *analysis, const FigureMaker *maker, const FigureRequest *request,
                          int32_t *left_out) {
    g_autoptr(json_t) values = json_object();
    Drawing drawing = {analysis, request, chart_new(maker->name), .values = values};
    drawing.chart.title = SAY(maker->title);
    drawing.chart.medium = request->medium;
    drawing.chart.linear = request->linear;
    drawing.chart.partial = analysis->partial;
    Figure figure = {0};
    if (maker->draw) {
        maker->draw(&drawing);
        chart_prune(&drawing.chart);
        figure = drawing.chart.panels->len > 0 ? figure_of_chart(&drawing.chart) : figure;
    } else {
        figure = figure_of_visits(&drawing);
    }
    figure.alt = SAY(maker->alt);
    figure.caption = caption_of(&drawing, maker->caption);
    *left_out = drawing.left_out;
    chart_clear(&drawing.chart);
    return figure;
}

GArray *figure_names(void) {
    GArray *names = ARRAY_OF(Text);
    FOR_EACH_OF (const FigureMaker, maker, MAKERS, G_N_ELEMENTS(MAKERS)) {
        PUSH(Text, names, text_of(maker->name));
    }
    return names;
}

bool figure_named(const Analysis *analysis, const char *name, const FigureRequest *request, Figure *figure,
                  int32_t *left_out, GError **error) {
    static const char *const OPTIONS[] = {"--solvers", "--boards", "--sizes", "--linear"};
    g_autoptr(GArray) names = figure_names();
    const int32_t index = text_index(names, text_of(name));
    if (index < 0) {
        return FAIL_INPUT(error, "unknown figure %s; the figures are %s", text_quoted(name),
                          text_list(names));
    }
    const bool chosen[] = {request->solvers, request->boards, request->sizes, request->linear};
    for (size_t i = 0; i < G_N_ELEMENTS(chosen); i++) {
        if (chosen[i] && !(MAKERS[index].choices >> i & 1)) {
            return FAIL_INPUT(error, "%s does not apply to the figure %s", OPTIONS[i], name);
        }
    }
    *figure = make_figure(analysis, &MAKERS[index], request, left_out);
    return figure->script || FAIL_INPUT(error, "%s has nothing for the figure %s, which needs %s",
                                        chosen[0] || chosen[1] || chosen[2] ? "this selection" : "this run",
                                        name, MAKERS[index].needs);
}

GArray *report_figures(const Analysis *analysis) {
    GArray *figures = ARRAY_OF(Figure);
    g_array_set_clear_func(figures, (GDestroyNotify)figure_clear);
    FOR_EACH_OF (const FigureMaker, maker, MAKERS, G_N_ELEMENTS(MAKERS)) {
        const Figure figure = make_figure(analysis, maker, &(FigureRequest){0}, &(int32_t){0});
        PUSH_IF(figure.script, Figure, figures, figure);
    }
    return figures;
}
