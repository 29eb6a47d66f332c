/* How the time of one solution compares with that of another. */
#pragma once

#include "bench/report/findings/findings.h"

/* The largest point whose ratio to the result's denominator can be cited, or null. */
const Point *largest_compared(const FamilyResult *result);

bool is_mostly_start_up(const Analysis *analysis, const FamilyResult *result, int64_t n);
/* Whether start-up is most of the time of both solutions at that size. Their ratio then says nothing about
 * their algorithms, and neither is called the faster one. */
bool start_up_decides(const Analysis *analysis, const FamilyResult *result, const Solution *rival, int64_t n);

/* Claims its times and its ratios. */
void claim_times(Findings *findings, const FamilyResult *result);
/* Finds the one ratio that opens the report: the widest gap to a denominator. */
void find_headline(Findings *findings);
/* Finds where the baseline has no time, since the ratios end there. */
void find_lost_baseline(Findings *findings);
