/* The table of problems. It is the only place that asks which problem a run is about. */
#pragma once

#include "bench/report/subject.h"

const Subject *subject_of(const ProblemFacts *problem);
