/* Builds the generators, the checker and the trusted solutions of one problem, each only once. */
#pragma once

#include "bench/process/program.h"

typedef struct {
    Text problem_folder;
    bool has_own_folder; /* A run copies that folder, so no file may lie outside it. */
    Text build_folder;   /* This is a temporary folder. */
    GHashTable *built;   /* From a file to its Program, since several families often share one generator. */
} Builder;

bool builder_open(const char *problem_folder, bool has_own_folder, Builder *builder, GError **error);
void builder_close(Builder *builder);

/* Turns a path from the problem's folder into one from the current directory. */
Text builder_path(const Builder *builder, const char *file);

/* A tool may use the headers and modules beside it. A solution is built alone, as a judge would build it. */
typedef enum { ROLE_TOOL, ROLE_SOLUTION } SourceRole;

/* Builds a file whose path counts from the problem's folder. The builder owns the result; null is an error.
 */
const Program *builder_build(Builder *builder, const char *file, SourceRole role, GError **error);
/* Refuses a file that a run could not keep. */
bool builder_check_inside(const Builder *builder, const char *file, GError **error);
