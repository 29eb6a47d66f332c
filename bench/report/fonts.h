/* Whether the installed fonts can draw a text. */
#pragma once

#include "bench/base/text.h"

/* A character that fontconfig finds in no font. Null if there is none, or if fontconfig cannot be asked. */
Text letter_without_font(const char *text);
