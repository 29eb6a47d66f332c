/* What javac and java need to know about a source file that may have any name. */
#pragma once

#include "bench/base/text.h"

typedef struct {
    Text file_stem;  /* the public class, which javac wants as the file's name */
    Text main_class; /* with its package */
} JavaSource;

JavaSource java_source_inspect(const char *source);
