/* The figures of time against N. */
#include "bench/pipes/family.h"
#include "bench/report/figures/cast.h"
#include "bench/report/phrases.h"

#include <string.h>

static void add_judge_rules(const Drawing *drawing, Panel *panel) {
    PUSH(Rule, panel->rules,
         {false, main_judge(&drawing->analysis->run->problem)->time_limit_ns,
          SAY("rule_limit", "limit",
              format_exact_duration(main_judge(&drawing->analysis->run->problem)->time_limit_ns))});
    PUSH(Rule, panel->rules,
         {true, main_judge(&drawing->analysis->run->problem)->max_n, SAY("rule_largest")});
}

static Panel *add_time_panel(Drawing *drawing, const Cast *cast, Scale x) {
    return chart_add_panel(&drawing->chart, cast->title, cast->processes ? "axis_process" : "axis_solve", x,
                           SCALE_LOG_TIME);
}

/* The sizes of the curve's first and last known values. False if it has none. */
static bool span_of(const Curve *curve, double *first, double *last) {
    FOR_EACH (const Mark, mark, curve->marks) {
        *first = isnan(mark->y.value) ? *first : fmin(*first, mark->x);
        *last = isnan(mark->y.value) ? *last : fmax(*last, mark->x);
    }
    return *first <= *last;
}

/* The exact factor of a search's nodes over the sizes drawn, or else the class. */
static Text growth_label(Drawing *drawing, const FamilyResult *result, double first, double last) {
    const Complexity *class = &result->complexity;
    const bool walks_nodes =
        known_work(result->solution) == WORK_NODES || !isnan(result->model.node_ns.value);
    const double factor =
        walks_nodes && last > first
            ? node_growth(drawing->analysis->run, result->board, (int32_t)first, (int32_t)last).value.value
            : NAN;
    if (factor > 1 && (class->kind == CLASS_EXPONENTIAL || class->kind == CLASS_UNKNOWN)) {
        put_flag(drawing->values, "factors", true);
        return SAY("mark_factor", "factor", format_number(factor, result->random_inputs ? 2 : 3));
    }
    if (class->kind == CLASS_UNKNOWN) {
        return NULL;
    }
    put_flag(drawing->values, "classes", true);
    return value_words(&CLASS(class), BARE);
}

/* A level line under a process's curve. */
static void add_start_up(Drawing *drawing, Panel *panel, const FamilyResult *result, double first,
                         double last) {
    const double start_up = start_up_of(times_of(result));
    if (start_up > 0 && last > first) {
        Curve *level = panel_add_curve(panel, STROKE_GUIDE, result->solution->style, NULL);
        curve_add(panel, level, first, exactly(start_up));
        curve_add(panel, level, last, exactly(start_up));
        put_flag(drawing->values, "levels", true);
    }
}

static bool has_small_curve(const FamilyResult *result) {
    int32_t small = 0;
    FOR_EACH (const Point, point, times_of(result)->points) {
        small += is_measured(point) && !point->beyond_judges;
    }
    return small > 1;
}

/* The judges' sizes, unless others were asked for or the cast has no curve there. */
static int32_t near_max_n(const Drawing *drawing, const Cast *cast) {
    for (size_t i = 0; i < cast->count && !drawing->request->sizes; i++) {
        if (has_small_curve(cast->members[i])) {
            return largest_judged_n(&drawing->analysis->run->problem);
        }
    }
    return 0;
}

static Panel *add_growth_panel(Drawing *drawing, const Cast *cast, bool projects) {
    const int32_t max_n = near_max_n(drawing, cast);
    Panel *panel = add_time_panel(drawing, cast, SCALE_WHOLE);
    for (size_t i = 0; i < cast->count; i++) {
        const FamilyResult *result = cast->members[i];
        double first = INFINITY;
        double measured = 0;
        span_of(add_measured(drawing, panel, result, (Quantity){MEASURE_TIME, NULL, max_n}), &first,
                &measured);
        if (projects) {
            add_projected(drawing, panel, result, MEASURE_TIME);
        }
        double last = measured;
        if (span_of(&LAST(Curve, panel->curves), &first, &last) && projects) {
            LAST(Curve, panel->curves).detail = growth_label(drawing, result, first, last);
        }
        add_start_up(drawing, panel, result, first, measured);
    }
    return panel;
}

static void blowup_panel(Drawing *drawing, const Cast *cast) {
    add_judge_rules(drawing, add_growth_panel(drawing, cast, true));
}

/* The barrier boards that programs get are there for large sizes, which `scaling` shows. */
static bool is_near(const Drawing *drawing, const FamilyResult *result) {
    return drawing->request->boards || drawing->request->sizes ||
           result->board != family_fixed(FAMILY_BARRIER).name ||
           result->board == first_board(drawing->analysis->run);
}

void draw_blowup(Drawing *drawing) {
    cast_panels(drawing, (Casting){is_near, .mixes = true, .companions = 2, .searches_suffice = true,
                                   .make = blowup_panel});
}

static void scaling_panel(Drawing *drawing, const Cast *cast) {
    Panel *panel = add_time_panel(drawing, cast, SCALE_LOG_SIZE);
    double least_cost = INFINITY;
    double least_time = INFINITY;
    double first_n = INFINITY;
    double last_n = 0;
    for (size_t i = 0; i < cast->count; i++) {
        Curve *curve = add_measured(drawing, panel, cast->members[i], (Quantity){.measure = MEASURE_TIME});
        FOR_EACH (const Mark, mark, curve->marks) {
            least_cost = fmin(least_cost, mark->y.value / mark->x / mark->x);
            least_time = fmin(least_time, mark->y.value);
        }
        double first = INFINITY;
        double last = 0;
        span_of(curve, &first, &last);
        const double start_up = start_up_of(times_of(cast->members[i]));
        curve->detail =
            start_up > 0 && cast->count <= CAST_MOST / 2
                ? SAY("mark_start_up", "time", value_words(&ROUNDED(FORM_TIME, start_up, 2), BARE))
                : NULL;
        add_start_up(drawing, panel, cast->members[i], first, last);
        first_n = fmin(first_n, first);
        last_n = fmax(last_n, last);
    }
    /* Start-up hides a program's slope on small boards, where the guide would only stretch the axis. */
    first_n = cast->processes ? fmax(first_n, sqrt(1.5 * least_time / least_cost)) : first_n;
    if (last_n > 1.5 * first_n && !drawing->chart.linear) {
        Curve *guide = panel_add_curve(panel, STROKE_GUIDE, STYLE_QUIET, SAY("mark_slope"));
        curve_add(panel, guide, first_n, exactly(least_cost / 3 * first_n * first_n));
        curve_add(panel, guide, last_n, exactly(least_cost / 3 * last_n * last_n));
    }
}

void draw_scaling(Drawing *drawing) {
    put_flag(drawing->values, "linear", drawing->chart.linear);
    cast_panels(drawing, (Casting){.mixes = true, .companions = 1, .make = scaling_panel});
}

static Estimate ratio_of(const Point *point) {
    return point->ratio;
}

static bool has_ratio(const Drawing *drawing, const FamilyResult *result) {
    (void)drawing;
    return largest_paired(times_of(result)) != NULL;
}

static void ratio_panel(Drawing *drawing, const Cast *cast) {
    Panel *panel =
        chart_add_panel(&drawing->chart, cast->title, cast->processes ? "axis_process_ratio" : "axis_ratio",
                        cast->work == WORK_NODES ? SCALE_WHOLE : SCALE_LOG_SIZE, SCALE_LOG_NUMBER);
    for (size_t i = 0; i < cast->count; i++) {
        add_measured(drawing, panel, cast->members[i], (Quantity){MEASURE_TIME, ratio_of, 0});
    }
    PUSH(Rule, panel->rules, {false, 1, SAY("rule_parity", "name", cast->members[0]->denominator->name)});
}

void draw_ratio(Drawing *drawing) {
    cast_panels(drawing, (Casting){has_ratio, .make = ratio_panel});
}

static bool is_written_in(const FamilyResult *result, const char *dialect) {
    return result->solution->dialect && g_str_has_prefix(result->solution->dialect, dialect);
}

/* Unless others are asked for: the fastest and the slowest language, and one table solver of each. */
static bool contrasts_languages(const Drawing *drawing, const FamilyResult *result) {
    return is_example(result->solution) &&
           (drawing->request->boards || result->board == family_fixed(FAMILY_OPEN).name) &&
           (drawing->request->solvers ||
            ((is_written_in(result, "C++") || is_written_in(result, "CPython")) &&
             strcmp(path_stem(result->solution->example), "memo") != 0));
}

/* The size from which the table is clearly faster than every C++ search of the cast, or 0. */
static int32_t overtakes_from(const Cast *cast, const FamilyResult *table) {
    int32_t from = 0;
    for (size_t i = 0; i < cast->count; i++) {
        const FamilyResult *search = cast->members[i];
        if (is_written_in(search, "C++") && is_example_search(search->solution)) {
            const int32_t n = crossover_of(times_of(search), times_of(table)).loses_from_n;
            if (n == 0 || table->fault.fails_main_judge) {
                return 0;
            }
            from = MAX(from, n);
        }
    }
    return from;
}

static void languages_panel(Drawing *drawing, const Cast *cast) {
    Panel *panel = add_growth_panel(drawing, cast, false);
    FOR_EACH (Curve, curve, panel->curves) {
        curve->limit = NULL; /* every search here ends at one, and its cross says enough */
    }
    for (size_t i = 0; i < cast->count; i++) {
        const FamilyResult *table = cast->members[i];
        const int32_t from =
            is_written_in(table, "CPython") && path_stem(table->solution->example) == text_of("dp")
                ? overtakes_from(cast, table)
                : 0;
        if (from > 0) {
            PUSH(Rule, panel->rules, {true, from, SAY("rule_crossing")});
            json_t *crossing = put_item(drawing->values, "crossings");
            put_value(crossing, "board", &BOARD(cast->board));
            put_number(crossing, "n", from);
        }
    }
}

void draw_languages(Drawing *drawing) {
    cast_panels(drawing, (Casting){contrasts_languages, .make = languages_panel});
}
