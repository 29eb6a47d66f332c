#include "bench/study/resume.h"
#include "bench/cli/commands.h"

static const Option OPTIONS[] = {UNCONFINED_OPTION, {0}};

static bool resume(const Arguments *arguments, GError **error) {
    return resume_study(AT(Text, arguments->operands, 0), error);
}

const Command RESUME_COMMAND = {.name = "resume",
                                .operands = "DIR",
                                .min_operands = 1,
                                .max_operands = 1,
                                .summary =
                                    "Finish an interrupted run, on the same machine and with the same build.",
                                .options = OPTIONS,
                                .examples = "pipebench resume results/latest",
                                .run = resume};
