/* classes.csv and lines.csv, which both a study and `explain` write. */
#pragma once

#include "bench/model/analysis.h"
#include "bench/store/folder.h"

bool write_class_files(const RunFolder *folder, const Analysis *analysis, GError **error);
