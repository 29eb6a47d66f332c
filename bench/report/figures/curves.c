#include "bench/report/figures/curves.h"

#include "bench/base/template.h"

/* A program's memory is projected up to this multiple of the judge's limit. Programs differ by megabytes,
 * which an axis of petabytes would hide. */
#define MOST_PROJECTED_MEMORY_LIMITS 64.0

/* A solution that is wrong for the main judge is marked whichever judge is shown, so that no figure hides it.
 * One that is wrong only on another judge's larger inputs is marked if that judge is shown. */
static Text verdict_words(const FigureDraft *draft, const FamilyResult *result) {
    const Fault *fault = &result->fault;
    const char *crashed = text_flag(fault->status == STATUS_CRASH);
    if (fault->fails_main_judge) {
        return SAY("mark_wrong", "crashed", crashed, "n", NULL);
    }
    const Judge *judge = shown_judge(draft);
    const VerdictKind verdict =
        judge ? verdict_of(draft->run, result->solution->name, judge).kind : VERDICT_NOT_MEASURED;
    if (verdict == VERDICT_WRONG) {
        return SAY("mark_wrong", "crashed", crashed, "n", text_format("%" G_GINT64_FORMAT, fault->n));
    }
    const bool exceeds_limit = verdict == VERDICT_TOO_SLOW || verdict == VERDICT_TOO_MUCH_MEMORY;
    return exceeds_limit ? SAY(VERDICT_CODES[verdict]) : NULL;
}

Text verdict_label(FigureDraft *draft, const FamilyResult *result) {
    const Text words = verdict_words(draft, result);
    draft->drawn.verdicts |= words != NULL;
    return words;
}

/* Crosses the curve's end if the next size exceeded a limit of the run. */
static void mark_if_stopped(FigureDraft *draft, Curve *curve, const Series *series, const Point *last_drawn) {
    if (last_drawn != largest_measured(series) || last_drawn == &LAST(Point, series->points)) {
        return;
    }
    const Status next = (last_drawn + 1)->status;
    if (next == STATUS_TIMEOUT || next == STATUS_MEMORY) {
        curve->stopped = true;
        draft->drawn.crosses = true;
    }
}

Curve *add_measured(FigureDraft *draft, Panel *panel, const FamilyResult *result, Quantity quantity) {
    const Series *series = &result->of[quantity.measure];
    Curve *curve = panel_add_curve(panel, CURVE_MEASURED, result->solution->style,
                                   solution_label(draft, result->solution));
    curve->warning = verdict_label(draft, result);
    const Point *last_drawn = NULL;
    FOR_EACH (const Point, point, series->points) {
        const Estimate value = quantity.value ? quantity.value(point) : point->value;
        const bool too_large = quantity.max_n > 0 && point->n > quantity.max_n;
        /* A size that failed leaves a gap. One that only lacks this value, such as a ratio, is passed over.
         */
        const bool lacks_value = is_measured(point) && isnan(value.value);
        if (too_large || lacks_value || !wants_size(draft, point->n)) {
            continue;
        }
        if (curve_add(panel, curve, (double)point->n, value) && !MEASURES[quantity.measure].exact) {
            note_point(draft, series, point, value);
            last_drawn = point;
        }
    }
    if (last_drawn) {
        mark_if_stopped(draft, curve, series, last_drawn);
    }
    return curve;
}

/* The result says whether any was added. */
static bool add_projections_beyond(const FigureDraft *draft, const Panel *panel, Curve *curve,
                                   const FamilyResult *result, MeasureId measure, int64_t n) {
    double most = INFINITY;
    if (measure == MEASURE_MEMORY && is_process(result->solution)) {
        most = MOST_PROJECTED_MEMORY_LIMITS * (double)main_judge(&draft->run->problem)->memory_limit_bytes;
    }
    bool added = false;
    FOR_EACH (const Projection, projection, draft->analysis->projections) {
        const bool is_own =
            projection->solver == result->solution->name && projection->board == result->board;
        const double value = measure == MEASURE_TIME ? projection->projected_ns : projection->projected_bytes;
        if (is_own && projection->n > n && wants_size(draft, projection->n) && value > 0 && value < most) {
            added |= curve_add(panel, curve, (double)projection->n, exactly(value));
        }
    }
    return added;
}

void add_projected(FigureDraft *draft, Panel *panel, const FamilyResult *result, MeasureId measure) {
    const Point *last = largest_measured(&result->of[measure]);
    /* On a linear axis, a projection would flatten all that was measured. */
    if (!last || !scale_is_log(panel->y.scale)) {
        return;
    }
    Curve *projected = panel_add_curve(panel, CURVE_PROJECTED, result->solution->style,
                                       solution_label(draft, result->solution));
    if (wants_size(draft, last->n)) {
        curve_add(panel, projected, (double)last->n, exactly(last->value.value));
    }
    if (!add_projections_beyond(draft, panel, projected, result, measure, last->n)) {
        panel_remove_last_curve(panel);
        return;
    }
    Curve *measured = projected - 1;
    projected->warning = measured->warning;
    measured->label = measured->warning = NULL;
    draft->drawn.projections = true;
}

SizeRange size_range_of(const Curve *curve) {
    SizeRange sizes = {.first = INFINITY, .last = 0};
    FOR_EACH (const ChartPoint, point, curve->points) {
        if (!isnan(point->y.value)) {
            sizes.first = fmin(sizes.first, point->x);
            sizes.last = fmax(sizes.last, point->x);
        }
    }
    return sizes;
}

void add_start_up_line(FigureDraft *draft, Panel *panel, const FamilyResult *result, SizeRange sizes) {
    const double start_up = start_up_of(times_of(result));
    if (start_up > 0 && sizes.last > sizes.first) {
        Curve *line = panel_add_curve(panel, CURVE_GUIDE, result->solution->style, NULL);
        curve_add(panel, line, sizes.first, exactly(start_up));
        curve_add(panel, line, sizes.last, exactly(start_up));
        draft->drawn.start_up_lines = true;
    }
}
