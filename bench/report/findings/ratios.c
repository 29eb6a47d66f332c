#include "bench/report/findings/ratios.h"

enum { RIVALS_OF_A_SEARCH = 2 };

/* Times and ratios are cited at these sizes only, so that they do not jump with the last size that a run
 * reached. */
static const int32_t CITED_SIZES[] = {12, 16, 256, 1024, 4096};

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
    FOR_EACH_OF (const int32_t, n, CITED_SIZES, G_N_ELEMENTS(CITED_SIZES)) {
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

/* The point whose ratio the report quotes: the largest cited size that has one, or else the largest of all.
 */
static const Point *quoted_point(const Series *times) {
    for (size_t i = G_N_ELEMENTS(CITED_SIZES); i > 0; i--) {
        const Point *point = measured_at(times, CITED_SIZES[i - 1]);
        if (point && !isnan(point->ratio.value)) {
            return point;
        }
    }
    return largest_paired(times);
}

void find_ratios(Findings *findings, const FamilyResult *result) {
    claim_last_ratio(findings, result);
    claim_cited_sizes(findings, result);
    const Point *quoted = quoted_point(times_of(result));
    if (!quoted || result->board != first_board(findings->analysis->run)) {
        return;
    }
    const bool faster = quoted->ratio.value < 1;
    double least = INFINITY;
    double most = 0;
    int32_t first_n = 0;
    FOR_EACH (const Point, point, times_of(result)->points) {
        least = fmin(least, faster ? 1 / point->ratio.value : point->ratio.value);
        most = fmax(most, faster ? 1 / point->ratio.value : point->ratio.value);
        if (first_n == 0 && !isnan(point->ratio.value)) {
            first_n = point->n;
        }
    }
    FIND_ABOUT(findings, "ratio", result, {"n", SIZE(quoted->n)}, {"rival", NAME(result->denominator->name)},
               {"faster", FLAG(faster)}, {"tied", FLAG(quoted->ratio.low <= 1 && quoted->ratio.high >= 1)},
               {"times", SAMPLED(FORM_TIMES, faster ? inverse_of(quoted->ratio) : quoted->ratio)},
               {"varies", FLAG(most > 1.1 * least)}, {"least", ROUNDED(FORM_NUMBER, least, 2)},
               {"most", ROUNDED(FORM_NUMBER, most, 2)}, {"first_n", SIZE(first_n)},
               {"last_n", SIZE(largest_paired(times_of(result))->n)});
}

static void find_crossover(Findings *findings, const FamilyResult *result, const FamilyResult *rival) {
    const Crossover crossover = crossover_of(times_of(result), times_of(rival));
    if (crossover.first_n == 0) {
        return;
    }
    FIND_ABOUT(findings, "crossover", result, {"rival", NAME(rival->solution->name)},
               {"always_slower", FLAG(crossover.loses_from_n == crossover.first_n)},
               {"first_n", SIZE(crossover.first_n)}, {"last_n", SIZE(crossover.last_n)},
               {"last_win", SIZE(crossover.last_win_n)}, {"loses_from", SIZE(crossover.loses_from_n)});
    CLAIM(findings, .kind = CLAIM_SLOWER_FROM, .about = result, .rival = rival->solution,
          .scope = SCOPE_MACHINE, .value = SIZE(crossover.loses_from_n));
}

void find_crossovers(Findings *findings, const FamilyResult *search) {
    int32_t rivals = 0;
    FOR_EACH (const FamilyResult, rival, findings->analysis->results) {
        const bool is_rival = rival->board == search->board && known_work(rival->solution) == WORK_CELLS;
        if (is_rival && rivals < RIVALS_OF_A_SEARCH) {
            find_crossover(findings, search, rival);
            rivals++;
        }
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
