#include "bench/problems.h"

#include "bench/pipes/board_files.h"
#include "bench/pipes/commands/commands.h"
#include "bench/pipes/family.h"
#include "bench/pipes/problem.h"
#include "bench/pipes/report/subject.h"
#include "bench/pipes/stored_run.h"
#include "bench/problem/folder.h"

static bool leave_as_stored(const char *folder G_GNUC_UNUSED, Run *run G_GNUC_UNUSED,
                            GError **error G_GNUC_UNUSED) {
    return true;
}

static const ProblemKind KINDS[] = {
    {.name = "folder",
     .subject = &GENERAL_SUBJECT,
     .complete_run = leave_as_stored,
     .reopen = problem_from_kept_folder,
     .family_name = text_of},
    {.name = "pipes",
     .subject = &PIPE_SUBJECT,
     .complete_run = complete_pipe_run,
     .reopen = pipe_problem_of_run,
     .family_name = family_name_of},
};

const Command *const PROBLEM_COMMANDS[] = {&SOLVE_COMMAND, &LIST_COMMAND, &SOLVE_AS_JUDGED_COMMAND,
                                           &SOLVE_AS_COUNTED_COMMAND, NULL};

Problem *problem_open_unconfirmed(const ProblemRequest *request, GError **error) {
    if (request->from_options) {
        return problem_from_options(&request->file, error);
    }
    if (request->folder) {
        return problem_from_folder(request->folder, error);
    }
    return request->board_files ? pipe_problem_with_boards(request->board_files, error) : pipe_problem_new();
}

Problem *problem_open(const ProblemRequest *request, GError **error) {
    return problem_confirmed(problem_open_unconfirmed(request, error), error);
}

/* A kind that this build does not know gets the general report, which needs nothing but the facts. */
const ProblemKind *kind_of(const ProblemFacts *problem) {
    FOR_EACH_OF (const ProblemKind, kind, KINDS, G_N_ELEMENTS(KINDS)) {
        if (text_equal(kind->name, problem->kind)) {
            return kind;
        }
    }
    return &KINDS[0];
}

const Subject *subject_of(const ProblemFacts *problem) {
    return kind_of(problem)->subject;
}
