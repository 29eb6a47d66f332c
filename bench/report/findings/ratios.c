#include "bench/report/findings/ratios.h"

#include "bench/report/subject.h"

/* Claims the ratio to the baseline at the largest size that has one. */
static void claim_last_ratio(Findings *findings, const FamilyResult *result) {
    const Analysis *analysis = findings->analysis;
    const Series *times = times_of(result);
    const Series *baseline =
        series_of(analysis, analysis->run->settings.baseline, result->board, MEASURE_TIME);
    if (baseline == times) {
        return;
    }
    for (guint i = times->points->len; i > 0; i--) {
        const Point *point = &AT(Point, times->points, i - 1);
        const Estimate ratio = paired_ratio(point, point_at(baseline, point->n));
        if (!isnan(ratio.value)) {
            CLAIM(findings, .kind = CLAIM_LAST_RATIO, .about = result, .scope = SCOPE_MACHINE,
                  .value = SAMPLED(FORM_NUMBER, ratio));
            CLAIM(findings, .kind = CLAIM_LAST_RATIO_SIZE, .about = result, .scope = SCOPE_MACHINE,
                  .value = SIZE(point->n));
            return;
        }
    }
}

static void claim_cited_sizes(Findings *findings, const FamilyResult *result) {
    g_autoptr(GArray) sizes = findings->subject->cited_sizes(&findings->analysis->run->problem);
    FOR_EACH (const int32_t, n, sizes) {
        const Point *point = measured_at(times_of(result), *n);
        if (!point) {
            continue;
        }
        CLAIM(findings, .kind = CLAIM_TIME, .about = result, .n = *n, .scope = SCOPE_MACHINE,
              .value = SAMPLED(FORM_TIME, point->value));
        if (!isnan(point->ratio.value)) {
            CLAIM(findings, .kind = CLAIM_RATIO, .about = result, .n = *n, .rival = result->denominator,
                  .scope = SCOPE_MACHINE, .value = SAMPLED(FORM_NUMBER, point->ratio));
        }
    }
}

/* The point whose ratio the report quotes, or null. A search is quoted at the largest size that the judge
 * poses, if it got there, and any other solution at its own largest. */
static const Point *quoted_point(const Run *run, const FamilyResult *result) {
    const Point *judged = measured_at(times_of(result), main_judge(&run->problem)->max_n);
    if (result->traits.is_search && judged && !isnan(judged->ratio.value)) {
        return judged;
    }
    return largest_paired(times_of(result));
}

/* The time of the slower of the two over that of the faster. */
static Estimate slowdown_at(const Point *point) {
    return point->ratio.value < 1 ? inverse_of(point->ratio) : point->ratio;
}

static void find_ratio(Findings *findings, const char *topic, const FamilyResult *result,
                       const Point *point) {
    const Point *rival = point_at(
        series_of(findings->analysis, result->denominator->name, result->board, MEASURE_TIME), point->n);
    const bool is_faster = point->ratio.value < 1;
    const Point *slower = is_faster ? rival : point;
    const Point *faster = is_faster ? point : rival;
    const Estimate slowdown = slowdown_at(point);
    FIND_ABOUT(findings, topic, result, {"n", SIZE(point->n)}, {"slower", NAME(slower->solution->name)},
               {"faster", NAME(faster->solution->name)}, {"tied", FLAG(slowdown.low <= 1)},
               {"times", SAMPLED(FORM_TIMES, slowdown)});
}

void find_ratios(Findings *findings, const FamilyResult *result) {
    claim_last_ratio(findings, result);
    claim_cited_sizes(findings, result);
    const Point *quoted = quoted_point(findings->analysis->run, result);
    if (quoted && result->board == first_board(findings->analysis->run)) {
        find_ratio(findings, "ratio", result, quoted);
    }
}

/* The first search is what the study is about. Without one, the largest ratio is the most striking. */
void find_headline(Findings *findings) {
    const Run *run = findings->analysis->run;
    const FamilyResult *chosen = NULL;
    double largest = 0;
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        const Point *quoted = quoted_point(run, result);
        if (!quoted || !is_studied(run, result) || result->fault.fails_main_judge) {
            continue;
        }
        if (result->traits.is_search) {
            chosen = result;
            break;
        }
        if (slowdown_at(quoted).value > largest) {
            largest = slowdown_at(quoted).value;
            chosen = result;
        }
    }
    if (chosen) {
        find_ratio(findings, "headline", chosen, quoted_point(run, chosen));
    }
}

static const Point *first_failed_point(const Series *times) {
    FOR_EACH (const Point, point, times->points) {
        if (!is_measured(point) && point->status != STATUS_NO_BOARD) {
            return point;
        }
    }
    return NULL;
}

void find_lost_baseline(Findings *findings) {
    const Analysis *analysis = findings->analysis;
    const bool has_ratios = analysis->most_samples > 0 && analysis->run->solutions->len > 1;
    FOR_EACH (const FamilyResult, result, analysis->results) {
        const Point *failed = first_failed_point(times_of(result));
        if (has_ratios && failed && result->solution->name == analysis->run->settings.baseline) {
            FIND_ABOUT(findings, "lost_baseline", result, {"n", SIZE(failed->n)},
                       {"failure", CODE(failure_code(failed))});
        }
    }
}
