/* A panel for each headline number, with a mark for each run. */
#include "bench/base/template.h"
#include "bench/chart/layout.h"
#include "bench/replicate/combination_report.h"
#include "bench/report/phrases.h"

typedef struct {
    const char *what;         /* the first part of its claims' keys */
    const char *title, *axis; /* blocks of the templates */
    bool denominators_only;
} Headline;

static const Headline HEADLINES[] = {{"ratio", "panel_run_ratio", "axis_run_ratio", false},
                                     {"time", "panel_run_time", "axis_run_time", true},
                                     {"factor", "panel_run_growth", "axis_factor", false},
                                     {"exponent", "panel_run_growth", "axis_run_exponent", false}};

static bool is_alike(const Claim *one, const Claim *other) {
    return one->key == other->key && g_strcmp0(one->unit, other->unit) == 0;
}

static guint runs_with(const Combination *combination, const Claim *claim) {
    guint runs = 0;
    FOR_EACH (const JointClaim, joint, combination->claims) {
        runs += is_alike(&joint->claim, claim) ? joint->witnesses->len : 0;
    }
    return runs;
}

/* Of the claims that the most runs make, the one at the largest size. Null if no two runs share one. */
static const Claim *widest_claim(const Combination *combination, const Headline *headline, Text solver,
                                 Text board) {
    const Claim *best = NULL;
    guint most = 0;
    FOR_EACH (const JointClaim, joint, combination->claims) {
        const Claim *claim = &joint->claim;
        const FamilyResult *about = claim->about;
        if (!claim_is(claim, headline->what) || !about || about->solution->name != solver ||
            about->board != board ||
            (headline->denominators_only && about->denominator && about->denominator != about->solution)) {
            continue;
        }
        const guint runs = runs_with(combination, claim);
        if (!best || runs > most || (runs == most && claim_size(claim) > claim_size(best))) {
            best = claim;
            most = runs;
        }
    }
    return most >= (guint)MIN(2, combination->runs) ? best : NULL;
}

static void add_panel(Chart *chart, const Combination *combination, const Headline *headline,
                      const Claim *claim) {
    const FamilyResult *about = claim->about;
    const Text title =
        SAY(headline->title, "solver", about->solution->name, "n", text_format("%d", claim_size(claim)),
            "rival", about->denominator ? about->denominator->name : NULL);
    const Scale scale = claim->value.form == FORM_TIME ? SCALE_TIME
                        : claim_size(claim) > 0        ? SCALE_AMOUNT
                                                       : SCALE_LINEAR;
    Panel *panel = chart_add_panel(chart, title, (Axis){.scale = SCALE_INTEGER, .title = SAY("axis_run")},
                                   (Axis){.scale = scale, .title = SAY(headline->axis)});
    panel->group = (int32_t)chart->panels->len;
    for (int32_t setup = 0; setup < combination->setups; setup++) {
        Curve *curve = panel_add_curve(panel, CURVE_DOTS, setup, setup_name(setup));
        FOR_EACH (const Member, member, combination->members) {
            FOR_EACH (const Claim, own, member->findings->claims) {
                if (member->setup == setup && member->copy_of == 0 && is_alike(own, claim)) {
                    curve_add(panel, curve, member->number, own->value.estimate);
                }
            }
        }
    }
}

/* The first family that every run has, or else the first run's first. */
static Text shared_board(const Combination *combination) {
    const Analysis *first = AT(Member, combination->members, 0).findings->analysis;
    FOR_EACH (const Text, board, first->boards) {
        bool shared = true;
        FOR_EACH (const Member, member, combination->members) {
            shared = shared && text_index(main_study(run_of(member))->boards, *board) >= 0;
        }
        if (shared) {
            return *board;
        }
    }
    return first_board(first->run);
}

GArray *combination_figures(const Combination *combination) {
    const Text board = shared_board(combination);
    g_autoptr(GArray) solvers = ARRAY_OF(Text);
    g_auto(Chart) chart = chart_new(text_of("runs"));
    chart.page.title = SAY("title_runs");
    FOR_EACH (const Member, member, combination->members) {
        chart.page.partial =
            chart.page.partial || (member->copy_of == 0 && member->findings->analysis->partial);
        FOR_EACH (const Solution, solver, run_of(member)->solutions) {
            text_add_once(solvers, solver->name);
        }
    }
    FOR_EACH_OF (const Headline, headline, HEADLINES, G_N_ELEMENTS(HEADLINES)) {
        FOR_EACH (const Text, solver, solvers) {
            const Claim *claim = widest_claim(combination, headline, *solver, board);
            if (claim) {
                add_panel(&chart, combination, headline, claim);
            }
        }
    }
    chart_prune(&chart);
    GArray *figures = figures_new();
    if (chart.panels->len > 0) {
        Figure figure = figure_of_chart(&chart);
        figure.alt = SAY("alt_runs");
        figure.caption = SAY("about_runs", "board", value_words(&BOARD(board), IN_SENTENCE));
        PUSH(Figure, figures, figure);
    }
    return figures;
}
