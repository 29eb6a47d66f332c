/* What javac and java need to know about a source file that may have any name. */
#pragma once

#include "bench/base/text.h"

typedef struct {
    Text file_stem;  /* The file must have this name, since javac wants it named after the public class. */
    Text main_class; /* The name includes the package. */
} JavaSource;

JavaSource java_source_inspect(const char *source);
