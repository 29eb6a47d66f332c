/* Makes a user's source file, executable or command ready to run. Several threads may do so at once. */
#pragma once

#include "bench/process/toolchain.h"
#include "bench/store/run.h"

typedef struct {
    GArray *words; /* Of Text: the command that runs it. */
    /* If the program has `readable`, each run gets an empty folder in this one. */
    Text working_directory;
    GArray *readable;     /* As in Confinement. It is null for a command, a generator or a checker. */
    Toolchain *toolchain; /* Null unless it was built from a source. */
    const char *const *environment; /* Null for the user's own. */
    Text build_folder;              /* Null for a command. */
    Text source;                    /* The name of our copy of its source in `build_folder`, or null. */
    Text file_name;                 /* The name that the user knows that source by. */
} Program;

/* Builds the solution's file or command under `parent_folder`, and records its hash, language, flags and
 * toolchain in it. A source with no dialect gets the first that builds. Clear `program`, also after an error.
 * The error's code is ERROR_COMPILATION only if the source is to blame. */
bool program_prepare(Solution *solution, const char *parent_folder, Program *program, GError **error);
/* The same for a generator or a checker, which may include or import the files beside its source, and is not
 * confined. */
bool program_prepare_with_neighbours(Solution *solution, const char *parent_folder, Program *program,
                                     GError **error);
/* The same, and a native source is built into `probed` too, with the probes of probes.h. That has no words if
 * it cannot be done. Clear both. */
bool program_prepare_with_probes(Solution *solution, const char *parent_folder, Program *program,
                                 Program *probed, GError **error);
/* The same for the trivial program of a language. */
bool program_prepare_trivial(const Language *language, const char *parent_folder, Program *program,
                             GError **error);
void program_clear(Program *program);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Program, program_clear)

static inline Launch program_launch(const Program *program, const GString *input, Limits limits) {
    return (Launch){.words = program->words,
                    .directory = program->working_directory,
                    .input = input,
                    .environment = program->environment,
                    .confinement = {.readable = program->readable},
                    .limits = limits};
}

/* The hash of a command's text and of its hashed_files. */
Text command_sha256(const Solution *solution);
