/* Finds the compiler or interpreter of a language once, where the user stands. A version manager's script
 * picks a version by the current folder and reads the user's settings, so programs get the real files
 * instead. A language that cannot locate itself is run as PATH has it, so there the real tool must come
 * first. Several threads may call these functions at once. */
#pragma once

#include "bench/problem/languages.h"
#include "bench/process/process.h"

/* Whether a toolchain can do one thing. A trivial program is tried only if no real one has shown that. */
typedef struct {
    gint has_succeeded;
    GMutex lock;
    GError *failure;
} Proof;

typedef struct {
    const Language *language;
    Text version;
    Text located;     /* The real file of the tool that language->locate asks, or null. */
    GArray *readable; /* Of Text: where it is installed. */
    char **environment;
    Proof builds, runs;
} Toolchain;

/* Null on an error: ERROR_NO_TOOLCHAIN if it is not installed, and ERROR_MACHINE if it does not start. */
Toolchain *toolchain_of(const Language *language, GError **error);
/* The absolute path of one of its tools, or just the name if there is no such tool. */
Text toolchain_tool(const Toolchain *toolchain, const char *name);
/* Sets ERROR_MACHINE, with what the toolchain itself said, and gives false. */
bool toolchain_blame(const Language *language, const char *complaint, GError **error);
/* What a process that failed has printed, or else how it ended. */
Text complaint_of(const ProcessEnd *end);

void proof_succeeded(Proof *proof);
/* True if the proof has succeeded before, or `attempt` does. There is at most one attempt. */
bool proof_check(Proof *proof, bool (*attempt)(const void *context, GError **error), const void *context,
                 GError **error);
