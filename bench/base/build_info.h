/* Facts about this build, written by cmake/build_info.cmake. */
#pragma once

typedef struct {
    const char *version;
    const char *commit; /* It is "unknown" if git cannot tell. It ends in "-dirty" if tracked files differ. */
    const char *compiler;
    const char *build_type;
    const char *flags;
    const char *benchmark_version;
} BuildInfo;

extern const BuildInfo build_info;
