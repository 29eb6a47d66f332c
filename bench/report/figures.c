#include "bench/report/figures.h"

#include "bench/analyze/density.h"
#include "bench/report/phrases.h"
#include "bench/report/template.h"

/* More lines than this in one panel cannot be told apart. */
enum { PANEL_MOST_SOLVERS = 6, PANEL_MOST_DETAILS = 5 };
enum { SEARCH_STYLE = 2 }; /* bfs's, for what holds for every search */

typedef struct {
    const Analysis *analysis;
    Chart chart;
} Drawing;

/* One panel's share of the contestants. */
typedef struct {
    Text board;
    Text group;      /* what its solvers have in common, or null */
    SolverKind kind; /* KIND_COUNT if they are of any kind */
    const Profile *series[MAX_CONTESTANTS];
    size_t count;
} Cast;

typedef void (*PanelMaker)(Drawing *drawing, const Cast *cast);

static const char *const GROUP_NAMES[KIND_COUNT] = {"table solvers", "searches", "programs"};

static Panel *add_panel(Drawing *drawing, const Cast *cast, Text kind, Scale x, Scale y) {
    const Text title = cast->group ? text_format("%s: %s", cast->board, cast->group) : cast->board;
    return chart_add_panel(&drawing->chart, title, kind, x, y);
}

static void cast_add(Cast *cast, const Profile *series) {
    if (largest_measured(times_of(series))) {
        cast->series[cast->count++] = series;
    }
}

/* A panel for each board and each handful of solvers of one kind. `companions` table solvers join every
 * panel of another kind, for scale. */
static void for_each_of_kind(Drawing *drawing, SolverKind kind, size_t companions, PanelMaker make) {
    const Run *run = drawing->analysis->run;
    g_autoptr(GArray) members = ARRAY_OF(Text);
    g_autoptr(GArray) extras = ARRAY_OF(Text);
    FOR_EACH (const Contestant, contestant, run->contestants) {
        if (contestant->kind == kind) {
            PUSH(Text, members, contestant->name);
        } else if (contestant->kind == KIND_TABLE && extras->len < companions) {
            PUSH(Text, extras, contestant->name);
        }
    }
    const guint room = PANEL_MOST_SOLVERS - extras->len;
    const guint panels = (members->len + room - 1) / room;
    for (guint panel = 0; panel < panels; panel++) {
        FOR_EACH (const Text, board, main_study(run)->boards) {
            Cast cast = {.board = *board,
                         .group = extras->len > 0
                                      ? text_format("%s, with %s", GROUP_NAMES[kind], text_list(extras))
                                      : GROUP_NAMES[kind],
                         .kind = kind};
            for (guint i = members->len * panel / panels; i < members->len * (panel + 1) / panels; i++) {
                cast_add(&cast, profile_of(drawing->analysis, AT(Text, members, i), *board));
            }
            for (guint i = 0; cast.count > 0 && i < extras->len; i++) {
                cast_add(&cast, profile_of(drawing->analysis, AT(Text, extras, i), *board));
            }
            make(drawing, &cast);
        }
    }
}

static bool has_kind(const Run *run, SolverKind kind) {
    FOR_EACH (const Contestant, contestant, run->contestants) {
        if (contestant->kind == kind) {
            return true;
        }
    }
    return false;
}

/* A panel for each board with all solvers, but programs only if `with_programs`. False if they are too many.
 */
static bool for_each_board(Drawing *drawing, bool with_programs, PanelMaker make) {
    const Run *run = drawing->analysis->run;
    g_autoptr(GArray) members = ARRAY_OF(Text);
    FOR_EACH (const Contestant, contestant, run->contestants) {
        PUSH_IF(with_programs || contestant->kind != KIND_PROGRAM, Text, members, contestant->name);
    }
    for (guint i = 0; members->len <= PANEL_MOST_SOLVERS && i < main_study(run)->boards->len; i++) {
        Cast cast = {.board = AT(Text, main_study(run)->boards, i), .kind = KIND_COUNT};
        FOR_EACH (const Text, member, members) {
            cast_add(&cast, profile_of(drawing->analysis, *member, cast.board));
        }
        make(drawing, &cast);
    }
    return members->len <= PANEL_MOST_SOLVERS;
}

static Estimate value_of(const Point *point) {
    return point->value;
}

static Estimate ratio_of(const Point *point) {
    return point->ratio;
}

static Curve *add_measured(Panel *panel, const Profile *series, MeasureId measure,
                           Estimate (*value)(const Point *), int32_t max_n) {
    Curve *curve = panel_add_curve(panel, STROKE_MEASURED, series->solver->style, series->solver->name);
    FOR_EACH (const Point, point, series->of[measure].points) {
        /* A size that was not measured leaves a gap; one that only lacks a partner does not. */
        if (point->n <= max_n && !(is_measured(point) && isnan(value(point).value))) {
            curve_add(panel, curve, point->n, value(point));
        }
    }
    return curve;
}

/* The measured times, labelled with their growth, over the fitted line. */
static void add_times(Panel *panel, const Cast *cast, const Profile *series, int32_t max_n) {
    const Growth *growth = &series->fit.growth;
    Curve *fitted = panel_add_curve(panel, STROKE_FITTED, series->solver->style, NULL);
    FOR_EACH (const Point, point, times_of(series)->points) {
        if (point->n >= growth->n_min && point->n <= growth->n_max && growth->n_max <= max_n) {
            curve_add(panel, fitted, point->n, exactly(growth_at(growth, point->n)));
        }
    }
    Curve *measured = add_measured(panel, series, MEASURE_TIME, value_of, max_n);
    if (series->complexity.kind != CLASS_UNKNOWN &&
        (cast->count <= PANEL_MOST_DETAILS || cast->kind == KIND_TABLE)) {
        measured->detail = value_words(&CLASS(&series->complexity), BARE);
    }
}

/* Continues the panel's latest curve, and takes over its label. */
static void add_projected(const Drawing *drawing, Panel *panel, const Profile *series, MeasureId measure) {
    const Curve measured = LAST(Curve, panel->curves);
    const int32_t last_n = largest_measured(times_of(series))->n;
    Curve *curve = panel_add_curve(panel, STROKE_PROJECTED, measured.style, measured.label);
    curve->detail = measured.detail;
    FOR_EACH (const Projection, row, drawing->analysis->projections) {
        if (row->solver == series->solver->name && row->board == series->board && row->n > last_n) {
            curve_add(panel, curve, row->n,
                      exactly(measure == MEASURE_TIME ? row->projected_ns : row->projected_bytes));
        }
    }
    if (curve->marks->len > 0) {
        curve->label = text_format("%s, projected", measured.label);
        curve[-1].label = curve[-1].detail = NULL;
    }
}

static void blowup_panel(Drawing *drawing, const Cast *cast) {
    /* The judges' sizes, unless the run has next to nothing there. */
    int32_t max_n = BOARD_MAX_N;
    FOR_EACH (const Profile, profile, drawing->analysis->profiles) {
        FOR_EACH (const Point, point, times_of(profile)->points) {
            const bool small =
                point->n <= PROJECTION_MAX_N && (!is_process(point->solver) || point->n > BOARD_MIN_N);
            max_n = is_measured(point) && small && !board_is_custom(point->board) ? PROJECTION_MAX_N : max_n;
        }
    }
    Panel *panel = add_panel(drawing, cast, cast->kind == KIND_PROGRAM ? "process" : "time", SCALE_WHOLE,
                             SCALE_LOG_TIME);
    int32_t least_n = BOARD_MAX_N;
    for (size_t i = 0; i < cast->count; i++) {
        add_times(panel, cast, cast->series[i], max_n);
        add_projected(drawing, panel, cast->series[i], MEASURE_TIME);
        least_n = MIN(least_n, AT(Point, times_of(cast->series[i])->points, 0).n);
    }
    FOR_EACH_OF (const Judge, judge, JUDGES, JUDGE_COUNT) {
        if (least_n < judge->max_n && max_n == PROJECTION_MAX_N) {
            PUSH(Rule, panel->rules,
                 {false, judge->time_limit_ns, judge->max_n,
                  text_format("%s: %s s", judge->name, format_short(judge->time_limit_ns / SECOND_NS, 3))});
        }
    }
}

static void scaling_panel(Drawing *drawing, const Cast *cast) {
    Panel *panel = add_panel(drawing, cast, "time", SCALE_LOG_SIZE, SCALE_LOG_TIME);
    double least_cost = INFINITY;
    double first_n = INFINITY;
    double last_n = 0;
    for (size_t i = 0; i < cast->count; i++) {
        add_times(panel, cast, cast->series[i], BOARD_MAX_N);
        FOR_EACH (const Point, point, times_of(cast->series[i])->points) {
            if (is_measured(point)) {
                least_cost = fmin(least_cost, point->value.value / point->n / point->n);
                first_n = fmin(first_n, point->n);
                last_n = fmax(last_n, point->n);
            }
        }
    }
    if (last_n > first_n) {
        Curve *guide = panel_add_curve(panel, STROKE_GUIDE, 0, "slope of N²");
        curve_add(panel, guide, first_n, exactly(least_cost / 4 * first_n * first_n));
        curve_add(panel, guide, last_n, exactly(least_cost / 4 * last_n * last_n));
    }
}

/* Where the first solver's memory passes each cache, between the two measured sizes around it. */
static void add_cache_rules(Panel *panel, const Series *series, const Machine *machine) {
    const int64_t caches[] = {machine->l1_bytes, machine->l2_bytes, machine->l3_bytes};
    for (size_t level = 0; level < G_N_ELEMENTS(caches); level++) {
        for (size_t i = 1; i < series->points->len; i++) {
            const Point *below = &AT(Point, series->points, i - 1);
            const Point *above = below + 1;
            if (below->value.value > 0 && below->value.value <= (double)caches[level] &&
                above->value.value > (double)caches[level]) {
                const double share = log((double)caches[level] / below->value.value) /
                                     log(above->value.value / below->value.value);
                PUSH(Rule, panel->rules,
                     {true, below->n * pow((double)above->n / below->n, share), NAN,
                      text_format("L%zu", level + 1)});
            }
        }
    }
}

static void cost_panel(Drawing *drawing, const Cast *cast) {
    const bool by_cell = cast->kind == KIND_TABLE;
    Panel *panel = add_panel(drawing, cast, by_cell ? "cell" : "node", by_cell ? SCALE_LOG_SIZE : SCALE_WHOLE,
                             SCALE_LOG_NUMBER);
    for (size_t i = 0; i < cast->count; i++) {
        add_measured(panel, cast->series[i], MEASURE_TIME, cost_of, BOARD_MAX_N);
    }
    if (by_cell && cast->count > 0) {
        add_cache_rules(panel, &cast->series[0]->of[MEASURE_MEMORY], &drawing->analysis->run->machine);
    }
}

static void ratio_panel(Drawing *drawing, const Cast *cast) {
    const Text baseline = drawing->analysis->run->settings.baseline;
    Panel *panel = add_panel(drawing, cast, KIND_NAMES[cast->kind],
                             cast->kind == KIND_ENUMERATING ? SCALE_WHOLE : SCALE_LOG_SIZE, SCALE_LOG_NUMBER);
    for (size_t i = 0; i < cast->count; i++) {
        if (cast->series[i]->solver->name != baseline) {
            add_measured(panel, cast->series[i], MEASURE_TIME, ratio_of, BOARD_MAX_N);
        }
    }
    PUSH(Rule, panel->rules, {false, 1, NAN, text_format("as fast as %s", baseline ? baseline : "")});
}

static Estimate memory_of(const Point *point) {
    return exactly(point->value.value);
}

/* A line that would hide an earlier one is dropped, and lends it its name. */
static void merge_with_twin(Panel *panel) {
    const Curve *latest = &LAST(Curve, panel->curves);
    for (Curve *earlier = ITEMS(Curve, panel->curves); earlier < latest; earlier++) {
        bool same = earlier->label && earlier->marks->len == latest->marks->len;
        for (guint i = 0; same && i < latest->marks->len; i++) {
            const Mark *one = &AT(Mark, earlier->marks, i);
            const Mark *other = &AT(Mark, latest->marks, i);
            same = one->x == other->x && one->y.value == other->y.value;
        }
        if (same) {
            earlier->label = text_format("%s = %s", earlier->label, latest->label);
            g_array_set_size(panel->curves, panel->curves->len - 1);
            return;
        }
    }
}

static void memory_panel(Drawing *drawing, const Cast *cast) {
    const Text kind = cast->kind == KIND_PROGRAM ? "resident"
                      : cast->kind == KIND_TABLE ? "tables"
                                                 : "allocated";
    Panel *panel = add_panel(drawing, cast, kind, SCALE_LOG_SIZE, SCALE_LOG_BYTES);
    for (size_t i = 0; i < cast->count; i++) {
        add_measured(panel, cast->series[i], MEASURE_MEMORY, memory_of, BOARD_MAX_N);
        if (cast->series[i]->solver->kind == KIND_TABLE) {
            merge_with_twin(panel);
        } else {
            add_projected(drawing, panel, cast->series[i], MEASURE_MEMORY);
        }
    }
    const double limit = (double)MAIN_JUDGE->memory_limit_bytes;
    PUSH(Rule, panel->rules, {false, limit, NAN, text_format("limit: %s", format_bytes(limit, 3))});
}

static void draw_blowup(Drawing *drawing) {
    if (!for_each_board(drawing, true, blowup_panel)) {
        const bool has_search = has_kind(drawing->analysis->run, KIND_ENUMERATING);
        for_each_of_kind(drawing, has_search ? KIND_ENUMERATING : KIND_TABLE, 2, blowup_panel);
        for_each_of_kind(drawing, KIND_PROGRAM, 1, blowup_panel);
    }
}

static void draw_scaling(Drawing *drawing) {
    if (!for_each_board(drawing, true, scaling_panel)) {
        for (SolverKind kind = 0; kind < KIND_COUNT; kind++) {
            for_each_of_kind(drawing, kind, 1, scaling_panel);
        }
    }
}

static void draw_cost(Drawing *drawing) {
    for_each_of_kind(drawing, KIND_TABLE, 0, cost_panel);
    for_each_of_kind(drawing, KIND_ENUMERATING, 0, cost_panel);
}

static void draw_ratio(Drawing *drawing) {
    for (SolverKind kind = 0; kind < KIND_COUNT; kind++) {
        for_each_of_kind(drawing, kind, 0, ratio_panel);
    }
}

static void draw_memory(Drawing *drawing) {
    if (!for_each_board(drawing, false, memory_panel)) {
        for_each_of_kind(drawing, KIND_TABLE, 0, memory_panel);
        for_each_of_kind(drawing, KIND_ENUMERATING, 1, memory_panel);
    }
    for_each_of_kind(drawing, KIND_PROGRAM, 0, memory_panel);
}

static void draw_density(Drawing *drawing) {
    const DensitySweep sweep = density_sweep(drawing->analysis);
    Panel *panel = chart_add_panel(&drawing->chart, text_format("boards with a path, N=%d", sweep.share_n),
                                   "share", SCALE_LINEAR, SCALE_PERCENT);
    Curve *curve = panel_add_curve(panel, STROKE_MEASURED, 0, NULL);
    FOR_EACH_OF (const Density, density, sweep.densities, sweep.count) {
        curve_add(panel, curve, density->density, density->solvable);
    }
    panel = chart_add_panel(&drawing->chart,
                            text_format("growth of the search, N=%d to %d", sweep.first_n, sweep.last_n),
                            "factor", SCALE_LINEAR, SCALE_LINEAR);
    curve = panel_add_curve(panel, STROKE_MEASURED, SEARCH_STYLE, NULL);
    FOR_EACH_OF (const Density, density, sweep.densities, sweep.count) {
        curve_add(panel, curve, density->density, density->factor);
    }
    PUSH(Rule, panel->rules, {false, 1, NAN, "no growth"});
}

typedef struct {
    const char *name;
    void (*draw)(Drawing *drawing);
} FigureMaker;

static const FigureMaker MAKERS[] = {{"blowup", draw_blowup}, {"scaling", draw_scaling},
                                     {"cost", draw_cost},     {"ratio", draw_ratio},
                                     {"memory", draw_memory}, {"density", draw_density}};

GArray *report_figures(const Analysis *analysis) {
    GArray *figures = ARRAY_OF(Figure);
    g_array_set_clear_func(figures, (GDestroyNotify)figure_clear);
    FOR_EACH_OF (const FigureMaker, maker, MAKERS, G_N_ELEMENTS(MAKERS)) {
        Drawing drawing = {analysis, chart_new(maker->name)};
        maker->draw(&drawing);
        chart_prune(&drawing.chart);
        if (drawing.chart.panels->len > 0) {
            drawing.chart.note = SAY("figure_note", "partial", analysis->partial ? "" : NULL, "samples",
                                     range_words(analysis->fewest_samples, analysis->most_samples), "cpu",
                                     analysis->run->machine.cpu);
            PUSH(Figure, figures, figure_of_chart(&drawing.chart));
        }
        chart_clear(&drawing.chart);
    }
    if (analysis->run->visits->len > 0) {
        PUSH(Figure, figures, figure_of_visits(analysis->run));
    }
    return figures;
}
