#include "bench/problem/builder.h"

#include "bench/base/files.h"

#include <string.h>

static void free_program(void *program) {
    program_clear(program);
    g_free(program);
}

bool builder_open(const char *problem_folder, bool has_own_folder, Builder *builder, GError **error) {
    *builder = (Builder){.problem_folder = text_of(problem_folder),
                         .has_own_folder = has_own_folder,
                         .build_folder = folder_temporary(error),
                         .built = g_hash_table_new_full(text_hash, text_keys_equal, NULL, free_program)};
    return builder->build_folder != NULL;
}

void builder_close(Builder *builder) {
    g_clear_pointer(&builder->built, g_hash_table_unref);
    if (builder->build_folder) {
        folder_remove(builder->build_folder);
    }
}

Text builder_path(const Builder *builder, const char *file) {
    if (g_path_is_absolute(file) || strcmp(builder->problem_folder, ".") == 0) {
        return text_of(file);
    }
    return path_join(builder->problem_folder, file);
}

const Program *builder_build(Builder *builder, const char *file, SourceRole role, GError **error) {
    const Text path = builder_path(builder, file);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    Program *program = g_hash_table_lookup(builder->built, text_of(absolute));
    if (program) {
        return program->words ? program : NULL;
    }
    const Text folder = text_format("%s/%u", builder->build_folder, g_hash_table_size(builder->built));
    program = g_new0(Program, 1);
    g_hash_table_insert(builder->built, (void *)text_of(absolute), program);
    Solution solution = {.name = path_name(file), .file = path};
    const bool built = role == ROLE_TOOL ? program_prepare_with_neighbours(&solution, folder, program, error)
                                         : program_prepare(&solution, folder, program, error);
    return built ? program : NULL;
}

bool builder_check_inside(const Builder *builder, const char *file, GError **error) {
    g_autofree char *folder = g_canonicalize_filename(builder->problem_folder, NULL);
    g_autofree char *path = g_canonicalize_filename(file, folder);
    const bool is_inside = !g_path_is_absolute(file) && g_str_has_prefix(path, text_format("%s/", folder));
    if (builder->has_own_folder && !is_inside) {
        return FAIL_INPUT(error, "%s must lie in the problem's folder, and be named from there", file);
    }
    return true;
}
