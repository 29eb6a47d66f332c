#include "bench/compare/combine/combination_figures.h"

#include "bench/compare/combine/run_words.h"
#include "bench/compare/document.h"
#include "bench/compare/identity.h"
#include "bench/compare/run_curves.h"

/* More curves in a panel, or more rows of panels, could not be read. */
enum { MOST_RUNS_DRAWN = 4, MOST_SOLUTIONS_DRAWN = 4 };

static const Analysis *first_analysis(const Combination *combination) {
    return AT(Member, combination->members, 0).findings->analysis;
}

/* The first family of inputs that every run has, or else the first run's first. */
static Text shared_board(const Combination *combination) {
    FOR_EACH (const Text, board, first_analysis(combination)->boards) {
        bool shared = true;
        FOR_EACH (const Member, member, combination->members) {
            shared = shared && text_index(main_study(run_of(member))->boards, *board) >= 0;
        }
        if (shared) {
            return *board;
        }
    }
    return first_board(first_analysis(combination)->run);
}

static Chart new_chart(const Combination *combination, const char *name, Text title) {
    Chart chart = chart_new(text_of(name));
    chart.page.title = title;
    FOR_EACH (const Member, member, combination->members) {
        if (member->copy_of == 0 && member->findings->analysis->partial) {
            chart.page.partial = true;
        }
    }
    return chart;
}

/* Returns a RunCurve for each of the first runs that has this very solution on these very inputs. */
static GArray *curves_of(const Combination *combination, const Solution *solution, Text board) {
    GArray *curves = ARRAY_OF(RunCurve);
    int32_t runs = 0;
    FOR_EACH (const Member, member, combination->members) {
        if (member->copy_of > 0 || runs++ >= MOST_RUNS_DRAWN) {
            continue;
        }
        const FamilyResult *result = result_of(member->findings->analysis, solution->name, board);
        if (result && source_key(result->solution) == source_key(solution) &&
            family_key(run_of(member), board) == family_key(first_analysis(combination)->run, board)) {
            const Text label = SAY("run_list", "numbers", count_words(member->number), "several", NULL);
            PUSH(RunCurve, curves, {.result = result, .label = label, .place = runs - 1});
        }
    }
    return curves;
}

static void add_curves_figure(GArray *figures, const Combination *combination, Text board) {
    g_auto(Chart) chart = new_chart(combination, "curves", SAY("title_curves"));
    int32_t solutions = 0;
    FOR_EACH (const Solution, solution, first_analysis(combination)->run->solutions) {
        g_autoptr(GArray) curves = curves_of(combination, solution, board);
        if (curves->len > 1 && solutions++ < MOST_SOLUTIONS_DRAWN) {
            add_run_curves(&chart, solution->name, curves, MEASURE_INSTRUCTIONS);
            add_run_curves(&chart, solution->name, curves, MEASURE_TIME);
        }
    }
    const bool is_selection =
        solutions > MOST_SOLUTIONS_DRAWN || count_runs(combination->members) > MOST_RUNS_DRAWN;
    add_chart_figure(
        figures, &chart, SAY("alt_curves"),
        SAY("about_curves", "board", inputs_words(board), "is_selection", text_flag(is_selection)));
}

typedef struct {
    ClaimKind kind;
    Scale scale;
    const char *title, *axis; /* These name blocks of the templates. */
} Headline;

static const Headline HEADLINES[] = {
    {.kind = CLAIM_RATIO, .scale = SCALE_AMOUNT, .title = "panel_run_ratio", .axis = "axis_run_ratio"},
    {.kind = CLAIM_TIME, .scale = SCALE_TIME, .title = "panel_run_time", .axis = "axis_run_time"},
    {.kind = CLAIM_FACTOR, .scale = SCALE_LINEAR, .title = "panel_run_growth", .axis = "axis_run_factor"},
    {.kind = CLAIM_EXPONENT, .scale = SCALE_LINEAR, .title = "panel_run_growth", .axis = "axis_run_exponent"},
};

/* A solution that has a ratio is shown by that, and not by its time as well. */
static bool is_about(const Claim *claim, ClaimKind kind, Text solution, Text board) {
    if (claim->kind != kind || claim->about->solution->name != solution || claim->board != board) {
        return false;
    }
    const Solution *denominator = claim->about->denominator;
    return kind != CLAIM_TIME || !denominator || denominator == claim->about->solution;
}

/* Of the questions that the most runs answer, the one at the largest size. It is null if no two runs do. */
static const Question *most_answered(const Combination *combination, ClaimKind kind, Text solution,
                                     Text board) {
    const Question *best = NULL;
    FOR_EACH (const Question, question, combination->questions) {
        if (question->match == MATCH_ONE_RUN || !is_about(question->claim, kind, solution, board)) {
            continue;
        }
        if (!best || question->values->len > best->values->len ||
            (question->values->len == best->values->len && question->claim->n > best->claim->n)) {
            best = question;
        }
    }
    return best;
}

/* A few runs are categories, which get room on both sides. Those are counted from 0. */
static Axis runs_axis(const Combination *combination) {
    Axis axis = {.scale = SCALE_INTEGER, .title = SAY("axis_run")};
    if (combination->members->len <= MOST_CATEGORIES) {
        axis.scale = SCALE_CATEGORIES;
        FOR_EACH (const Member, member, combination->members) {
            axis.categories[member->number - 1] = count_words(member->number);
        }
    }
    return axis;
}

static void add_headline_panel(Chart *chart, const Combination *combination, const Headline *headline,
                               const Question *question) {
    const Claim *claim = question->claim;
    const Text title = SAY(headline->title, "solver", claim->about->solution->name, "n",
                           count_words(claim->n), "rival", claim->rival ? claim->rival->name : NULL);
    Panel *panel = chart_add_panel(chart, title, runs_axis(combination),
                                   (Axis){.scale = headline->scale, .title = SAY(headline->axis)});
    const int32_t first_x = panel->x.scale == SCALE_CATEGORIES ? 0 : 1;
    panel->group = (int32_t)chart->panels->len;
    for (int32_t setup = 0; setup < count_setups(combination->members); setup++) {
        Curve *curve = panel_add_curve(panel, CURVE_DOTS, setup, setup_name(setup));
        FOR_EACH (const RunValue, value, question->values) {
            if (value->member->setup == setup) {
                curve_add(panel, curve, first_x + value->member->number - 1, value->claim->value.estimate);
            }
        }
    }
}

static void add_runs_figure(GArray *figures, const Combination *combination, Text board) {
    g_auto(Chart) chart = new_chart(combination, "runs", SAY("title_runs"));
    g_autoptr(GArray) solutions = ARRAY_OF(Text);
    FOR_EACH (const Member, member, combination->members) {
        FOR_EACH (const Solution, solution, run_of(member)->solutions) {
            text_add_once(solutions, solution->name);
        }
    }
    FOR_EACH_OF (const Headline, headline, HEADLINES, G_N_ELEMENTS(HEADLINES)) {
        FOR_EACH (const Text, solution, solutions) {
            const Question *question = most_answered(combination, headline->kind, *solution, board);
            if (question) {
                add_headline_panel(&chart, combination, headline, question);
            }
        }
    }
    add_chart_figure(figures, &chart, SAY("alt_runs"), SAY("about_runs", "board", inputs_words(board)));
}

GArray *combination_figures(const Combination *combination) {
    GArray *figures = figures_new();
    add_curves_figure(figures, combination, shared_board(combination));
    add_runs_figure(figures, combination, shared_board(combination));
    return figures;
}
