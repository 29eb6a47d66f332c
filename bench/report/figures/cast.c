#include "bench/report/figures/cast.h"

#include "bench/report/phrases.h"

bool wants_solver(const Drawing *drawing, const Solution *solver) {
    return !drawing->request->solvers || text_index(drawing->request->solvers, solver->name) >= 0;
}

bool wants_board(const Drawing *drawing, Text board) {
    return !drawing->request->boards || text_index(drawing->request->boards, board) >= 0;
}

bool wants_size(const Drawing *drawing, int32_t n) {
    return !drawing->request->sizes || has_int32(drawing->request->sizes, n);
}

/* A custom board has one size, and so no curve. It is drawn if it is asked for, or if there is no other. */
static bool is_on_show(const Drawing *drawing, const FamilyResult *result) {
    const Run *run = drawing->analysis->run;
    return drawing->request->boards ? wants_board(drawing, result->board)
                                    : is_studied(run, result) && (!board_is_custom(result->board) ||
                                                                  board_is_custom(first_board(run)));
}

/* A program that got no further than the smallest board has only its start-up to show, and once is enough. */
static bool has_more_to_show(const Drawing *drawing, const FamilyResult *result) {
    return drawing->request->boards || !is_process(result->solution) ||
           result->board == first_board(drawing->analysis->run) ||
           largest_measured(times_of(result))->n > BOARD_MIN_N;
}

/* Of const FamilyResult *: those on the board whose work is of that kind. */
static GArray *members_of(const Drawing *drawing, Casting casting, Text board, Work work) {
    GArray *members = ARRAY_OF(const FamilyResult *);
    FOR_EACH (const FamilyResult, result, drawing->analysis->results) {
        bool measured = false;
        FOR_EACH (const Point, point, times_of(result)->points) {
            measured = measured || (is_measured(point) && wants_size(drawing, point->n));
        }
        PUSH_IF(measured && result->board == board && known_work(result->solution) == work &&
                    wants_solver(drawing, result->solution) && is_on_show(drawing, result) &&
                    has_more_to_show(drawing, result) && (!casting.admits || casting.admits(drawing, result)),
                const FamilyResult *, members, result);
    }
    return members;
}

/* Splits the members evenly over as few casts as hold them and the first `extra` of `companions`. */
static void add_casts(GArray *casts, const GArray *members, Text group, const GArray *companions,
                      guint extra) {
    const guint parts = (members->len + CAST_MOST - extra - 1) / (CAST_MOST - extra);
    for (guint part = 0; part < parts; part++) {
        const FamilyResult *first = AT(const FamilyResult *, members, 0);
        Cast cast = {first->board,
                     SAY("panel_title", "board", value_words(&BOARD(first->board), IN_SENTENCE), "group",
                         group, "part", parts > 1 ? text_format("%u/%u", part + 1, parts) : NULL),
                     known_work(first->solution), .processes = is_process(first->solution)};
        for (guint i = 0; i < extra; i++) {
            cast.members[cast.count++] = AT(const FamilyResult *, companions, i);
        }
        for (guint i = members->len * part / parts; i < members->len * (part + 1) / parts; i++) {
            cast.members[cast.count++] = AT(const FamilyResult *, members, i);
        }
        PUSH(Cast, casts, cast);
    }
}

/* The examples, if they need several panels, get one for each language. */
static void cast_programs(GArray *casts, GArray *programs) {
    g_autoptr(GArray) dialects = ARRAY_OF(Text);
    for (guint i = 0; programs->len > CAST_MOST && i < programs->len; i++) {
        const Solution *solver = AT(const FamilyResult *, programs, i)->solution;
        if (is_example(solver) && solver->dialect) {
            text_add_once(dialects, solver->dialect);
        }
    }
    FOR_EACH (const Text, dialect, dialects) {
        g_autoptr(GArray) members = ARRAY_OF(const FamilyResult *);
        for (guint i = programs->len; i > 0; i--) {
            const FamilyResult *result = AT(const FamilyResult *, programs, i - 1);
            if (is_example(result->solution) && result->solution->dialect == *dialect) {
                g_array_prepend_vals(members, (const void *)&result, 1);
                g_array_remove_index(programs, i - 1);
            }
        }
        add_casts(casts, members, *dialect, NULL, 0);
    }
    add_casts(casts, programs, SAY("group_programs"), NULL, 0);
}

static void cast_board(const Drawing *drawing, Casting casting, Text board, GArray *casts) {
    g_autoptr(GArray) programs = members_of(drawing, casting, board, WORK_UNKNOWN);
    g_autoptr(GArray) tables = members_of(drawing, casting, board, WORK_CELLS);
    g_autoptr(GArray) searches = members_of(drawing, casting, board, WORK_NODES);
    cast_programs(casts, programs);
    if (casting.mixes && tables->len + searches->len <= CAST_MOST) {
        g_array_append_vals(tables, searches->data, searches->len);
        add_casts(casts, tables, programs->len > 0 ? SAY("group_solvers") : NULL, NULL, 0);
        return;
    }
    const guint extra = MIN(tables->len, (guint)casting.companions);
    const bool alone = casting.searches_suffice && searches->len > 0 && !drawing->request->solvers;
    if (!alone) {
        add_casts(casts, tables, SAY("group_tables"), NULL, 0);
    }
    add_casts(casts, searches,
              !alone              ? SAY("group_searches")
              : programs->len > 0 ? SAY("group_solvers")
                                  : NULL,
              tables, extra);
}

/* Programs first, since they are the user's own. */
static int compare_casts(const void *a, const void *b) {
    const Cast *one = a;
    const Cast *other = b;
    return one->processes != other->processes ? COMPARE(other->processes, one->processes)
                                              : COMPARE(one->work, other->work);
}

void cast_panels(Drawing *drawing, Casting casting) {
    g_autoptr(GArray) casts = ARRAY_OF(Cast);
    const GArray *boards = drawing->request->boards ? drawing->request->boards : drawing->analysis->boards;
    const int32_t panels_each = drawing->chart.abreast ? 3 : 1;
    const guint room = (guint)MAX(1, MEDIA[drawing->chart.medium].most_panels / panels_each);
    FOR_EACH (const Text, board, boards) {
        const guint before = casts->len;
        cast_board(drawing, casting, *board, casts);
        /* A board is shown whole or not at all, unless it is the first. */
        const guint kept = casts->len <= room ? casts->len : before > 0 ? before : room;
        drawing->left_out += (int32_t)(casts->len - kept) * panels_each;
        g_array_set_size(casts, kept);
    }
    g_array_sort(casts, compare_casts);
    FOR_EACH (const Cast, cast, casts) {
        casting.make(drawing, cast);
    }
}

Text flaw_of(const FamilyResult *result) {
    const Fault *fault = &result->fault;
    return fault->legal ? SAY("mark_wrong", "n", fault->fails_main_judge ? NULL : text_format("%d", fault->n),
                              "crashed", fault->status == STATUS_CRASH ? "" : NULL)
                        : NULL;
}

void note_point(Drawing *drawing, const Point *point, Estimate drawn) {
    const int32_t samples = point->samples + point->over_limit;
    drawing->fewest_samples = drawing->most_samples > 0 ? MIN(drawing->fewest_samples, samples) : samples;
    drawing->most_samples = MAX(drawing->most_samples, samples);
    put_flag(drawing->values, is_process(point->solution) ? "processes" : "functions", true);
    if (!isnan(drawn.low)) {
        put_flag(drawing->values, "banded", true);
    }
    if (!isnan(drawn.low) && !isfinite(drawn.high)) {
        put_flag(drawing->values, "open_ended", true);
    }
}

Curve *add_measured(Drawing *drawing, Panel *panel, const FamilyResult *result, Quantity quantity) {
    const Series *series = &result->of[quantity.measure];
    Curve *curve = panel_add_curve(panel, STROKE_MEASURED, result->solution->style, result->solution->name);
    curve->flaw = flaw_of(result);
    const Point *last = NULL;
    FOR_EACH (const Point, point, series->points) {
        const Estimate value = quantity.value ? quantity.value(point) : point->value;
        /* A size that was not measured leaves a gap; one that only lacks a partner does not. */
        if ((quantity.max_n > 0 && point->n > quantity.max_n) || !wants_size(drawing, point->n) ||
            (is_measured(point) && isnan(value.value))) {
            continue;
        }
        curve_add(panel, curve, point->n, value);
        if (curve->marks->len > 0 && !isnan(LAST(Mark, curve->marks).y.value) &&
            !MEASURES[quantity.measure].exact) {
            last = point;
            note_point(drawing, point, value);
        }
    }
    if (last && last == largest_measured(series) && last < &LAST(Point, series->points) &&
        (last[1].status == STATUS_TIMEOUT || last[1].status == STATUS_MEMORY)) {
        curve->stopped = true;
        curve->limit = SAY("mark_limit", "failure", SAY(STATUS_CODES[last[1].status]));
        put_flag(drawing->values, "stopped", true);
    }
    return curve;
}

void add_projected(Drawing *drawing, Panel *panel, const FamilyResult *result, MeasureId measure) {
    const Point *last = largest_measured(&result->of[measure]);
    /* On a linear axis, a projection would flatten all that was measured. */
    if (!last || !scale_is_log(panel->y.scale)) {
        return;
    }
    Curve *curve = panel_add_curve(panel, STROKE_PROJECTED, result->solution->style,
                                   SAY("mark_projected", "name", result->solution->name));
    curve_add(panel, curve, last->n, exactly(wants_size(drawing, last->n) ? last->value.value : NAN));
    /* Programs differ by megabytes, which an axis of petabytes would hide. */
    const double most = measure == MEASURE_MEMORY && is_process(result->solution)
                            ? 64.0 * (double)main_judge(&drawing->analysis->run->problem)->memory_limit_bytes
                            : INFINITY;
    const guint joints = curve->marks->len;
    FOR_EACH (const Projection, row, drawing->analysis->projections) {
        const double value = measure == MEASURE_TIME ? row->projected_ns : row->projected_bytes;
        if (row->solver == result->solution->name && row->board == result->board && row->n > last->n &&
            wants_size(drawing, row->n) && value > 0 && value < most) {
            curve_add(panel, curve, row->n, exactly(value));
        }
    }
    if (curve->marks->len == joints) {
        g_array_set_size(panel->curves, panel->curves->len - 1);
        return;
    }
    Curve *measured = curve - 1;
    curve->flaw = g_steal_pointer(&measured->flaw);
    curve->limit = g_steal_pointer(&measured->limit);
    curve->name = measured->name;
    measured->label = NULL;
    put_flag(drawing->values, "dashed", true);
}
