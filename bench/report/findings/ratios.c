#include "bench/report/findings/ratios.h"

#include "bench/report/findings/cited.h"
#include "bench/report/subject.h"

/* Claims the ratio to the baseline at the largest size at which it can be cited. */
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
        if (has_interval(ratio)) {
            CLAIM(findings, .kind = CLAIM_LAST_RATIO, .about = result, .scope = SCOPE_MACHINE,
                  .value = SAMPLED(FORM_NUMBER, ratio));
            CLAIM(findings, .kind = CLAIM_LAST_RATIO_SIZE, .about = result, .scope = SCOPE_MACHINE,
                  .value = SIZE(point->n));
            return;
        }
    }
}

/* These are the sizes that every run has, and those at which the report quotes this result. */
static bool is_cited_size(const Findings *findings, const FamilyResult *result, const Point *point) {
    g_autoptr(GArray) sizes = findings->subject->cited_sizes(&findings->analysis->run->problem);
    FOR_EACH (const int32_t, n, sizes) {
        if (*n == point->n) {
            return true;
        }
    }
    return point == largest_cited(times_of(result), INT64_MAX) || point == largest_compared(result);
}

static void claim_cited_sizes(Findings *findings, const FamilyResult *result) {
    FOR_EACH (const Point, point, times_of(result)->points) {
        if (!is_measured(point) || !has_interval(point->value) || !is_cited_size(findings, result, point)) {
            continue;
        }
        CLAIM(findings, .kind = CLAIM_TIME, .about = result, .n = point->n, .scope = SCOPE_MACHINE,
              .value = SAMPLED(FORM_TIME, point->value));
        if (has_interval(point->ratio)) {
            CLAIM(findings, .kind = CLAIM_RATIO, .about = result, .n = point->n, .rival = result->denominator,
                  .scope = SCOPE_MACHINE, .value = SAMPLED(FORM_NUMBER, point->ratio));
        }
    }
}

void claim_times(Findings *findings, const FamilyResult *result) {
    claim_last_ratio(findings, result);
    claim_cited_sizes(findings, result);
}

const Point *largest_compared(const FamilyResult *result) {
    const Point *largest = NULL;
    FOR_EACH (const Point, point, times_of(result)->points) {
        if (has_interval(point->ratio)) {
            largest = point;
        }
    }
    return largest;
}

/* A run that timed only large inputs has still checked each program on small ones. */
static double start_up_ns(const Analysis *analysis, const FamilyResult *result) {
    const double timed_ns = start_up_of(times_of(result));
    if (!isnan(timed_ns)) {
        return timed_ns;
    }
    double quickest_ns = NAN;
    FOR_EACH (const Check, check, analysis->run->checks) {
        if (text_equal(check->solver, result->solution->name) && check->status == STATUS_OK) {
            quickest_ns = fmin(quickest_ns, check->cpu_ns);
        }
    }
    return quickest_ns;
}

bool is_mostly_start_up(const Analysis *analysis, const FamilyResult *result, int64_t n) {
    return start_up_ns(analysis, result) > value_at(result, MEASURE_TIME, n) / 2;
}

bool start_up_decides(const Analysis *analysis, const FamilyResult *result, const Solution *rival,
                      int64_t n) {
    return is_mostly_start_up(analysis, result, n) &&
           is_mostly_start_up(analysis, result_of(analysis, rival->name, result->board), n);
}

/* A solution against its denominator, at the largest size at which they can be compared. */
typedef struct {
    const FamilyResult *result;
    const Point *point;
    Estimate slowdown; /* The time of the slower of the two over that of the faster. */
    bool by_start_up;
} Contest;

static const FamilyResult *denominators_result(const Analysis *analysis, const FamilyResult *result) {
    return result_of(analysis, result->denominator->name, result->board);
}

static Contest contest_at(const Analysis *analysis, const FamilyResult *result, const Point *point) {
    const Point *divisor = point_at(times_of(denominators_result(analysis, result)), point->n);
    return (Contest){.result = result,
                     .point = point,
                     .slowdown = point->ratio.value < 1 ? paired_ratio(divisor, point) : point->ratio,
                     .by_start_up = start_up_decides(analysis, result, result->denominator, point->n)};
}

static bool has_winner(const Contest *contest) {
    return !contest->by_start_up && contest->slowdown.low > 1;
}

static bool is_wider(const Contest *contest, const Contest *other) {
    return has_winner(contest) && (!has_winner(other) || contest->slowdown.value > other->slowdown.value);
}

void find_headline(Findings *findings) {
    const Analysis *analysis = findings->analysis;
    Contest widest = {0};
    FOR_EACH (const FamilyResult, result, analysis->results) {
        const Point *point = largest_compared(result);
        if (point && is_studied(analysis->run, result)) {
            const Contest contest = contest_at(analysis, result, point);
            if (!widest.result || is_wider(&contest, &widest)) {
                widest = contest;
            }
        }
    }
    if (!widest.result) {
        return;
    }
    const Text own = widest.result->solution->name;
    const Text rival = widest.result->denominator->name;
    const bool is_faster = widest.point->ratio.value < 1;
    FIND_ABOUT(findings, "headline", widest.result, {"n", SIZE(widest.point->n)},
               {"slower", NAME(is_faster ? rival : own)}, {"faster", NAME(is_faster ? own : rival)},
               {"by_start_up", FLAG(widest.by_start_up)},
               {"times", cited(FORM_TIMES, has_winner(&widest) ? widest.slowdown : NO_ESTIMATE)});
    /* The other way round, the headline's ratio is among the claims already. */
    if (is_faster && has_winner(&widest)) {
        CLAIM(findings, .kind = CLAIM_RATIO, .about = denominators_result(analysis, widest.result),
              .n = widest.point->n, .rival = widest.result->solution, .scope = SCOPE_MACHINE,
              .value = SAMPLED(FORM_NUMBER, widest.slowdown));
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
        if (has_ratios && failed && text_equal(result->solution->name, analysis->run->settings.baseline)) {
            FIND_ABOUT(findings, "lost_baseline", result, {"n", SIZE(failed->n)},
                       {"failure", CODE(failure_code(failed))});
        }
    }
}
