/* Takes one sample of one point of the plan. */
#pragma once

#include "bench/measure/harness.h"

/* `list` has the inputs of that round. A failure also reaches checks.csv, and leaves a counterexample. */
bool take_sample(Harness *harness, const PlanPoint *point, int32_t round, const InputList *list,
                 Sample *sample, GError **error);

/* The same for a sample that is a check too, whether it fails or not. */
bool take_check(Harness *harness, const PlanPoint *point, int32_t round, const InputList *list,
                Sample *sample, GError **error);

/* The same for the pilot, whose one sample decides whether a point and all larger ones are measured. So after
 * a crash, or a timeout that was not expected, the point is tried once more, and the second try counts. The
 * crash still reaches checks.csv, since a program that crashes only sometimes is faulty too.
 * This sets the point's sample_ns. */
bool take_trial(Harness *harness, PlanPoint *point, int32_t round, const InputList *list,
                bool expects_timeout, Sample *trial, GError **error);
