#include "bench/study/figure.h"
#include "bench/base/template.h"
#include "bench/cli/commands.h"
#include "bench/problem/lists.h"
#include "bench/problems.h"
#include "bench/study/stored_run.h"

#include <string.h>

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

static const GArray *null_if_empty(const GArray *list) {
    return list->len > 0 ? list : NULL;
}

/* Completes the request with the options that name parts of the run, and has the figure drawn. */
static bool redraw_from(const Arguments *arguments, const Run *run, FigureRequest request, FigureFiles files,
                        GError **error) {
    const Text name = AT(Text, arguments->operands, 1);
    g_autoptr(GArray) known_solutions = solution_names(run->solutions);
    g_autoptr(GArray) known_boards = figure_families(run, subject_of(&run->problem), name);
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

    return redraw_figure(run, name, request, files, error);
}

static bool load_run(const Arguments *arguments, Run *run, GError **error) {
    if (!open_stored_run(AT(Text, arguments->operands, 0), run, error)) {
        return false;
    }
    const char *own_language = run->start.lang ? run->start.lang : "en";
    return template_language(option_value(arguments, OPTION_LANG, own_language), error);
}

static bool redraw(const Arguments *arguments, GError **error) {
    const FigureFiles files = {.out = option_value(arguments, OPTION_OUT, NULL),
                               .caption = option_value(arguments, OPTION_CAPTION, NULL)};
    if (!files.out) {
        return FAIL_INPUT(error, "name the picture with --out FILE, ending in .svg, .png, .pdf or .gp");
    }
    FigureRequest request = {.linear = option_given(arguments, OPTION_LINEAR)};
    if (!check_figure_files(files, error) || !option_lang(arguments, error) ||
        !choose_medium(arguments, &request.medium, error) || !choose_title(arguments, &request, error)) {
        return false;
    }
    g_auto(Run) run = {0};
    return load_run(arguments, &run, error) && redraw_from(arguments, &run, request, files, error);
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
