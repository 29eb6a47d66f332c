#include "bench/process/blame.h"

#include "bench/base/files.h"
#include "bench/process/scratch.h"

#include <string.h>

/* The slowest runtime starts in a hundredth of this. */
#define TRIVIAL_TIME_LIMIT_NS (10 * SECOND_NS)

typedef struct {
    const Program *failed;
    Limits limits;
} Trial;

void note_right_answer(const Program *program) {
    if (program->toolchain) {
        proof_succeeded(&program->toolchain->runs);
    }
}

/* The limit of memory is kept, because the stack depends on it. To exceed it is no fault of the machine. */
static bool run_trivial(const Program *trivial, Limits limits, GError **error) {
    limits.time_ns = TRIVIAL_TIME_LIMIT_NS;
    const Launch launch = program_launch(trivial, NULL, limits);
    g_auto(ProcessEnd) end = {0};
    if (!process_run(&launch, &end, error)) {
        return false;
    }
    const bool is_right = end.status == STATUS_OK && strcmp(end.output->str, TRIVIAL_OUTPUT) == 0;
    return is_right || end.status == STATUS_MEMORY ||
           toolchain_blame(trivial->toolchain->language, complaint_of(&end), error);
}

static bool try_trivial_program(const void *untyped, GError **error) {
    const Trial *trial = untyped;
    g_autofree char *folder = scratch_create(trial->failed->working_directory, error);
    if (!folder) {
        return false;
    }
    g_auto(Program) trivial = {0};
    const bool works = program_prepare_trivial(trial->failed->toolchain->language, folder, &trivial, error) &&
                       run_trivial(&trivial, trial->limits, error);
    folder_remove(folder);
    return works;
}

bool check_machine(const Program *program, Limits limits, GError **error) {
    if (program->build_folder && !scratch_check_room(program->working_directory, error)) {
        return false;
    }
    const Trial trial = {.failed = program, .limits = limits};
    return !program->toolchain || proof_check(&program->toolchain->runs, try_trivial_program, &trial, error);
}
