/* What 17070 adds to a report. */
#pragma once

#include "bench/report/subject.h"

extern const Subject PIPE_SUBJECT;
