#pragma once

#include <stdint.h>

/* The largest prime from `least` to `n`, or `n` if there is none. */
int64_t prime_up_to(int64_t n, int64_t least);
