/* Finishes an interrupted study, if its times would still be comparable. */
#pragma once

#include "bench/base/error.h"

bool resume_study(const char *path, GError **error);
