#include "bench/base/files.h"
#include "bench/base/template.h"
#include "bench/chart/gnuplot.h"
#include "bench/cli/commands.h"
#include "bench/cli/console.h"
#include "bench/cli/lists.h"
#include "bench/cli/study.h"
#include "bench/pipes/facts.h"
#include "bench/report/figures/figures.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static bool choose_medium(const Arguments *arguments, Medium *medium, GError **error) {
    const char *name = option_value(arguments, OPTION_STYLE, MEDIA[MEDIUM_PAGE].name);
    for (*medium = MEDIUM_COLUMN; *medium < MEDIUM_COUNT; ++*medium) {
        if (strcmp(name, MEDIA[*medium].name) == 0) {
            return true;
        }
    }
    return FAIL_INPUT(error, "--style: unknown style %s; use column, page or slide", text_quoted(name));
}

/* Fills `chosen` from the option's list, each of which must be one that the run has. */
static bool choose_among(const Arguments *arguments, OptionId id, const GArray *known, GArray *chosen,
                         GError **error) {
    g_auto(GStrv) items = g_strsplit(option_value(arguments, id, ""), ",", -1);
    for (char **item = items; *item; item++) {
        Family family;
        Text name = text_of(g_strstrip(*item));
        name = id == OPTION_BOARDS && family_parse(name, &family, NULL) ? family.name : name;
        if (text_index(known, name) >= 0) {
            text_add_once(chosen, name);
        } else if (id == OPTION_SOLVERS && strcmp(name, "all") == 0) {
            g_array_append_vals(chosen, known->data, known->len);
        } else {
            return FAIL_INPUT(error, "this run has no %s; it has %s", text_quoted(name), text_list(known)) ||
                   blame_option(arguments, id, error);
        }
    }
    return true;
}

static bool choose_figure(const Arguments *arguments, const Analysis *analysis, FigureRequest request,
                          Figure *figure, GError **error) {
    g_autoptr(GArray) solutions = ARRAY_OF(Text);
    FOR_EACH (const Solution, solution, analysis->run->solutions) {
        PUSH(Text, solutions, solution->name);
    }
    g_autoptr(GArray) solvers = ARRAY_OF(Text);
    g_autoptr(GArray) boards = ARRAY_OF(Text);
    g_autoptr(GArray) sizes = ARRAY_OF(int32_t);
    if (!choose_among(arguments, OPTION_SOLVERS, solutions, solvers, error) ||
        !choose_among(arguments, OPTION_BOARDS, analysis->boards, boards, error)) {
        return false;
    }
    if (!parse_sizes(option_value(arguments, OPTION_SIZES, ""), sizes, error)) {
        return blame_option(arguments, OPTION_SIZES, error);
    }
    request.solutions = solvers->len > 0 ? solvers : NULL;
    request.boards = boards->len > 0 ? boards : NULL;
    request.sizes = sizes->len > 0 ? sizes : NULL;
    int32_t left_out = 0;
    if (!figure_named(analysis, AT(Text, arguments->operands, 1), &request, figure, &left_out, error)) {
        return false;
    }
    if (left_out > 0) {
        print_notice(text_format("a %s has no room for %s; choose what it shows with --boards and --solvers",
                                 MEDIA[request.medium].name, text_counted(left_out, "more panel")));
    }
    return true;
}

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

static bool check_picture_path(const char *path, PictureFormat *format, GError **error) {
    if (!picture_format_of(path, format)) {
        return FAIL_INPUT(error, "%s must end in .svg, .png or .pdf", text_quoted(path));
    }
    return check_writable(path, error);
}

static bool write_picture(const Figure *figure, Medium medium, PictureFormat format, const char *path,
                          GError **error) {
    g_autoptr(GString) picture = gnuplot_draw_one(figure, format, error);
    if (!picture) {
        return false;
    }
    /* gnuplot can give an SVG its size only in pixels. */
    if (format == PICTURE_SVG) {
        g_string_replace(picture, "viewBox=", text_format("width=\"%.4gin\" viewBox=", MEDIA[medium].inches),
                         1);
    }
    return file_replace(path, picture, error);
}

static bool redraw(const Arguments *arguments, GError **error) {
    const char *out = option_value(arguments, OPTION_OUT, NULL);
    if (!out) {
        return FAIL_INPUT(error, "name the picture with --out FILE, ending in .svg, .png or .pdf");
    }
    PictureFormat format = PICTURE_SVG;
    if (!check_picture_path(out, &format, error)) {
        return blame_option(arguments, OPTION_OUT, error);
    }
    FigureRequest request = {.linear = option_value(arguments, OPTION_LINEAR, NULL) != NULL};
    g_auto(Run) run = run_new(pipe_facts());
    if (!option_lang(arguments, error) || !choose_medium(arguments, &request.medium, error) ||
        !load_run_with_notices(AT(Text, arguments->operands, 0), &run, error) ||
        !template_language(option_value(arguments, OPTION_LANG, run.start.lang ? run.start.lang : "en"),
                           error)) {
        return false;
    }
    g_auto(Analysis) analysis = analyze(&run);
    g_auto(Figure) figure = {0};
    if (!choose_figure(arguments, &analysis, request, &figure, error) ||
        !write_picture(&figure, request.medium, format, out, error)) {
        return false;
    }
    print_result(g_string_append_c(g_string_new(figure.caption), '\n'));
    return true;
}

static const Option OPTIONS[] = {
    {OPTION_OUT, "out", "FILE", "the picture; its extension picks SVG, PNG or PDF"},
    {OPTION_STYLE, "style", "STYLE", "column (3.33 in), page (7 in, the default) or slide (16:9)"},
    {OPTION_SOLVERS, "solvers", "LIST", "only these of the run's solvers and programs"},
    {OPTION_BOARDS, "boards", "LIST", "only these of its boards"},
    {OPTION_SIZES, "sizes", "LIST", "only these sizes, as in 3..16,32"},
    {OPTION_LINEAR, "linear", NULL, "linear axes, without projections"},
    {OPTION_LANG, "lang", "en|ko", "the language of the figure and its caption (the run's own)"},
    {0}};

const Command FIGURE_COMMAND = {
    .name = "figure",
    .operands = "DIR NAME",
    .min_operands = 2,
    .max_operands = 2,
    .summary = "Redraw one of a run's figures for a paper or a slide, and print its caption.",
    .options = OPTIONS,
    .examples = "pipebench figure results/latest blowup --style column --boards open --out blowup.pdf\n"
                "pipebench figure results/latest ratio --style slide --lang ko --out ratio.png",
    .run = redraw};
