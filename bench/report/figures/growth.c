#include "bench/report/figures/growth.h"

#include "bench/base/template.h"
#include "bench/report/figures/curves.h"
#include "bench/report/phrases.h"

/* A problem with sizes up to this one is about exponential growth, which is a straight line if N is linear.
 * One with larger sizes is about powers of N, which are straight lines if N is logarithmic. */
enum { LARGEST_LINEAR_N = 100 };

Panel *add_time_panel(FigureDraft *draft, const PanelSeries *series, Scale x_scale) {
    const Axis y = {.scale = SCALE_LOG_TIME,
                    .title = series->kind == SOLUTION_PROGRAM ? SAY("axis_process") : SAY("axis_solve")};
    return add_panel_by_size(draft, series->title, x_scale, y);
}

static bool has_curve_at_judged_sizes(const FamilyResult *result) {
    int32_t points = 0;
    FOR_EACH (const Point, point, times_of(result)->points) {
        points += is_measured(point) && !point->beyond_judges;
    }
    return points > 1;
}

int32_t judged_size_bound(const FigureDraft *draft, const PanelSeries *series) {
    FOR_EACH_RESULT(result, series) {
        if (!draft->request->sizes && has_curve_at_judged_sizes(*result)) {
            return largest_judged_n(&draft->run->problem);
        }
    }
    return 0;
}

/* Every figure gives a solution its one class, which is the worst over the families. Where the curve shown
 * grows more slowly than that, the label gives both. */
static Text class_words(const FigureDraft *draft, const FamilyResult *result) {
    const Complexity *worst = overall_class(draft->analysis, result->solution);
    if (worst->kind == CLASS_UNKNOWN) {
        return NULL;
    }
    const Text worst_words = value_words(&CLASS(worst), BARE);
    if (classes_agree(&result->complexity, worst)) {
        return worst_words;
    }
    return SAY("mark_two_classes", "class", value_words(&CLASS(&result->complexity), BARE), "worst",
               worst_words);
}

/* The factor by which the work grows when N goes up by one, or NaN. Where the nodes of a search are known,
 * theirs is the only factor that a report gives. */
static double growth_factor(const FigureDraft *draft, const FamilyResult *result) {
    const Complexity *class = &result->complexity;
    const double of_nodes = search_growth(draft->run, result->board).factor;
    if (isnan(of_nodes)) {
        return class->kind == CLASS_EXPONENTIAL ? class->factor : NAN;
    }
    const bool may_be_exponential = class->kind == CLASS_EXPONENTIAL || class->kind == CLASS_UNKNOWN;
    return result->traits.is_search && may_be_exponential ? of_nodes : NAN;
}

static Text growth_words(FigureDraft *draft, const FamilyResult *result) {
    const Text class = class_words(draft, result);
    const double factor = growth_factor(draft, result);
    if (!class) {
        return NULL;
    }
    draft->drawn.classes = true;
    if (!(factor > 1)) {
        return class;
    }
    draft->drawn.factors = true;
    const Text digits = format_number(factor, result->random_inputs ? 2 : 3);
    return text_format("%s\n%s", class, SAY("mark_factor", "factor", digits));
}

static void add_judge_lines(FigureDraft *draft, Panel *panel, const Judge *judge) {
    const Text seconds = format_short(judge->time_limit_ns / SECOND_NS, 4);
    panel_add_line(panel, LINE_HORIZONTAL, judge->time_limit_ns, SAY("line_time_limit", "seconds", seconds));
    /* The curves of a user's problem end at its largest N and leave no room there, so the caption names it.
     */
    panel_add_line(panel, LINE_VERTICAL, judge->max_n,
                   draft->run->problem.is_users_own ? NULL : SAY("line_largest_n"));
    draft->drawn.limits = true;
}

void add_growth_panel(FigureDraft *draft, const PanelSeries *series) {
    const Quantity time = {.measure = MEASURE_TIME, .max_n = judged_size_bound(draft, series)};
    const bool sizes_are_large = largest_judged_n(&draft->run->problem) > LARGEST_LINEAR_N;
    Panel *panel = add_time_panel(draft, series, sizes_are_large ? SCALE_LOG_SIZE : SCALE_INTEGER);
    FOR_EACH_RESULT(result, series) {
        const SizeRange measured = size_range_of(add_measured(draft, panel, *result, time));
        add_projected(draft, panel, *result, MEASURE_TIME);
        Curve *labelled = &LAST(Curve, panel->curves);
        if (labelled->points->len > 0) {
            labelled->detail = growth_words(draft, *result);
        }
        add_start_up_line(draft, panel, *result, measured);
    }
    if (shown_judge(draft)) {
        add_judge_lines(draft, panel, shown_judge(draft));
    }
}

static Figure draw_growth(FigureDraft *draft) {
    return draw_panels(draft, (Grouping){.add_panel = add_growth_panel});
}

const FigureKind GROWTH_FIGURE = {
    .name = "growth", .draw = draw_growth, .options = TAKES_ALL, .needs = "a measured time"};
