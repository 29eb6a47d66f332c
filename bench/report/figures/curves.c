#include "bench/report/figures/curves.h"

#include "bench/base/template.h"
#include "bench/report/phrases.h"

/* A projection has a point at each N up to the first of these. From there N grows by that share at each step.
 */
enum { LARGEST_DENSE_N = 100 };
#define PROJECTION_STEP 0.12

static const Judge *limiting_judge(const FigureDraft *draft) {
    return shown_judge(draft) ? shown_judge(draft) : main_judge(&draft->run->problem);
}

static double limit_on(const Judge *judge, MeasureId measure) {
    return measure == MEASURE_MEMORY ? (double)judge->memory_limit_bytes : judge->time_limit_ns;
}

/* Whether another solution was measured on this family at a judged size that this one did not reach. */
static bool falls_behind(const FigureDraft *draft, const FamilyResult *result, const Judge *judge) {
    const Point *last = largest_measured(times_of(result));
    FOR_EACH (const FamilyResult, other, draft->analysis->results) {
        const Point *others_last = largest_measured(times_of(other));
        if (text_equal(other->board, result->board) && last && others_last &&
            last->n < MIN(others_last->n, judge->max_n)) {
            return true;
        }
    }
    return false;
}

/* A verdict is for all of the judge's inputs. Beside a family on which the solution does well, "too slow"
 * would contradict the curve. */
static bool struggles_on_family(const FigureDraft *draft, const FamilyResult *result, const Judge *judge,
                                const Verdict *verdict) {
    const MeasureId measure = verdict->kind == VERDICT_TOO_SLOW ? MEASURE_TIME : MEASURE_MEMORY;
    FOR_EACH (const Point, point, result->of[measure].points) {
        if (point->n <= judge->max_n && point->value.value > limit_on(judge, measure)) {
            return true;
        }
    }
    return text_equal(verdict->deciding->board, result->board) || falls_behind(draft, result, judge);
}

/* A solution that is wrong for the main judge is marked whichever judge is shown, so that no figure hides it.
 * One that is wrong only on another judge's larger inputs is marked if that judge is shown. */
static Text verdict_words(const FigureDraft *draft, const FamilyResult *result, MeasureId measure) {
    const Fault *fault = &result->fault;
    const char *crashed = text_flag(fault->status == STATUS_CRASH);
    if (fault->fails_main_judge) {
        return SAY("mark_wrong", "crashed", crashed, "n", NULL);
    }
    const Judge *judge = shown_judge(draft);
    if (!judge) {
        return NULL;
    }
    const Verdict verdict = verdict_of(draft->run, result->solution->name, judge);
    if (verdict.kind == VERDICT_WRONG) {
        return SAY("mark_wrong", "crashed", crashed, "n", text_format("%" G_GINT64_FORMAT, fault->n));
    }
    const bool is_relevant = verdict.kind == VERDICT_TOO_MUCH_MEMORY ||
                             (verdict.kind == VERDICT_TOO_SLOW && measure != MEASURE_MEMORY);
    return is_relevant && struggles_on_family(draft, result, judge, &verdict)
               ? SAY(VERDICT_CODES[verdict.kind])
               : NULL;
}

Text verdict_label(FigureDraft *draft, const FamilyResult *result, MeasureId measure) {
    const Text words = verdict_words(draft, result, measure);
    draft->drawn.verdicts |= words != NULL;
    return words;
}

Text class_label(FigureDraft *draft, const FamilyResult *result) {
    if (result->complexity.kind == CLASS_UNKNOWN) {
        return NULL;
    }
    draft->drawn.classes = true;
    return value_words(&CLASS(&result->complexity), BARE);
}

/* Whether the size after this last one exceeded a limit of the run. */
static bool was_stopped_after(const Series *series, const Point *last) {
    if (last != largest_measured(series) || last == &LAST(Point, series->points)) {
        return false;
    }
    const Status next = (last + 1)->status;
    return next == STATUS_TIMEOUT || next == STATUS_MEMORY;
}

static Estimate value_shown(Quantity quantity, const Point *point) {
    if (quantity.start_up > 0) {
        const double beyond = point->value.value - quantity.start_up;
        return beyond > 0 ? exactly(beyond) : NO_ESTIMATE;
    }
    return quantity.value ? quantity.value(point) : point->value;
}

Curve *add_measured(FigureDraft *draft, Panel *panel, const FamilyResult *result, Quantity quantity) {
    const Series *series = &result->of[quantity.measure];
    const Solution *solution = result->solution;
    Curve *curve = panel_add_curve(panel, solution->name, solution->style, solution_label(draft, solution));
    curve->warning = verdict_label(draft, result, quantity.measure);
    FOR_EACH (const Point, point, series->points) {
        const Estimate value = value_shown(quantity, point);
        const bool too_large = quantity.max_n > 0 && point->n > quantity.max_n;
        /* A size that failed leaves a gap. One that only lacks this value, such as a ratio, is passed over.
         */
        const bool lacks_value = is_measured(point) && isnan(value.value);
        if (too_large || lacks_value || !wants_size(draft, point->n) ||
            !curve_add(panel, curve, POINT_MEASURED, (double)point->n, value)) {
            continue;
        }
        note_size(draft, point);
        if (MEASURES[quantity.measure].exact) {
            continue;
        }
        note_samples(draft, series, point, value);
        draft->drawn.times |= quantity.measure == MEASURE_TIME;
        if (was_stopped_after(series, point)) {
            curve_add(panel, curve, POINT_STOPPED, (double)point->n, exactly(value.value));
            draft->drawn.crosses = true;
        }
    }
    return curve;
}

/* Of ChartPoint: the projections after that last point, up to the largest judged size or the first beyond
 * `most`. */
static GArray *projections_after(const FigureDraft *draft, const Projector *projector, const Point *last,
                                 double most) {
    const int64_t largest_n = largest_judged_n(&draft->run->problem);
    GArray *points = ARRAY_OF(ChartPoint);
    double reached = last->value.value;
    for (int64_t n = last->n; n < largest_n && reached <= most;) {
        n += MIN(largest_n - n, n < LARGEST_DENSE_N ? 1 : (int64_t)(PROJECTION_STEP * (double)n));
        const Estimate value = project(projector, (double)n);
        if (isfinite(value.value)) {
            PUSH(ChartPoint, points, {.x = (double)n, .y = value});
            reached = value.value;
        }
    }
    return points;
}

void add_projected(FigureDraft *draft, Panel *panel, const FamilyResult *result, MeasureId measure,
                   double most_limits) {
    const Point *last = largest_measured(&result->of[measure]);
    /* On a linear axis, a projection would flatten all that was measured. */
    if (!last || panel->y.scale != SCALE_LOG) {
        return;
    }
    const Projector *projector =
        measure == MEASURE_TIME ? &result->time_projector : &result->memory_projector;
    const double limit = limit_on(limiting_judge(draft), measure);
    g_autoptr(GArray) points = projections_after(draft, projector, last, most_limits * limit);
    if (points->len == 0 || LAST(ChartPoint, points).y.value <= limit) {
        return;
    }
    Curve *curve = &LAST(Curve, panel->curves);
    FOR_EACH (const ChartPoint, point, points) {
        if (!wants_size(draft, (int64_t)point->x)) {
            continue;
        }
        /* The dashes begin at the last measurement. */
        if (!curve_has(curve, POINT_PROJECTED) && wants_size(draft, last->n)) {
            curve_add(panel, curve, POINT_PROJECTED, (double)last->n, exactly(last->value.value));
        }
        draft->drawn.projections |= curve_add(panel, curve, POINT_PROJECTED, point->x, point->y);
    }
}

void add_start_up_line(FigureDraft *draft, Panel *panel, const FamilyResult *result) {
    Curve *curve = &LAST(Curve, panel->curves);
    const Span sizes = x_span_of(curve);
    const double start_up = start_up_of(times_of(result));
    if (start_up > 0 && sizes.last > sizes.first) {
        curve_add(panel, curve, POINT_START_UP, sizes.first, exactly(start_up));
        curve_add(panel, curve, POINT_START_UP, sizes.last, exactly(start_up));
        draft->drawn.start_up_lines = true;
    }
}
