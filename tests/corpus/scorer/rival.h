/* What Google Benchmark's Complexity() makes of a program's CPU times. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The result is spelt as in classes.csv. */
const char *rival_class(const int64_t *sizes, const double *times_ns, size_t count);
/* Whether it could ever give that class. */
int rival_knows(const char *name);

#ifdef __cplusplus
}
#endif
