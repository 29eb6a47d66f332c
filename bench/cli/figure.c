#include "bench/base/console.h"
#include "bench/base/embedded.h"
#include "bench/base/files.h"
#include "bench/base/template.h"
#include "bench/cli/commands.h"
#include "bench/problem/lists.h"
#include "bench/problems.h"
#include "bench/report/figures/figures.h"
#include "bench/report/figures/gnuplot.h"
#include "bench/study/stored_run.h"

#include "bench/store/output.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* Longer texts would leave no room for the curves. */
enum { TITLE_MAX_CHARACTERS = 120, LABEL_MAX_CHARACTERS = 48 };

static bool choose_medium(const Arguments *arguments, Medium *medium, GError **error) {
    const char *name = option_value(arguments, OPTION_STYLE, MEDIA[MEDIUM_PAGE].name);
    for (Medium each = MEDIUM_COLUMN; each < MEDIUM_COUNT; each++) {
        if (strcmp(name, MEDIA[each].name) == 0) {
            *medium = each;
            return true;
        }
    }
    return FAIL_INPUT(error, "--style: unknown style %s; use column, page or slide", text_quoted(name));
}

static bool choose_judge(const Arguments *arguments, const ProblemFacts *problem, FigureRequest *request,
                         GError **error) {
    const char *name = option_value(arguments, OPTION_JUDGE, NULL);
    if (!name) {
        return true;
    }
    g_autoptr(GArray) names = ARRAY_OF(Text);
    FOR_EACH_JUDGE (judge, problem) {
        PUSH(Text, names, judge->name);
        if (strcmp(name, judge->name) == 0) {
            request->judge = judge;
        }
    }
    request->without_judge = strcmp(name, "none") == 0;
    if (!request->judge && !request->without_judge) {
        return FAIL_INPUT(error, "--judge: unknown judge %s; use %s or none", text_quoted(name),
                          text_join(names, ", "));
    }
    return true;
}

static bool check_text(const char *text, int32_t max_characters, GError **error) {
    if (!g_utf8_validate(text, -1, NULL)) {
        return FAIL_INPUT(error, "%s is not UTF-8; set your terminal's encoding to UTF-8", text_quoted(text));
    }
    if (g_utf8_strlen(text, -1) > max_characters) {
        return FAIL_INPUT(error, "%s is longer than %d characters", text_quoted(text), max_characters);
    }
    return true;
}

static bool choose_title(const Arguments *arguments, FigureRequest *request, GError **error) {
    const char *title = option_value(arguments, OPTION_TITLE, NULL);
    if (title && !check_text(title, TITLE_MAX_CHARACTERS, error)) {
        return blame_option(arguments, OPTION_TITLE, error);
    }
    request->title = text_of(g_strcmp0(title, "none") == 0 ? "" : title);
    return true;
}

/* Finds which of the known names is meant. A family of boards has several spellings, as in random:.10. */
static bool look_up(const Run *run, const char *typed, const GArray *known, Text *name, GError **error) {
    *name = text_of(typed);
    if (text_index(known, *name) < 0) {
        *name = kind_of(&run->problem)->family_name(typed);
    }
    if (text_index(known, *name) < 0) {
        return FAIL_INPUT(error, "this run has no %s; it has %s", text_quoted(typed), text_list(known));
    }
    return true;
}

/* Fills `chosen` from the option's list of known names. */
static bool choose_among(const Run *run, const Arguments *arguments, OptionId id, const GArray *known,
                         GArray *chosen, GError **error) {
    g_auto(GStrv) items = g_strsplit(option_value(arguments, id, ""), ",", -1);
    for (char **item = items; *item; item++) {
        const char *typed = g_strstrip(*item);
        const bool means_all =
            id == OPTION_SOLVERS && strcmp(typed, "all") == 0 && text_index(known, text_of("all")) < 0;
        Text name = NULL;
        if (means_all) {
            g_array_append_vals(chosen, known->data, known->len);
        } else if (look_up(run, typed, known, &name, error)) {
            text_add_once(chosen, name);
        } else {
            return blame_option(arguments, id, error);
        }
    }
    return true;
}

/* A range only selects among the run's sizes, so it may be as long as the problem's own. */
static bool choose_sizes(const Arguments *arguments, const ProblemFacts *problem, GArray *spans,
                         GError **error) {
    g_auto(GStrv) items = g_strsplit(option_value(arguments, OPTION_SIZES, ""), ",", -1);
    for (char **item = items; *item; item++) {
        SizeSpan span = {0};
        if (!parse_size_range(*item, problem->min_n, problem->max_n, &span.first, &span.last, error)) {
            return blame_option(arguments, OPTION_SIZES, error);
        }
        PUSH(SizeSpan, spans, span);
    }
    return true;
}

static bool parse_label(const Run *run, const char *pair, const GArray *known, Relabelling *label,
                        GError **error) {
    g_auto(GStrv) parts = g_strsplit(pair, "=", 2);
    if (g_strv_length(parts) < 2 || !*g_strstrip(parts[1])) {
        return FAIL_INPUT(error, "%s is not of the form NAME=TEXT", text_quoted(pair));
    }
    label->text = text_of(parts[1]);
    return look_up(run, g_strstrip(parts[0]), known, &label->name, error) &&
           check_text(label->text, LABEL_MAX_CHARACTERS, error);
}

static bool choose_labels(const Run *run, const Arguments *arguments, const GArray *known, GArray *labels,
                          GError **error) {
    FOR_EACH (const Given, given, arguments->given) {
        if (given->id != OPTION_LABEL) {
            continue;
        }
        Relabelling label = {0};
        if (!parse_label(run, given->value, known, &label, error)) {
            return blame_option(arguments, OPTION_LABEL, error);
        }
        PUSH(Relabelling, labels, label);
    }
    return true;
}

/* Of Text. The figure `boards` has boards of its own, which need not have been timed. */
static GArray *board_names(const Run *run, const char *figure) {
    if (strcmp(figure, "boards") != 0 || run->visits->len == 0) {
        return run_boards(run);
    }
    GArray *names = ARRAY_OF(Text);
    FOR_EACH (const Visit, cell, run->visits) {
        text_add_once(names, cell->board);
    }
    return names;
}

static const GArray *null_if_empty(const GArray *list) {
    return list->len > 0 ? list : NULL;
}

/* Completes the request with the options that name parts of the run, and makes the figure. */
static bool make_figure(const Arguments *arguments, const Run *run, FigureRequest request, Figure *figure,
                        GError **error) {
    const Text name = AT(Text, arguments->operands, 1);
    g_autoptr(GArray) known_solutions = solution_names(run->solutions);
    g_autoptr(GArray) known_boards = board_names(run, name);
    g_autoptr(GArray) known_names =
        g_array_append_vals(solution_names(run->solutions), known_boards->data, known_boards->len);
    g_autoptr(GArray) solutions = ARRAY_OF(Text);
    g_autoptr(GArray) boards = ARRAY_OF(Text);
    g_autoptr(GArray) sizes = ARRAY_OF(SizeSpan);
    g_autoptr(GArray) labels = ARRAY_OF(Relabelling);
    if (!choose_among(run, arguments, OPTION_SOLVERS, known_solutions, solutions, error) ||
        !choose_among(run, arguments, OPTION_BOARDS, known_boards, boards, error) ||
        !choose_sizes(arguments, &run->problem, sizes, error) ||
        !choose_labels(run, arguments, known_names, labels, error) ||
        !choose_judge(arguments, &run->problem, &request, error)) {
        return false;
    }
    request.solutions = null_if_empty(solutions);
    request.boards = null_if_empty(boards);
    request.sizes = null_if_empty(sizes);
    request.labels = labels;

    g_auto(Analysis) analysis = analyze(run);
    int32_t left_out = 0;
    if (!figure_named(&analysis, subject_of(&analysis.run->problem), name, &request, figure, &left_out,
                      error)) {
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

static bool is_script(const char *path) {
    return g_str_has_suffix(path, ".gp");
}

static Text data_beside(const char *script_path) {
    return path_join(path_folder(script_path), text_format("%s.csv", path_stem(script_path)));
}

static bool check_figure_path(const char *path, PictureFormat *format, GError **error) {
    if (!is_script(path) && !picture_format_of(path, format)) {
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

static bool load_run(const Arguments *arguments, Run *run, GError **error) {
    if (!open_stored_run(AT(Text, arguments->operands, 0), run, error)) {
        return false;
    }
    const char *own_language = run->start.lang ? run->start.lang : "en";
    return template_language(option_value(arguments, OPTION_LANG, own_language), error);
}

static bool redraw(const Arguments *arguments, GError **error) {
    const char *out = option_value(arguments, OPTION_OUT, NULL);
    const char *caption_path = option_value(arguments, OPTION_CAPTION, NULL);
    if (!out) {
        return FAIL_INPUT(error, "name the picture with --out FILE, ending in .svg, .png, .pdf or .gp");
    }
    PictureFormat format = PICTURE_SVG;
    if (!check_figure_path(out, &format, error)) {
        return blame_option(arguments, OPTION_OUT, error);
    }
    if (caption_path && !check_caption_path(caption_path, out, error)) {
        return blame_option(arguments, OPTION_CAPTION, error);
    }
    FigureRequest request = {.linear = option_value(arguments, OPTION_LINEAR, NULL) != NULL,
                             .file_stem = is_script(out) ? path_stem(out) : NULL};
    if (!option_lang(arguments, error) || !choose_medium(arguments, &request.medium, error) ||
        !choose_title(arguments, &request, error)) {
        return false;
    }
    g_auto(Run) run = {0};
    g_auto(Figure) figure = {0};
    if (!load_run(arguments, &run, error) || !make_figure(arguments, &run, request, &figure, error)) {
        return false;
    }
    const bool written = is_script(out) ? write_script(&figure, out, error)
                                        : write_picture(&figure, request.medium, format, out, error);
    if (!written) {
        return false;
    }
    if (caption_path) {
        return write_caption(figure.standalone_caption, caption_path, error);
    }
    print_result(g_string_append_c(g_string_new(figure.standalone_caption), '\n'));
    return true;
}

static const Option OPTIONS[] = {
    {OPTION_OUT, "out", "FILE", "the picture (.svg, .png or .pdf), or its gnuplot script and data (.gp)"},
    {OPTION_CAPTION, "caption", "FILE", "write the caption here, as LaTeX if FILE ends in .tex"},
    {OPTION_STYLE, "style", "STYLE", "column (3.33 in), page (7 in, the default) or slide (16:9)"},
    {OPTION_TITLE, "title", "TEXT", "your own title, in any style, or none"},
    {OPTION_LABEL, "label", "NAME=TEXT", "your own name for a solution or a family of inputs; repeatable"},
    {OPTION_JUDGE, "judge", "JUDGE", "whose limits and verdicts: 17070 (the default), 17069 or none"},
    {OPTION_SOLVERS, "solvers", "LIST", "only these of the run's solvers and programs"},
    {OPTION_BOARDS, "boards", "LIST", "only these of its boards, or families of inputs"},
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
    .examples =
        "pipebench figure results/latest blowup --style column --out blowup.pdf --caption blowup.tex\n"
        "pipebench figure results/latest blowup --boards open --label 'bfs=my BFS' --out post.png\n"
        "pipebench figure results/latest ratio --style slide --lang ko --out ratio.png",
    .run = redraw};
