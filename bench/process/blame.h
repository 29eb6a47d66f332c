/* Keeps a fault of the machine from being charged to a program. */
#pragma once

#include "bench/process/program.h"

/* A program has printed a right answer, which shows that its toolchain works. */
void note_right_answer(const Program *program);
/* Call it when a program has failed under these limits. It fails with ERROR_MACHINE if the disk is full, or a
 * trivial program of the same language fails too. */
bool check_machine(const Program *program, Limits limits, GError **error);
