/* The presets of 17070. */
#pragma once

#include "bench/problem/preset.h"

#define DEFAULT_TIME_LIMIT_NS SECOND_NS
#define DEFAULT_MEMORY_LIMIT (512 * MIB)

enum { PRESET_QUICK, PRESET_STANDARD, PRESET_FULL, PRESET_LANGUAGES };

/* The list ends with a null name. */
extern const Preset PIPE_PRESETS[];
extern const Preset PIPE_CLASSING_PRESET;
