/* Facts about this build, written by cmake/build_info.cmake. */
#pragma once

typedef struct {
    const char *version;
    const char *commit; /* "unknown" outside git; ends in "-dirty" if tracked files were changed */
    const char *compiler;
    const char *build_type;
    const char *flags;
    const char *benchmark_version;
} BuildInfo;

extern const BuildInfo build_info;
