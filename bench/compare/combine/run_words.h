/* Words for the runs of a combination, and for the values that they gave. */
#pragma once

#include "bench/compare/combine/joint_claim.h"

/* "A", "B", and after "Z", "AA". */
Text setup_name(int32_t setup);
/* "run 2" or "runs 1–3, 5", from ascending int32_t. */
Text run_list(const GArray *numbers);

/* `values` is of RunValue. With `in_full` no number is rounded, since that could hide a difference. */

/* Each different value, with the runs that gave it: "Θ(N²) (runs 1–2); Θ(N³) (run 3)". */
Text values_by_run(const GArray *values, bool in_full);
/* The same, but the value alone if all of so many runs gave it. It is null if there are no values. */
Text values_of_runs(const GArray *values, int32_t runs, bool in_full);

/* A pooled value, with the interval for a rerun or else with the least and the greatest of its runs. */
Text pooled_words(const JointClaim *joint);
