/* The rules that give a solution its class on one family. */
#pragma once

#include "bench/classify/complexity.h"

/* class_by_counts.c. On random boards counts scatter, so they can only confirm the degree of `on_fixed`. */
Complexity class_by_counts(const Series *instructions, const Complexity *on_fixed);
/* class_by_time.c */
Complexity class_by_time(const Run *run, const Series *times);
