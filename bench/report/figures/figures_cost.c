/* The figures of what a cell or a node costs, and of memory. */
#include "bench/pipes/family.h"
#include "bench/problem/languages.h"
#include "bench/report/figures/cast.h"
#include "bench/report/phrases.h"

/* Where the solver's memory passes each cache, between the two measured sizes around it. */
static void add_cache_rules(Drawing *drawing, Panel *panel, const FamilyResult *result) {
    const Machine *machine = &drawing->analysis->run->machine;
    const GArray *points = result->of[MEASURE_MEMORY].points;
    const int64_t caches[] = {machine->l1_bytes, machine->l2_bytes, machine->l3_bytes};
    const GArray *sizes = drawing->request->sizes;
    for (size_t level = 0; level < G_N_ELEMENTS(caches); level++) {
        for (size_t i = 1; i < points->len; i++) {
            const Point *below = &AT(Point, points, i - 1);
            const Point *above = below + 1;
            const double share = log((double)caches[level] / below->value.value) /
                                 log(above->value.value / below->value.value);
            const double n = below->n * pow((double)above->n / below->n, share);
            if (above->value.value > below->value.value && share >= 0 && share < 1 &&
                (!sizes || (n > AT(int32_t, sizes, 0) && n < LAST(int32_t, sizes)))) {
                PUSH(Rule, panel->rules, {true, n, text_format("L%zu", level + 1)});
                put_text(drawing->values, "cached", result->solution->name);
            }
        }
    }
}

static Panel *add_cost_panel(Drawing *drawing, const Cast *cast, Text title, const char *y_title, Scale y,
                             MeasureId measure) {
    const bool by_cell = cast->work == WORK_CELLS;
    Panel *panel =
        chart_add_panel(&drawing->chart, title, y_title, by_cell ? SCALE_LOG_SIZE : SCALE_WHOLE, y);
    for (size_t i = 0; i < cast->count; i++) {
        add_measured(drawing, panel, cast->members[i], (Quantity){measure, cost_of, 0});
    }
    if (by_cell && !MEASURES[measure].exact) {
        add_cache_rules(drawing, panel, cast->members[0]);
    }
    return panel;
}

static void cost_panel(Drawing *drawing, const Cast *cast) {
    add_cost_panel(drawing, cast, cast->title, cast->work == WORK_CELLS ? "axis_cell" : "axis_node",
                   SCALE_LOG_TIME, MEASURE_TIME);
}

static bool has_known_work(const Drawing *drawing, const FamilyResult *result) {
    (void)drawing;
    return known_work(result->solution) != WORK_UNKNOWN;
}

void draw_cost(Drawing *drawing) {
    cast_panels(drawing, (Casting){has_known_work, .make = cost_panel});
}

static bool has_counted_cells(const Drawing *drawing, const FamilyResult *result) {
    bool counted = false;
    FOR_EACH (const Point, point, result->of[MEASURE_INSTRUCTIONS].points) {
        counted = counted || (is_measured(point) && wants_size(drawing, point->n));
    }
    return counted && known_work(result->solution) == WORK_CELLS &&
           (drawing->request->boards || result->board == first_board(drawing->analysis->run));
}

static void gap_panels(Drawing *drawing, const Cast *cast) {
    static const struct {
        MeasureId measure;
        const char *title, *y_title;
        Scale scale;
    } PARTS[] = {{MEASURE_INSTRUCTIONS, "panel_instructions", "axis_instructions", SCALE_LOG_NUMBER},
                 {MEASURE_CACHE_MISSES, "panel_misses", "axis_misses", SCALE_AMOUNT},
                 {MEASURE_TIME, "panel_time", "axis_cell", SCALE_LOG_TIME}};
    const bool several = drawing->request->boards && drawing->request->boards->len > 1;
    const Text board = value_words(&BOARD(cast->board), IN_SENTENCE);
    put_text(drawing->values, "board", several ? NULL : board);
    for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++) {
        const Text title = SAY(PARTS[i].title);
        add_cost_panel(drawing, cast, several ? SAY("panel_title", "board", board, "group", title) : title,
                       PARTS[i].y_title, PARTS[i].scale, PARTS[i].measure);
    }
}

void draw_gap(Drawing *drawing) {
    drawing->chart.abreast = true;
    cast_panels(drawing, (Casting){has_counted_cells, .make = gap_panels});
}

/* A line that would hide an earlier one is dropped, and lends it its name. */
static void merge_with_twin(Panel *panel) {
    const Curve *latest = &LAST(Curve, panel->curves);
    for (Curve *earlier = ITEMS(Curve, panel->curves); earlier < latest; earlier++) {
        bool same = earlier->label && earlier->marks->len == latest->marks->len &&
                    earlier->flaw == latest->flaw && earlier->limit == latest->limit;
        for (guint i = 0; same && i < latest->marks->len; i++) {
            const Mark *one = &AT(Mark, earlier->marks, i);
            const Mark *other = &AT(Mark, latest->marks, i);
            same = one->x == other->x && one->y.value == other->y.value;
        }
        if (same) {
            earlier->name = earlier->label = text_format("%s = %s", earlier->label, latest->label);
            g_array_set_size(panel->curves, panel->curves->len - 1);
            return;
        }
    }
}

static void memory_panel(Drawing *drawing, const Cast *cast) {
    Panel *panel =
        chart_add_panel(&drawing->chart, cast->title, cast->processes ? "axis_resident" : "axis_allocated",
                        SCALE_LOG_SIZE, SCALE_LOG_BYTES);
    panel->group = (int32_t)cast->work;
    const int64_t limit = main_judge(&drawing->analysis->run->problem)->memory_limit_bytes;
    for (size_t i = 0; i < cast->count; i++) {
        const FamilyResult *result = cast->members[i];
        add_measured(drawing, panel, result, (Quantity){.measure = MEASURE_MEMORY});
        if (known_work(result->solution) == WORK_CELLS) {
            merge_with_twin(panel);
        } else {
            add_projected(drawing, panel, result, MEASURE_MEMORY);
        }
        if (memory_limit_for(main_judge(&drawing->analysis->run->problem),
                             language_named(result->solution->dialect)) > limit) {
            put_flag(drawing->values, "allowance", true);
        }
    }
    PUSH(Rule, panel->rules,
         {false, (double)limit, SAY("rule_limit", "limit", format_bytes((double)limit, 3))});
}

static bool takes_memory(const Drawing *drawing, const FamilyResult *result) {
    (void)drawing;
    const Point *last = largest_measured(&result->of[MEASURE_MEMORY]);
    return last && last->value.value > 0;
}

void draw_memory(Drawing *drawing) {
    cast_panels(drawing, (Casting){takes_memory, .mixes = true, .companions = 1, .make = memory_panel});
}

/* The dialect's place on the axis, or -1 if that is full. */
static int32_t place_of(Axis *axis, Text dialect) {
    for (int32_t place = 0; place < MOST_NAMES; place++) {
        if (!axis->names[place] || axis->names[place] == dialect) {
            axis->names[place] = dialect;
            return place;
        }
    }
    return -1;
}

/* A search looks like the built-in solver of its name, in whatever language. */
static int32_t style_of_algorithm(Text algorithm) {
    int32_t style = 0;
    while (all_solvers[style] && text_of(all_solvers[style]->name) != algorithm) {
        style++;
    }
    return style;
}

/* Once each, at its last mark. */
static void name_algorithms(Panel *panel) {
    for (int32_t style = 0; all_solvers[style]; style++) {
        Curve *last = NULL;
        FOR_EACH (Curve, curve, panel->curves) {
            const bool later =
                curve->marks->len > 0 && (!last || LAST(Mark, curve->marks).x > LAST(Mark, last->marks).x);
            last = curve->style == style && later ? curve : last;
        }
        if (last) {
            last->label = text_format("%s  %s", last->label, all_solvers[style]->name);
        }
    }
}

static Panel *add_nodes_panel(Drawing *drawing, MeasureId measure) {
    const bool timed = measure == MEASURE_TIME;
    Panel *panel = chart_add_panel(&drawing->chart, SAY(timed ? "panel_time" : "panel_memory"),
                                   timed ? "axis_node" : "axis_node_bytes", SCALE_NAMES,
                                   timed ? SCALE_LOG_TIME : SCALE_AMOUNT);
    panel->x.title = text_of("axis_language");
    g_autoptr(GArray) untold = ARRAY_OF(Text);
    FOR_EACH (const FamilyResult, result, drawing->analysis->results) {
        const SearchModel *model = &result->model;
        if (!is_example_search(result->solution) || result->board != family_fixed(FAMILY_OPEN).name ||
            !wants_solver(drawing, result->solution)) {
            continue;
        }
        if (isnan(model->node_ns.value) || place_of(&panel->x, result->solution->dialect) < 0) {
            PUSH(Text, untold, result->solution->name);
            continue;
        }
        const Estimate cost = timed ? model->node_ns : exactly(model->peak_node_bytes);
        const Text algorithm = path_stem(result->solution->example);
        const Text words = timed            ? value_words(&ROUNDED(FORM_TIME, cost.value, 2), BARE)
                           : cost.value < 1 ? "<1 B"
                                            : text_format("%s B", format_number(cost.value, 2));
        Curve *curve = panel_add_curve(panel, STROKE_SINGLE, style_of_algorithm(algorithm), words);
        curve->name = result->solution->name;
        curve->flaw = flaw_of(result);
        curve_add(panel, curve, place_of(&panel->x, result->solution->dialect), cost);
        note_point(drawing, point_at(times_of(result), model->n_max), cost);
    }
    name_algorithms(panel);
    put_text(drawing->values, "untold", untold->len > 0 ? text_join(untold, ", ") : NULL);
    return panel;
}

void draw_nodes(Drawing *drawing) {
    const int64_t nodes = main_judge(&drawing->analysis->run->problem)->hardest_nodes;
    const double node_ns = main_judge(&drawing->analysis->run->problem)->time_limit_ns / (double)nodes;
    put_value(drawing->values, "nodes", &COUNT(nodes));
    put_number(drawing->values, "n", main_judge(&drawing->analysis->run->problem)->max_n);
    PUSH(Rule, add_nodes_panel(drawing, MEASURE_TIME)->rules,
         {false, node_ns, SAY("rule_limit", "limit", value_words(&ROUNDED(FORM_TIME, node_ns, 2), BARE))});
    add_nodes_panel(drawing, MEASURE_MEMORY);
}
