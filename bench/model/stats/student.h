/* Student's t distribution. */
#pragma once

#include <stdint.h>

/* A normal value lies within this many standard deviations of its mean 95% of the time. */
#define NORMAL_975 1.959964

/* The chance that Student's t is further from 0 than `t`, on either side. */
double student_tail(double t, int32_t degrees);
/* Student's t lies within this distance of 0 95% of the time. */
double student_975(int32_t degrees);
